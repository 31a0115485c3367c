#pragma once

#include "hp-attempt.h"

/* In both, @attempt supplies the board, the given marks and the time. */

/* As hp_find_consistent_marks(). Once it knows a solution, it takes at most half of the time that is left. */
HpVerdict hp_choose_consistent_marks (const HpAttempt *attempt, const guint8 *marks, guint8 *consistent);

/* For a @mark that is not among the @consistent ones: adds to @cells, as int, those that rule it out, none of them
 * needlessly, as far as there is time to find them.
 * Returns: whether the mark is proved wrong by itself. */
gboolean hp_find_opposing_marks (const HpAttempt *attempt, const guint8 *consistent, int cell, HpMark mark,
                                 GArray *cells);
