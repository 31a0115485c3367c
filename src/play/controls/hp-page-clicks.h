#pragma once

#include "hp-controls.h"
#include "hp-plan.h"

/* What a round does on a page in place of plain clicks. @board is counted as the tracker does. */

/* Takes the pointer off the board, and reads that once the hover effect has faded. */
gboolean hp_page_look_unhovered (const HpControls *controls, GError **error);

/* The last click must be seen too, and a page may open a dialog the moment that it is solved. So this ends @plan on the
 * cell that is likeliest to stay in view. */
void hp_page_choose_last_click (const HpBoardTracker *tracker, HpPlan *plan);

/* Learns how the page paints, unless that is known, on the best cell of those that @plan paints.
 * @unanswered: as for hp_learn_to_paint() */
HpOutcome hp_page_learn (const HpControls *controls, guint board, const HpPlan *plan, int *unanswered, GError **error);

/* Gives the cell its mark, with as many presses as that takes, unless the board is solved already. */
HpOutcome hp_page_click (const HpControls *controls, guint board, HpClick click, GError **error);

/* Clears all paint that hides a number. */
HpOutcome hp_page_reveal_numbers (const HpControls *controls, guint board, GError **error);
