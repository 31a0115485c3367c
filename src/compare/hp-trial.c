#include "hp-trial.h"

#include "hp-rules.h"

#include <glib/gi18n.h>

/* Printing steps may take much longer than finding them. */
#define STEPS_TIME_FACTOR 5

void
hp_trial_free (HpTrial *self)
{
  g_array_unref (self->stats);
  g_free (self->complaint);
  g_free (self->log);
  g_free (self->painted);
  g_free (self);
}

const HpStat *
hp_trial_find_stat (const HpTrial *self, const char *name)
{
  for (guint i = 0; i < self->stats->len; i++)
    if (g_str_equal (g_array_index (self->stats, HpStat, i).name, name))
      return &g_array_index (self->stats, HpStat, i);
  return NULL;
}

static void
add_stat (HpTrial *self, const char *name, double value)
{
  HpStat stat = { name, value };

  if (hp_trial_find_stat (self, name) == NULL)
    g_array_append_val (self->stats, stat);
}

static void
take_own_stats (HpTrial *self, const GArray *stats)
{
  /* The CSV file's columns, and what else may be plotted. */
  static const char *const taken[] = {
    "solver", "source", "board", "rows", "cols", "result", "microseconds", "seed", "time", "solved", NULL,
  };

  for (guint i = 0; stats != NULL && i < stats->len; i++)
    {
      const HpStat *stat = &g_array_index (stats, HpStat, i);
      g_autofree char *name = g_strconcat (g_strv_contains (taken, stat->name) ? "own_" : "", stat->name, NULL);

      add_stat (self, g_intern_string (name), stat->value);
    }
}

static void
take_counts (HpTrial *self, const HpSolution *solution)
{
  if (!solution->has_counts)
    return;
  add_stat (self, "guesses", (double) solution->guesses);
  add_stat (self, "undos", (double) solution->undos);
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
    {
      take_counts (self, solution);
      self->counted_apart = solution->has_counts;
    }
  else if (failed != NULL && !g_error_matches (error, HP_SOLVER_ERROR, HP_SOLVER_ERROR_GAVE_UP))
    {
      self->complaint = g_strdup_printf (_ ("It solved the board. A second run, to count its steps, failed: %s"),
                                         error != NULL ? error->message : _ ("It ran out of time while printing them"));
      self->log = g_strdup (failed->log);
    }
}

static void
judge (HpTrial *self, const HpBoard *board, const HpSolution *solution, const GError *failure)
{
  HpBreach breach;

  if (g_error_matches (failure, HP_SOLVER_ERROR, HP_SOLVER_ERROR_GAVE_UP))
    self->result = HP_TRIAL_GAVE_UP;
  else if (failure != NULL)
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
  *self =
      (HpTrial){ HP_TRIAL_SOLVED, solution->microseconds, solver->seed, g_array_new (FALSE, FALSE, sizeof (HpStat)) };
  judge (self, board, solution, failure);
  if (hp_trial_has_failed (self))
    {
      self->log = g_strdup (solution->log);
      self->painted = g_memdup2 (solution->painted, (guint) hp_board_count_cells (board));
    }
  if (is_command && self->result == HP_TRIAL_TIMEOUT)
    self->complaint = g_strdup (_ ("The solver command gave no answer in time, and was ended"));

  take_own_stats (self, solution->stats);
  take_counts (self, solution);
  if (self->stats->len == 0 && !hp_trial_has_failed (self))
    count_steps (self, *solver, board, given, cancellable);
  return self;
}
