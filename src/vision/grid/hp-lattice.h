#pragma once

#include "hp-image.h"
#include "hp-reading.h"

/* Finds the places where ruled squares of one size lie side by side.
 * @min_step: the least change of grey that counts as an edge.
 * @halve: look at half the resolution, which is quicker and bridges gaps, but loses the smallest cells.
 * @with_curves: take every edge, and not only straight ones, so that tiles with round corners are closed too.
 * Returns: (transfer full): a rough HpGrid for each, which may lack rows and columns or have some too many. */
GArray *hp_lattice_find (const HpImage *image, int min_step, gboolean halve, gboolean with_curves);

/* Finds the rectangles that joined straight lines span, such as the frame of a board.
 * Returns: (transfer full): an HpGrid of one cell for each. */
GArray *hp_lattice_find_frames (const HpImage *image, int min_step);
