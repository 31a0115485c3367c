#pragma once

#include "hp-advice.h"
#include "hp-attempt.h"

/* The chain of a hint: from one supposed mark, through the moves that it forces, to a broken rule. */

/* Returns: (transfer full): @sentence with the place of @cell for {cell}, and its number for {number}. */
char *hp_say_of_cell (const char *sentence, const HpBoard *board, int cell);

/* Sets a byte of @rests_on for each cell whose step the step at @last rests on, its own included. */
void hp_find_grounds (const HpTrace *trace, int last, guint8 *rests_on);

/* Adds to @hint the chain of the what-if at @index. */
void hp_chain_add_what_if (HpHint *hint, const HpBoard *board, const HpTrace *trace, int index);

/* Adds to @hint the chain by which the mark on its cell, among @marks, breaks a rule.
 * Returns: FALSE if only a search shows that it does. */
gboolean hp_chain_add_refutation (HpHint *hint, const HpAttempt *attempt, const guint8 *marks);
