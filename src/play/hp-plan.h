#pragma once

#include "hp-game-profile.h"
#include "hp-play-error.h"
#include "hp-solver.h"

/* Solves a board as it stands: hidden numbers stay painted, and so does as much of the person's work as a solution
 * allows. Blocks. Returns: (transfer full): as hp_solve() does. */
HpSolution *hp_solve_reading (const HpSolver *solver, const HpReading *reading, GCancellable *cancellable,
                              GError **error);

/* For a reading with no solution: whether paint that hides numbers may be the cause. Blocks for a moment at most. */
gboolean hp_paint_may_be_wrong (const HpReading *reading, GCancellable *cancellable);
/* Returns: (transfer none): a translated message that names the likeliest cause. */
const char *hp_explain_no_solution (const HpReading *reading, gboolean paint_may_be_wrong);

typedef struct
{
  int cell;
  HpMark mark; /* what the cell shows afterwards */
} HpClick;

typedef struct
{
  GArray *clicks;  /* of HpClick; the last one wins, and no earlier one does */
  guint8 *painted; /* after the last */
} HpPlan;

/* Works out the clicks that take @reading to @painted, or to a part of it that wins already.
 * Returns: (transfer full): the plan, or NULL with HP_PLAY_ERROR_UNSOLVED if @painted breaks a rule. */
HpPlan *hp_plan_new (const HpGameProfile *game, const HpReading *reading, const guint8 *painted, GError **error);
void hp_plan_free (HpPlan *self);

gboolean hp_reading_is_solved (const HpReading *reading);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpPlan, hp_plan_free)
