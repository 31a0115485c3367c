#pragma once

#include "hp-solver.h"

typedef enum
{
  HP_TRIAL_SOLVED,
  HP_TRIAL_NONE, /* rightly found to have no solution */
  HP_TRIAL_TIMEOUT,
  HP_TRIAL_WRONG,
  HP_TRIAL_CRASHED, /* or flooded its output */
} HpTrialResult;

/* How one solver did on one board. */
typedef struct
{
  HpTrialResult result;
  double microseconds;
  gboolean has_counts;
  guint64 guesses;
  guint64 undos;

  /* Why it failed, or why a right answer has no counts although it printed steps. */
  char *complaint; /* (nullable) */
  char *log;       /* (nullable): the standard error that goes with that */
  guint8 *painted; /* (nullable): a wrong answer */
} HpTrial;

/* Blocks. Printing steps would slow a command down, so it gets a second, untimed run in which they are counted.
 * Returns: (transfer full): the outcome, or NULL with G_IO_ERROR_CANCELLED or HP_SOLVER_ERROR_COMMAND. */
HpTrial *hp_trial_run (const HpSolver *solver, const HpBoard *board, const guint8 *given, GCancellable *cancellable,
                       GError **error);
void hp_trial_free (HpTrial *self);

static inline gboolean
hp_trial_has_failed (const HpTrial *self)
{
  return self->result != HP_TRIAL_SOLVED && self->result != HP_TRIAL_NONE;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpTrial, hp_trial_free)
