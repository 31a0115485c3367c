#pragma once

#include "hp-image.h"
#include "hp-mesh.h"

/* What parts the cells, if anything does: ruled lines of any kind, or the gaps between tiles. Lines never find a board.
 * They place its cells exactly, and are evidence of where it ends. */

typedef struct
{
  int ridge;    /* by how many greys a line stands out from both its sides */
  int contrast; /* the range of greys at both its ends, which the edge of a fill has too */
} HpLineStrength;

/* Looks at the left side of a cell, which may lie outside @mesh. */
HpLineStrength hp_line_probe (const HpImage *picture, const HpMesh *mesh, int row, int col);
/* Returns: the contrast across one place on the line of a column. */
int hp_line_get_contrast (const HpImage *picture, const HpMesh *mesh, double row, int col);

/* Moves the crossings onto the lines, and makes the mesh aligned if it is nearly so. One that is level stays as it is
 * unless its lines have moved.
 * Returns: the usual contrast of the lines, or 0 if there are none. */
int hp_mesh_snap_to_lines (HpMesh *mesh, const HpImage *picture);
