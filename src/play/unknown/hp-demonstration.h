#pragma once

#include "hp-probe.h"

/* Gives the person the mouse until they have painted a cell, and learns that look, and the presses if the desktop tells
 * them.
 * Returns: the look that is paint; HP_PLAIN_LOOK if no move is known to give it; or HP_NOT_KNOWN with @error set. */
int hp_ask_for_demonstration (HpProbe *probe, GError **error);
