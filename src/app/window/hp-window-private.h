#pragma once

#include "hp-announcer.h"
#include "hp-board-pane.h"
#include "hp-game-overlay.h"
#include "hp-session.h"
#include "hp-settings.h"
#include "hp-window.h"

typedef enum
{
  HP_CLOSING_NOT,
  HP_CLOSING_ASKS,   /* if some work cannot be saved */
  HP_CLOSING_ANYWAY, /* once saving has been tried */
  HP_CLOSING_NOW,
} HpClosing;

/* The window has no state but its size. Its parts borrow the session and the settings, which it keeps to the end. */
struct _HpWindow
{
  AdwApplicationWindow parent_instance;

  HpSession *session;
  GSettings *settings;
  HpAnnouncer *announcer;
  HpGameOverlay *game_overlay;
  gboolean is_narrow;
  gboolean is_by_hand;
  HpClosing closing;

  AdwWindowTitle *title;
  GtkWidget *back_button;
  GtkWidget *target_button;
  GtkStack *pages;
  GtkWidget *open_button;
  GtkWidget *panel_button;
  GtkWidget *start_page;
  GtkWidget *timer_button;
  HpBoardPane *board_pane;
  GtkWidget *side_pane;
  GtkWidget *action_bar;
};

/* hp-window-actions.c: solving, playing and the dialogs */
void hp_window_add_actions (HpWindow *self);

/* hp-window-editing.c: corrections, undo and unfinished boards */
void hp_window_add_editing_actions (HpWindow *self);

/* hp-window-hand.c: playing by hand, with its timer, and printing */
void hp_window_add_hand_actions (HpWindow *self);

/* hp-window-files.c: opening, pasting, dropping, copying and saving */
void hp_window_add_file_actions (HpWindow *self);

/* hp-window-solver.c: a person's own solver, and the benchmark */
void hp_window_add_solver_actions (HpWindow *self);

/* hp-window.c */
HpNotice *hp_window_get_notice (HpWindow *self);

static inline HpSolver *
hp_window_dup_solver (HpWindow *self)
{
  return hp_settings_dup_solver (self->settings, hp_session_get_solver_sessions (self->session));
}

static inline void
hp_window_toast (HpWindow *self, const char *text)
{
  hp_notice_show (hp_window_get_notice (self), text, NULL, NULL);
}

static inline void
hp_window_enable_action (HpWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

static inline void
hp_window_set_action_state (HpWindow *self, const char *name, gboolean state)
{
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)),
                             g_variant_new_boolean (state));
}
