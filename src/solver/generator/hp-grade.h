#pragma once

#include "hp-generator.h"
#include "search/hp-state.h"

/* Makes every move that the techniques of @difficulty allow, which is below HP_DIFFICULTY_SEARCH. Those of each lower
 * one must have been applied. What they reach does not depend on their order, so `deduce` reaches the same.
 * The attempt's painting must be NULL or a solution, which spares the what-ifs that agree with it.
 * Returns: FALSE on a conflict, or if the attempt must stop. */
gboolean hp_apply_techniques (HpState *state, HpDifficulty difficulty);
