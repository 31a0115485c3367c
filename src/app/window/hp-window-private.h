#pragma once

#include "hp-advice.h"
#include "hp-board-view.h"
#include "hp-chart.h"
#include "hp-corrections.h"
#include "hp-replay.h"
#include "hp-rig.h"
#include "hp-step-list.h"
#include "hp-tally.h"
#include "hp-transport.h"
#include "hp-window.h"

/* What the person asked for while the board had yet to be found. */
typedef enum
{
  HP_WISH_NONE,
  HP_WISH_SOLVE,
  HP_WISH_HINT,
  HP_WISH_ONE_GAME,
  HP_WISH_LOOP,
} HpWish;

/* The hp-window-*.c files change this state, and then call hp_window_refresh(), which alone shows it. */
struct _HpWindow
{
  AdwApplicationWindow parent_instance;

  GSettings *settings;
  HpRig *rig;

  /* The board at hand: hp-window-board.c */
  char *source_title;     /* (nullable) */
  cairo_surface_t *frame; /* (nullable): NULL for a board from text */
  HpReading *as_read;     /* (nullable) */
  HpReading *reading;     /* that with the corrections */
  HpCorrections *corrections;
  AdwToast *correction_toast;

  /* The live capture: hp-window-live.c */
  HpTarget *target;   /* (nullable) */
  GPtrArray *targets; /* those in the menu */
  HpWish wish;
  gboolean is_detecting;
  guint lookout_source;
  GCancellable *find_job;
  GCancellable *list_job;
  GCancellable *watch_job;

  /* Solving and hints: hp-window-solve.c and hp-window-coach.c */
  HpReplay *replay;
  gboolean animates_answer;
  char *verdict;       /* (nullable): a sentence */
  GArray *suspects;    /* (nullable) */
  HpHint *hint;        /* (nullable) */
  guint8 *hints_taken; /* (nullable): HpMarks, on a board that the person cannot mark themselves */
  GCancellable *solve_job;
  GCancellable *hint_job;

  /* Playing: hp-window-play.c */
  GCancellable *stop;
  gboolean is_looping;
  char *obstacle; /* (nullable): why play waits */
  int aim;        /* the cell, or -1 */
  GCancellable *play_job;

  /* Files: hp-window-files.c */
  GCancellable *load_job;
  GCancellable *report_job;

  /* Showing it: hp-window-refresh.c */
  char *problem; /* (nullable): the last failure, until the person does something else */
  HpOverlay *overlay;

  AdwWindowTitle *title;
  GtkMenuButton *target_button;
  GMenu *target_menu;
  AdwToastOverlay *toasts;
  GtkRevealer *banner;
  GtkLabel *banner_label;
  GtkStack *pages;
  AdwStatusPage *status_page;
  GtkBox *status_buttons;
  HpBoardView *board_view;
  GtkLabel *caption;
  HpTransport *transport;
  GtkDropDown *algorithm;
  GtkEntry *command;
  GtkStack *side_pages;
  HpStepList *step_list;
  HpChart *chart;
  HpTally *tally;
  GtkButton *play_button;
};

/* hp-window.c */
GSimpleAction *hp_window_get_action (HpWindow *self, const char *name);
void hp_window_toast (HpWindow *self, const char *text);
/* @problem: (nullable) */
void hp_window_set_problem (HpWindow *self, const char *problem);

/* hp-window-refresh.c */
void hp_window_refresh (HpWindow *self);

/* hp-window-board.c */
void hp_window_init_board (HpWindow *self);
/* Forgets all about the board at hand. @title: (nullable) */
void hp_window_set_source (HpWindow *self, const char *title);
/* @frame, @as_read: (nullable) */
void hp_window_set_sight (HpWindow *self, cairo_surface_t *frame, const HpReading *as_read);

/* hp-window-live.c */
void hp_window_init_live (HpWindow *self);
/* Finds a board on the screen, and then does what was wished. */
void hp_window_detect (HpWindow *self, HpWish wish);
void hp_window_leave_target (HpWindow *self);
/* Shows the error, and lets go of a desktop that is of no more use. */
void hp_window_report (HpWindow *self, const GError *error);

/* hp-window-solve.c */
void hp_window_init_solve (HpWindow *self);
void hp_window_solve (HpWindow *self, gboolean animate);
void hp_window_drop_solution (HpWindow *self);
/* Says so if the solver is a command that cannot be run. */
gboolean hp_window_check_solver (HpWindow *self, const HpSolver *solver);
/* Whether the replay belongs to the board at hand. */
gboolean hp_window_has_solution (HpWindow *self);
/* Plays the replay unless the person prefers reduced motion. @seconds: 0 for their own pace. */
void hp_window_animate (HpWindow *self, double seconds);
void hp_window_apply_speed (HpWindow *self);
gboolean hp_window_may_animate (HpWindow *self);

/* hp-window-coach.c */
void hp_window_init_coach (HpWindow *self);
void hp_window_hint (HpWindow *self);
void hp_window_drop_hint (HpWindow *self);
/* @before: the reading of the same board before the person's move. */
void hp_window_follow_move (HpWindow *self, const HpReading *before);

/* hp-window-play.c */
void hp_window_init_play (HpWindow *self);
void hp_window_play (HpWindow *self, gboolean loop);
void hp_window_stop (HpWindow *self);
/* Also while the game to play is being looked for. */
gboolean hp_window_is_playing (HpWindow *self);

/* hp-window-files.c */
void hp_window_init_files (HpWindow *self);

static inline void
hp_set_text (char **text, const char *value)
{
  char *copy = g_strdup (value);

  g_free (*text);
  *text = copy;
}
