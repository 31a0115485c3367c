#include "hints/hp-consistent-marks.h"
#include "hp-attempt.h"

#include <signal.h>
#include <string.h>
#include <time.h>

/* A program such as cpulimit suspends ours all the time, and the search must still end. */
#define MOST_FRESH_STARTS 3

static int n_suspensions; /* atomic */

static const struct
{
  const char *name;
  HpVerdict (*solve) (HpAttempt *attempt);
} algorithms[] = {
  [HP_ALGORITHM_NAIVE] = { "naive", hp_solve_naive },
  [HP_ALGORITHM_BACKTRACK] = { "backtrack", hp_solve_backtrack },
  [HP_ALGORITHM_DEDUCE] = { "deduce", hp_solve_deduce },
  [HP_ALGORITHM_FAST] = { "fast", hp_solve_fast },
  [HP_ALGORITHM_COMMAND] = { "command" },
};

const char *
hp_algorithm_get_name (HpAlgorithm algorithm)
{
  return algorithms[algorithm].name;
}

gboolean
hp_algorithm_from_name (const char *name, HpAlgorithm *algorithm)
{
  for (HpAlgorithm candidate = 0; candidate < HP_ALGORITHM_COMMAND; candidate++)
    if (g_str_equal (name, algorithms[candidate].name))
      {
        *algorithm = candidate;
        return TRUE;
      }
  return FALSE;
}

HpSolver *
hp_solver_copy (const HpSolver *solver)
{
  HpSolver *copy = g_memdup2 (solver, sizeof *solver);

  copy->command = g_strdup (solver->command);
  copy->name = g_strdup (solver->name);
  if (solver->session != NULL)
    hp_solver_session_ref (solver->session);
  return copy;
}

void
hp_solver_free (HpSolver *copy)
{
  if (copy == NULL)
    return;
  g_clear_pointer (&copy->session, hp_solver_session_unref);
  g_free ((char *) copy->command);
  g_free ((char *) copy->name);
  g_free (copy);
}

const char *
hp_verdict_get_name (HpVerdict verdict)
{
  static const char *const names[] = {
    [HP_VERDICT_NONE] = "none",     [HP_VERDICT_TIMEOUT] = "timeout",   [HP_VERDICT_SOLVED] = "solved",
    [HP_VERDICT_UNIQUE] = "unique", [HP_VERDICT_MULTIPLE] = "multiple",
  };

  return names[verdict];
}

static void
clear_solution (gpointer data)
{
  HpSolution *self = data;

  g_free (self->painted);
  g_clear_pointer (&self->trace, hp_trace_unref);
  g_free (self->log);
  g_clear_pointer (&self->stats, g_array_unref);
}

void
hp_solution_free (HpSolution *self)
{
  clear_solution (self);
  g_free (self);
}

typedef struct
{
  HpSolution *solution; /* a box that the copies of an error share */
  HpBoard *board;
} HpSolverErrorPrivate;

static void
hp_solver_error_private_init (HpSolverErrorPrivate *priv)
{
}

static void
hp_solver_error_private_copy (const HpSolverErrorPrivate *source, HpSolverErrorPrivate *copy)
{
  if (source->solution != NULL)
    *copy = (HpSolverErrorPrivate){ g_atomic_rc_box_acquire (source->solution), hp_board_ref (source->board) };
}

static void
hp_solver_error_private_clear (HpSolverErrorPrivate *priv)
{
  if (priv->solution != NULL)
    g_atomic_rc_box_release_full (priv->solution, clear_solution);
  g_clear_pointer (&priv->board, hp_board_unref);
}

G_DEFINE_EXTENDED_ERROR (HpSolverError, hp_solver_error)

const HpSolution *
hp_solver_error_get_solution (const GError *error)
{
  return error != NULL && error->domain == HP_SOLVER_ERROR ? hp_solver_error_get_private (error)->solution : NULL;
}

const HpBoard *
hp_solver_error_get_board (const GError *error)
{
  return error != NULL && error->domain == HP_SOLVER_ERROR ? hp_solver_error_get_private (error)->board : NULL;
}

/* The clock of g_get_monotonic_time(), whose whole microseconds are too coarse for a small board. */
static gint64
get_nanoseconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_MONOTONIC, &now);
  return now.tv_sec * G_GINT64_CONSTANT (1000000000) + now.tv_nsec;
}

static HpVerdict
count_solutions (const HpAttempt *solved)
{
  g_autofree guint8 *painted = g_malloc (hp_board_count_cells (solved->board));
  HpAttempt attempt = hp_attempt_branch (solved, painted);

  attempt.count = HP_COUNT_ALL;
  attempt.preferred = solved->painted;
  return hp_solve_fast (&attempt);
}

