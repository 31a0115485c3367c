#pragma once

#include "hp-cell-reader.h"

typedef enum
{
  HP_MESH_FOUND,
  HP_MESH_VOUCHED_FOR,     /* a person says that the grid is here, so it need have no lines */
  HP_MESH_READ_AS_IT_LIES, /* only the other ways up are left to try */
} HpMeshOrigin;

/* Straightens @mesh and reads it whichever way up it reads best.
 * Returns: (transfer full) (nullable): NULL if it is not a whole board. */
HpReading *hp_search_read_mesh (HpSearch *self, const HpMesh *mesh, HpMeshOrigin origin);

/* Whether @reading is too doubtful to be sure that the board is not sideways or upside down. */
gboolean hp_reading_may_be_turned (const HpReading *reading);

/* Returns: the share of the cells whose numbers are in doubt, or too high for the board; 1 for no @reading. */
double hp_reading_get_doubt (const HpReading *reading);
