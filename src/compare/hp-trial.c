#include "hp-trial.h"

#include "hp-rules.h"

#include <glib/gi18n.h>

/* Printing steps may take much longer than finding them. */
#define STEPS_TIME_FACTOR 5

void
hp_trial_free (HpTrial *self)
{
  g_free (self->complaint);
  g_free (self->log);
  g_free (self->painted);
  g_free (self);
}

static void
take_counts (HpTrial *self, const HpSolution *solution)
{
  self->has_counts = solution->has_counts;
  self->guesses = solution->guesses;
  self->undos = solution->undos;
}

static void
count_steps (HpTrial *self, HpSolver solver, const HpBoard *board, const guint8 *given, GCancellable *cancellable)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (HpSolution) solution = NULL;
  const HpSolution *failed;

  solver.trace = TRUE;
  solver.timeout *= STEPS_TIME_FACTOR;
  solution = hp_solve (&solver, board, given, cancellable, &error);
  failed = solution != NULL ? solution : hp_solver_error_get_solution (error);
  if (solution != NULL && solution->verdict != HP_VERDICT_TIMEOUT)
    take_counts (self, solution);
  else if (failed != NULL)
    {
      self->complaint = g_strdup_printf (_ ("Its answer is right, but its steps could not be counted. %s"),
                                         error != NULL ? error->message : _ ("It ran out of time while printing them"));
      self->log = g_strdup (failed->log);
    }
}

static void
judge (HpTrial *self, const HpBoard *board, const HpSolution *solution, const GError *failure)
{
  HpBreach breach;

  if (failure != NULL)
    {
      self->result = failure->code == HP_SOLVER_ERROR_WRONG ? HP_TRIAL_WRONG : HP_TRIAL_CRASHED;
      self->complaint = g_strdup (failure->message);
    }
  else if (solution->verdict == HP_VERDICT_TIMEOUT)
    self->result = HP_TRIAL_TIMEOUT;
  else if (solution->painted == NULL)
    self->result = HP_TRIAL_NONE;
  else if (!hp_rules_are_met (board, solution->painted, &breach))
    {
      self->result = HP_TRIAL_WRONG;
      self->complaint = hp_breach_describe (&breach, board);
    }
}

HpTrial *
hp_trial_run (const HpSolver *solver, const HpBoard *board, const guint8 *given, GCancellable *cancellable,
              GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (HpSolution) answer = hp_solve (solver, board, given, cancellable, &failure);
  const HpSolution *solution = answer != NULL ? answer : hp_solver_error_get_solution (failure);
  gboolean is_command = solver->algorithm == HP_ALGORITHM_COMMAND;
  HpTrial *self;

  if (solution == NULL || g_error_matches (failure, HP_SOLVER_ERROR, HP_SOLVER_ERROR_COMMAND))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }

  self = g_new (HpTrial, 1);
  *self = (HpTrial){ HP_TRIAL_SOLVED, solution->microseconds };
  judge (self, board, solution, failure);
  if (hp_trial_has_failed (self))
    {
      self->log = g_strdup (solution->log);
      self->painted = g_memdup2 (solution->painted, (guint) hp_board_count_cells (board));
    }
  if (is_command && self->result == HP_TRIAL_TIMEOUT)
    self->complaint = g_strdup (_ ("The solver command gave no answer in time, and was ended"));

  if (!is_command)
    take_counts (self, solution);
  else if (!hp_trial_has_failed (self))
    count_steps (self, *solver, board, given, cancellable);
  return self;
}
