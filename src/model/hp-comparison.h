#pragma once

#include "hp-position.h"
#include "hp-solver.h"

/* Seconds that each solver gets. */
#define HP_COMPARISON_TIMEOUT 2.0

/* The algorithms timed on one board, one after another. It emits "changed" as each finishes. */
#define HP_TYPE_COMPARISON (hp_comparison_get_type ())
G_DECLARE_FINAL_TYPE (HpComparison, hp_comparison, HP, COMPARISON, GObject)

/* Starts at once. @own: the person's own solver, which is timed as well if it has a command. */
HpComparison *hp_comparison_new (const HpPosition *position, const HpSolver *own);

/* Whether hp_comparison_new() would give the same. */
gboolean hp_comparison_is_of (HpComparison *self, const HpPosition *position, const HpSolver *own);
gboolean hp_comparison_includes (HpComparison *self, HpAlgorithm algorithm);

/* Both are NULL until @algorithm has finished, and then one is not. Returns: (transfer none) */
const HpSolution *hp_comparison_get_solution (HpComparison *self, HpAlgorithm algorithm);
const GError *hp_comparison_get_error (HpComparison *self, HpAlgorithm algorithm);
