#pragma once

#include "hp-leptonica.h"
#include "hp-mesh.h"

/* What the pixels of @grey say of the dark lines of a mesh. A line's strength is how much darker it is than its sides,
 * as a share of their shade, so that shadows do not change it. */

/* Moves each crossing onto the lines near it, by at most @range cells. It stays where none has @min_strength. */
void hp_mesh_snap (HpMesh *mesh, PIX *grey, double range, double min_strength);
/* Does so for the last row of crossings, which is a guess and may be far off. */
void hp_mesh_snap_last_row (HpMesh *mesh, PIX *grey, double min_strength);

/* Returns: the strength that a side has nearly all along, from a crossing to the next one down or to the right. */
double hp_mesh_measure_side (const HpMesh *mesh, PIX *grey, int row, int col, gboolean is_level);
/* Likewise, but a mere step in shade, as at the edge of paint, counts for nothing. */
double hp_mesh_measure_line (const HpMesh *mesh, PIX *grey, int row, int col, gboolean is_level);
