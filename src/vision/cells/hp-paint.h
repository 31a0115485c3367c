#pragma once

#include "hp-cell-image.h"
#include "hp-reading.h"

/* Sets the flags of @reading that tell each cell's state, by comparing it with the plain cells.
 * Returns: whether every cell is painted or shows a number, as on a Hitori board. */
gboolean hp_paint_judge (HpReading *reading, const HpCellImage *const *cells);
