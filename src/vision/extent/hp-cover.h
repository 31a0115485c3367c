#pragma once

#include "hp-cell-image.h"
#include "hp-reading.h"

/* Whether what hides some numbers of @reading is a cover. Paint keeps to its cells, and leaves the lines. */
gboolean hp_cover_lies_on (const HpImage *picture, const HpMesh *mesh, int ridge, const HpReading *reading,
                           const HpCellImage *const *cells);
