#pragma once

#include "hp-cell-reader.h"

/* The quick ways, which find upright boards only. */

/* Returns: (transfer full) (nullable): the board that lies where the last one did. */
HpReading *hp_search_expected (HpSearch *self, const HpGrid *expected);

/* Returns: (transfer full): an HpReading for each board that has straight lines. */
GPtrArray *hp_search_ruled (HpSearch *self);
/* Adds the boards of pale or round tiles, or else framed ones that have oblong cells or have lost lines to a zoom. */
void hp_search_web_looks (HpSearch *self, GPtrArray *readings);

/* Both, the second only if need be. Returns: (transfer full): an HpReading for each board, likeliest first. */
GPtrArray *hp_search_screen (HpSearch *self);
