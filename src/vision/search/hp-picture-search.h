#pragma once

#include "hp-cell-reader.h"

#include <gio/gio.h>

/* Returns: (transfer full): an HpReading for each board, however it lies, in reading order. */
GPtrArray *hp_search_picture (HpSearch *self, GCancellable *cancellable);

/* Returns: (transfer full) (nullable): the board whose grid has about these @corners, clockwise. */
HpReading *hp_search_corners (HpSearch *self, const HpPoint corners[4], GCancellable *cancellable);

/* Whether one of the parts that hp_search_picture() saw beside its @readings is that of a Hitori. */
gboolean hp_search_has_other_part (HpSearch *self, GPtrArray *readings);
