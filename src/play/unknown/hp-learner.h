#pragma once

#include "hp-probe.h"

/* Both find out what moves do by trying them on the probe's cell, which must be plain and is left in any state. */

/* @is_last: whether paint there solves the board, which may end the game.
 * Returns: HP_MISSED if the board went out of sight. A game that cannot be made to paint is a failure. */
HpOutcome hp_learn_to_paint (HpProbe *probe, gboolean is_last, GError **error);

/* Returns: HP_MISSED if there is no keep mark. */
HpOutcome hp_learn_to_keep (HpProbe *probe, GError **error);
