#pragma once

#include "hp-corrections.h"
#include "hp-plan.h"
#include "hp-target.h"

typedef struct
{
  HpSolver solver;
  guint games; /* 0 plays on until stopped */
  gboolean instant;
  gboolean dry_run;           /* plans one game and touches nothing */
  double resume_after;        /* seconds of rest after which a moved mouse is taken again; 0 stops instead */
  double show_time;           /* seconds between solving and clicking, for the person to watch the search */
  HpCorrections *corrections; /* (nullable) */
} HpPlayOptions;

typedef enum
{
  HP_RESULT_WON,
  HP_RESULT_DRY_RUN,
  HP_RESULT_UNREADABLE,
  HP_RESULT_UNSOLVED,
  HP_RESULT_NOT_WON,
  HP_RESULT_STOPPED,
} HpResult;

/* Returns: (transfer none): the untranslated word, as JSON has it. */
const char *hp_result_get_name (HpResult result);

/* Microseconds. The last three leave out the capturing and reading that they include. */
typedef struct
{
  gint64 capture;
  gint64 grid;
  gint64 digits;
  gint64 solve;
  gint64 click;
  gint64 confirm;
  gint64 next_game; /* of dealing this board */
} HpStageTimes;

typedef enum
{
  HP_PLAY_WAITING,  /* something is in the way: @reason */
  HP_PLAY_PAUSED,   /* the person has the mouse */
  HP_PLAY_RESUMED,  /* after either */
  HP_PLAY_SOLVED,   /* @reading, @solution, @plan */
  HP_PLAY_AIMING,   /* @cell */
  HP_PLAY_FINISHED, /* @result, @reading, @times, @seconds; @plan unless there is none */
} HpPlayEventKind;

/* All that it points to is lent for the call. */
typedef struct
{
  HpPlayEventKind kind;
  const char *reason;
  const HpReading *reading; /* as the game began for us, with corrections */
  const HpSolution *solution;
  const HpPlan *plan;
  int cell;
  HpResult result;
  HpStageTimes times;
  double seconds;
} HpPlayEvent;

typedef void (*HpPlayFunc) (const HpPlayEvent *event, gpointer user_data);

/* Plays the game of @target. Blocks, and calls @func in the same thread.
 * Returns: whether every game asked for was won. If not, @error says why: HP_PLAY_ERROR, HP_DESKTOP_ERROR,
 * HP_SOLVER_ERROR or G_IO_ERROR_CANCELLED. */
gboolean hp_play (HpDesktop *desktop, HpReader *reader, const HpTarget *target, const HpPlayOptions *options,
                  HpPlayFunc func, gpointer user_data, GCancellable *cancellable, GError **error);

/* Whether the game is merely out of reach, and may come back. */
gboolean hp_error_may_pass (const GError *error);

/* Whether play ended because the person wished it. */
gboolean hp_error_is_stop (const GError *error);
