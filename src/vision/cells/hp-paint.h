#pragma once

#include "hp-cell-image.h"
#include "hp-reading.h"

/* Sets the flags of @reading that tell each cell's state, as far as its look does.
 * Returns: whether every cell is painted or shows a number, as on a Hitori board. */
gboolean hp_paint_judge (HpReading *reading, const HpCellImage *const *cells);

/* Once the values are in, lets the rules decide which looks are paint, which keep a cell and which only highlight it.
 */
void hp_paint_settle (HpReading *reading, const HpCellImage *const *cells);
