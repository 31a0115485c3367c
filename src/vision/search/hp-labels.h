#pragma once

#include "hp-cell-image.h"
#include "hp-ocr-cache.h"
#include "hp-reading.h"

/* Where an outer row and column only label the others, as in a spreadsheet, takes them out of @grid and @cells. */
void hp_labels_remove (HpGrid *grid, const HpCellImage **cells, HpOcrCache *names);

/* Whether a row or column of @cells holds numbers as a board does, and neither labels nor a caption. */
gboolean hp_strip_is_of_board (const HpCellImage **cells, int count, HpOcrCache *names);
