#pragma once

#include "hp-read-context.h"

/* Trims and grows @mesh to the rows and columns that belong together. Labels are among those if they are ruled alike.
 * @ridge: as hp_mesh_snap_to_lines() gives it.
 * Returns: FALSE if no grid is left. */
gboolean hp_extent_settle (const HpReadContext *context, HpMesh **mesh, int ridge);
