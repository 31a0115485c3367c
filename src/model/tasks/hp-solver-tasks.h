#pragma once

#include "hp-advice.h"
#include "hp-generator.h"
#include "hp-position.h"
#include "hp-solver.h"
#include "hp-task.h"

/* Solving, hinting and timing in a worker thread. Each copies what it is given. */

typedef struct
{
  HpSolution *solution;
  GArray *suspects; /* (nullable): of int; there if the board has no solution */
} HpAnswer;

void hp_answer_free (HpAnswer *self);

void hp_solve_async (const HpSolver *solver, const HpPosition *position, GCancellable *cancellable,
                     GAsyncReadyCallback callback, gpointer user_data);
HpAnswer *hp_solve_finish (GAsyncResult *result, GError **error);

void hp_find_hint_async (const HpPosition *position, double timeout, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer user_data);
HpHint *hp_find_hint_finish (GAsyncResult *result, GError **error);

/* The outcome of hp_find_consistent_marks(). */
typedef struct
{
  HpVerdict verdict;
  guint8 marks[];
} HpConsistentMarks;

void hp_find_consistent_marks_async (const HpPosition *position, double timeout, GCancellable *cancellable,
                                     GAsyncReadyCallback callback, gpointer user_data);
/* Returns: (transfer full): for g_free(). */
HpConsistentMarks *hp_find_consistent_marks_finish (GAsyncResult *result, GError **error);

/* Solves from the numbers alone, and gives a short search the best time of several. */
void hp_time_solver_async (const HpSolver *solver, const HpPosition *position, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer user_data);
HpSolution *hp_time_solver_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpAnswer, hp_answer_free)
