#pragma once

#include "hp-cell-reader.h"

/* The quick ways, which find upright boards only. */

/* Returns: (transfer full) (nullable): the board that lies where the last one did. */
HpReading *hp_search_expected (HpSearch *self, const HpGrid *expected);

/* Returns: (transfer full): an HpReading for each board, likeliest first. */
GPtrArray *hp_search_screen (HpSearch *self);
