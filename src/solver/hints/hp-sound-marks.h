#pragma once

#include "hp-attempt.h"

/* In both, @attempt supplies the board, the given marks and the time. */

/* As hp_find_sound_marks(). Once it knows a solution, it takes at most half of the time that is left. */
HpVerdict hp_choose_sound_marks (const HpAttempt *attempt, const guint8 *marks, guint8 *sound);

/* For a @mark that is not among the @sound ones: adds to @cells, as int, those that rule it out, none of them
 * needlessly, as far as there is time to find them.
 * Returns: whether the mark is proved wrong by itself. */
gboolean hp_find_opposing_marks (const HpAttempt *attempt, const guint8 *sound, int cell, HpMark mark, GArray *cells);
