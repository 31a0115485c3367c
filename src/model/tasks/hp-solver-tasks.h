#pragma once

#include "hp-advice.h"
#include "hp-position.h"
#include "hp-solver.h"
#include "hp-task.h"

/* Solving, hinting and timing in a worker thread. Each copies what it is given. */

/* Returns: (transfer full): a solver that owns its command, for g_free(). */
HpSolver *hp_solver_copy (const HpSolver *solver);

typedef struct
{
  HpSolution *solution;
  GArray *suspects; /* (nullable): of int; there if the board has no solution */
} HpAnswer;

void hp_answer_free (HpAnswer *self);

void hp_solve_async (const HpSolver *solver, const HpPosition *position, GCancellable *cancellable,
                     GAsyncReadyCallback callback, gpointer user_data);
HpAnswer *hp_solve_finish (GAsyncResult *result, GError **error);

/* @marks: an HpMark a cell, in place of those of @position. */
void hp_find_hint_async (const HpPosition *position, const guint8 *marks, double timeout, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer user_data);
HpHint *hp_find_hint_finish (GAsyncResult *result, GError **error);

/* Solves from the numbers alone, and gives a short search the best time of several. */
void hp_time_solver_async (const HpSolver *solver, const HpPosition *position, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer user_data);
HpSolution *hp_time_solver_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpAnswer, hp_answer_free)
