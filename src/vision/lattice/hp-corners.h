#pragma once

#include "hp-lattice.h"

/* A person's corners say where a board ends, and what lies between them how many cells it has.
 * Replaces the @lattices of a picture with that one.
 * @corners: clockwise, and convex */
void hp_lattices_fit_to_corners (GPtrArray *lattices, GArray *boxes, const HpPoint corners[4]);