static HpVerdict
run_algorithm (const HpSolver *solver, HpAttempt *attempt, GError **error)
{
  if (solver->algorithm == HP_ALGORITHM_COMMAND)
    return hp_solve_by_command (attempt, solver, error);
  if (attempt->trace != NULL)
    hp_trace_add_given (attempt->trace, attempt->given);
  return algorithms[solver->algorithm].solve (attempt);
}

static HpVerdict
run_from_marks (const HpSolver *solver, HpAttempt *attempt, const guint8 *marks, GError **error)
{
  int n_cells = hp_board_count_cells (attempt->board);
  g_autofree guint8 *consistent = g_malloc0 (n_cells);
  const guint8 *given = attempt->given;
  HpVerdict verdict;

  if (solver->algorithm == HP_ALGORITHM_COMMAND || memcmp (marks, consistent, n_cells) == 0)
    return run_algorithm (solver, attempt, error);

  /* With no solution the algorithm still runs, since its trace shows why. */
  verdict = hp_choose_consistent_marks (attempt, marks, consistent);
  if (verdict == HP_VERDICT_TIMEOUT)
    return verdict;
  if (verdict == HP_VERDICT_SOLVED)
    attempt->given = consistent;
  attempt->count = HP_COUNT_NONE;
  verdict = run_algorithm (solver, attempt, error);
  attempt->given = given;
  return verdict;
}

static HpSolution *
solve_once (const HpSolver *solver, const HpBoard *board, const guint8 *given, const guint8 *marks,
            GCancellable *cancellable, GError **error)
{
  gint64 began = get_nanoseconds ();
  g_autoptr (HpSolution) solution = g_new (HpSolution, 1);
  GError *failure = NULL;
  HpAttempt attempt = {
    .board = board,
    .given = given,
    .deadline = hp_deadline_from (began / 1000, solver->timeout),
    .cancellable = cancellable,
    .trace = solver->trace ? hp_trace_new (board) : NULL,
    .painted = g_malloc (hp_board_count_cells (board)),
    .count = solver->unique ? HP_COUNT_ALL : HP_COUNT_NONE,
  };
  HpVerdict verdict =
      marks != NULL ? run_from_marks (solver, &attempt, marks, &failure) : run_algorithm (solver, &attempt, &failure);

  if (verdict == HP_VERDICT_SOLVED && solver->unique && failure == NULL)
    verdict = count_solutions (&attempt);

  *solution = (HpSolution){
    .verdict = verdict,
    .painted = attempt.painted,
    .trace = attempt.trace,
    .microseconds = (double) (get_nanoseconds () - began) / 1000 - (double) attempt.untimed,
    .guesses = attempt.guesses,
    .undos = attempt.undos,
    .has_counts = attempt.has_counts || solver->algorithm != HP_ALGORITHM_COMMAND,
    .log = attempt.log,
    .stats = attempt.stats,
  };
  if (!hp_verdict_has_solution (verdict))
    g_clear_pointer (&solution->painted, g_free);
  if (failure != NULL)
    {
      *hp_solver_error_get_private (failure) =
          (HpSolverErrorPrivate){ g_atomic_rc_box_dup (sizeof *solution, solution), hp_board_ref (board) };
      g_clear_pointer (&solution, g_free);
      g_propagate_error (error, failure);
      return NULL;
    }
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : g_steal_pointer (&solution);
}

static void
continued_cb (int number)
{
  g_atomic_int_inc (&n_suspensions);
}

void
hp_solver_watch_suspension (void)
{
  signal (SIGCONT, continued_cb);
}

HpSolution *
hp_solve_from_marks (const HpSolver *solver, const HpBoard *board, const guint8 *given, const guint8 *marks,
                     GCancellable *cancellable, GError **error)
{
  for (int fresh_starts = 0;; fresh_starts++)
    {
      int before = g_atomic_int_get (&n_suspensions);
      g_autoptr (GError) failure = NULL;
      g_autoptr (HpSolution) solution = solve_once (solver, board, given, marks, cancellable, &failure);

      if (g_atomic_int_get (&n_suspensions) != before && fresh_starts < MOST_FRESH_STARTS
          && !g_cancellable_is_cancelled (cancellable))
        continue;
      if (failure != NULL)
        g_propagate_error (error, g_steal_pointer (&failure));
      return g_steal_pointer (&solution);
    }
}

HpSolution *
hp_solve (const HpSolver *solver, const HpBoard *board, const guint8 *given, GCancellable *cancellable, GError **error)
{
  return hp_solve_from_marks (solver, board, given, NULL, cancellable, error);
}
