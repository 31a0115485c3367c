#pragma once

#include "hp-cell-image.h"
#include "hp-ocr-cache.h"
#include "hp-reading.h"

/* Fills in each cell's value, glyph, confidence and doubts, and settles the paint, which must have been judged.
 * Returns: whether the numbers could be those of a Hitori board. */
gboolean hp_numbers_read (HpReading *reading, const HpCellImage *const *cells, HpOcrCache *names);
