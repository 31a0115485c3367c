#pragma once

#include "hp-probe.h"

/* Finds out how a page paints, by trying its buttons on the probe's cell, and fills in the profile. The cell must be
 * unpainted, and is left in any state.
 * @unanswered: (inout): how many presses have come to nothing, over all calls
 * Returns: HP_MISSED if the board went out of sight. A page that cannot be made to paint is a failure. */
HpOutcome hp_learn_to_paint (const HpProbe *probe, int *unanswered, GError **error);

/* Presses the probe's cell until it is @painted, or is not, and confirms each press on the screen. */
HpOutcome hp_set_paint (const HpProbe *probe, gboolean painted, GError **error);
