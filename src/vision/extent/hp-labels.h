#pragma once

#include "hp-cell-image.h"
#include "hp-mesh.h"
#include "hp-ocr-cache.h"

/* Takes a row and a column that only label the others out of @mesh and its @cells. */
void hp_labels_remove (HpMesh **mesh, const HpCellImage **cells, HpOcrCache *ocr_cache);

/* Whether the numbers in a row of cells count up or down, as labels do. */
gboolean hp_strip_counts (const HpCellImage **cells, int count, HpOcrCache *ocr_cache);
