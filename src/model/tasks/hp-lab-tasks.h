#pragma once

#include "hp-generator.h"
#include "hp-position.h"
#include "hp-task.h"
#include "hp-trial.h"

/* Grading a board, and trying solvers on generated ones, in a worker thread. Each copies what it is given. */

void hp_grade_async (const HpPosition *position, double timeout, GCancellable *cancellable,
                     GAsyncReadyCallback callback, gpointer user_data);
/* Returns: (transfer full): for g_free(). */
HpGrade *hp_grade_finish (GAsyncResult *result, GError **error);

#define HP_BOARD_SET_SEED 1

/* Square boards of a few sizes, which are the same every time. */
typedef struct
{
  HpDifficulty difficulty;
  int largest_side;
  guint count;   /* of each size */
  guint repeats; /* each is run with the seeds from 1 to this */
} HpBoardSet;

guint hp_board_set_count_runs (const HpBoardSet *self);

typedef struct
{
  guint solver;
  HpBoard *board;
  guint number; /* among the boards of its size, from 1 */
  HpTrial *trial;
} HpTrialProgress;

/* Gives @func an HpTrialProgress for each solver on each board, the smallest boards first. */
void hp_run_trials_async (const HpSolver *solvers, guint n_solvers, const HpBoardSet *set, HpProgressFunc func,
                          GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data);
gboolean hp_run_trials_finish (GAsyncResult *result, GError **error);
