#pragma once

#include "hp-solver.h"

typedef enum
{
  HP_TRIAL_SOLVED,
  HP_TRIAL_NONE, /* rightly found to have no solution */
  HP_TRIAL_GAVE_UP,
  HP_TRIAL_TIMEOUT,
  HP_TRIAL_WRONG,
  HP_TRIAL_CRASHED, /* or flooded its output */
} HpTrialResult;

/* How one solver did on one board. */
typedef struct
{
  HpTrialResult result;
  double microseconds;
  guint seed;
  GArray *stats;          /* of HpStat: "guesses" and "undos" if they are known, and the solver's own figures */
  gboolean counted_apart; /* its guesses and undos are those of a second run */

  /* Why it failed, or why a right answer has no counts although it printed steps. */
  char *complaint; /* (nullable) */
  char *log;       /* (nullable): the standard error that goes with that */
  guint8 *painted; /* (nullable): a wrong answer */
} HpTrial;

/* Blocks. Printing steps would slow a command down, so one that gives no figures gets a second, untimed run in which
 * its steps are counted.
 * Returns: (transfer full): the outcome, or NULL with G_IO_ERROR_CANCELLED or HP_SOLVER_ERROR_COMMAND. */
HpTrial *hp_trial_run (const HpSolver *solver, const HpBoard *board, const guint8 *given, GCancellable *cancellable,
                       GError **error);
void hp_trial_free (HpTrial *self);

/* Returns: (nullable) */
const HpStat *hp_trial_find_stat (const HpTrial *self, const char *name);

static inline gboolean
hp_trial_has_failed (const HpTrial *self)
{
  return self->result != HP_TRIAL_SOLVED && self->result != HP_TRIAL_NONE;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpTrial, hp_trial_free)
