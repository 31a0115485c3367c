#include "hp-solver-tasks.h"

/* A search of fewer microseconds than this is timed better by the best of several. */
#define SHORT_RUN 5000
#define MAX_RUNS 9

typedef struct
{
  HpSolver *solver;
  HpPosition *position;
} Request;

static Request *
request_new (const HpSolver *solver, const HpPosition *position)
{
  Request *request = g_new0 (Request, 1);

  request->solver = hp_solver_copy (solver);
  request->position = hp_position_ref (position);
  return request;
}

static void
request_free (gpointer data)
{
  Request *request = data;

  hp_position_unref (request->position);
  hp_solver_free (request->solver);
  g_free (request);
}

void
hp_answer_free (HpAnswer *self)
{
  hp_solution_free (self->solution);
  g_clear_pointer (&self->suspects, g_array_unref);
  g_free (self);
}

static void
solve_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  const HpPosition *position = request->position;
  GError *error = NULL;
  HpSolution *solution =
      hp_solve_from_marks (request->solver, position->board, position->given, position->marks, cancellable, &error);
  HpAnswer *answer = NULL;

  if (solution != NULL)
    {
      answer = g_new0 (HpAnswer, 1);
      answer->solution = solution;
      if (solution->verdict == HP_VERDICT_NONE)
        answer->suspects = hp_find_suspects (position->board, position->given, position->confidence, cancellable);
    }
  hp_task_return (task, answer, (GDestroyNotify) hp_answer_free, error);
}

void
hp_solve_async (const HpSolver *solver, const HpPosition *position, GCancellable *cancellable,
                GAsyncReadyCallback callback, gpointer user_data)
{
  hp_task_run (solve_in_thread, request_new (solver, position), request_free, cancellable, callback, user_data);
}

HpAnswer *
hp_solve_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
hint_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  HpHint *hint = hp_find_hint (request->position->board, request->position->given, request->position->marks,
                               request->solver->timeout, cancellable);

  hp_task_return (task, hint, (GDestroyNotify) hp_hint_free, NULL);
}

void
hp_find_hint_async (const HpPosition *position, double timeout, GCancellable *cancellable, GAsyncReadyCallback callback,
                    gpointer user_data)
{
  hp_task_run (hint_in_thread, request_new (&(HpSolver){ .timeout = timeout }, position), request_free, cancellable,
               callback, user_data);
}

HpHint *
hp_find_hint_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
consistent_marks_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  const HpPosition *position = request->position;
  HpConsistentMarks *consistent = g_malloc (sizeof *consistent + (guint) hp_board_count_cells (position->board));

  consistent->verdict = hp_find_consistent_marks (position->board, position->given, position->marks,
                                                  request->solver->timeout, cancellable, consistent->marks);
  g_task_return_pointer (task, consistent, g_free);
}

void
hp_find_consistent_marks_async (const HpPosition *position, double timeout, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer user_data)
{
  hp_task_run (consistent_marks_in_thread, request_new (&(HpSolver){ .timeout = timeout }, position), request_free,
               cancellable, callback, user_data);
}

HpConsistentMarks *
hp_find_consistent_marks_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
time_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  const HpPosition *position = request->position;
  GError *error = NULL;
  HpSolution *best = hp_solve (request->solver, position->board, position->given, cancellable, &error);
  gboolean is_short =
      best != NULL && best->microseconds < SHORT_RUN && request->solver->algorithm != HP_ALGORITHM_COMMAND;

  for (int run = 1; is_short && run < MAX_RUNS; run++)
    {
      g_autoptr (HpSolution) again = hp_solve (request->solver, position->board, position->given, cancellable, NULL);

      if (again != NULL)
        best->microseconds = MIN (best->microseconds, again->microseconds);
    }
  hp_task_return (task, best, (GDestroyNotify) hp_solution_free, error);
}

void
hp_time_solver_async (const HpSolver *solver, const HpPosition *position, GCancellable *cancellable,
                      GAsyncReadyCallback callback, gpointer user_data)
{
  hp_task_run (time_in_thread, request_new (solver, position), request_free, cancellable, callback, user_data);
}

HpSolution *
hp_time_solver_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
