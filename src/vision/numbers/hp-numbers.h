#pragma once

#include "hp-cell-image.h"
#include "hp-ocr-cache.h"
#include "hp-reading.h"

/* Fills in each cell's value, glyph, confidence and doubts. The paint must have been judged.
 * Returns: FALSE if the shapes are too many or too varied for a board. */
gboolean hp_numbers_read (HpReading *reading, const HpCellImage *const *cells, HpOcrCache *ocr_cache);
