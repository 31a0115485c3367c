#pragma once

#include "hp-cell-reader.h"

/* The quick ways, which find upright boards only. */

/* Returns: (transfer full) (nullable): the board that lies where the last one did. */
HpReading *hp_search_expected (HpSearch *self, const HpGrid *expected);

/* @with_curves: also look for tiles with round corners, which a caller that goes on to meshes need not.
 * Returns: (transfer full): an HpReading for each board, likeliest first. */
GPtrArray *hp_search_screen (HpSearch *self, gboolean with_curves);
