#pragma once

#include "hp-cell-reader.h"

/* Straightens @mesh and reads it whichever way up it reads best.
 * @is_vouched_for: a person says that the grid is here, so it need have no lines.
 * Returns: (transfer full) (nullable): NULL if it is not a whole board. */
HpReading *hp_search_read_mesh (HpSearch *self, const HpMesh *mesh, gboolean is_vouched_for);

/* Whether @reading is too doubtful to be sure that the board is not sideways or upside down. */
gboolean hp_reading_may_be_turned (const HpReading *reading);

/* Returns: the share of the cells whose numbers are in doubt, or too high for the board; 1 for no @reading. */
double hp_reading_get_doubt (const HpReading *reading);
