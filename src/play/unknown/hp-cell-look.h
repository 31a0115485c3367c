#pragma once

#include "hp-mesh.h"

#include <cairo.h>

#define HP_LOOK_SIDE 8

/* A small picture of a cell. Cells with other numbers can be compared by it. */
typedef struct
{
  guint32 blocks[HP_LOOK_SIDE * HP_LOOK_SIDE];
  guint32 fill; /* round the number */
  guint32 ink;  /* what stands out most from that; the fill itself if the number is hidden */
} HpCellLook;

HpCellLook hp_cell_look_take (cairo_surface_t *frame, const HpGrid *grid, int cell);

/* For two looks of one cell. */
gboolean hp_cell_look_differs (const HpCellLook *self, const HpCellLook *other);

/* Judges whether a cell has got the look that another one had.
 * @plain: (nullable): this cell without a mark. @other_plain: likewise.
 * Returns: about 0 if it is now like that, or has changed in the same way; up to 255. */
double hp_cell_look_get_distance (const HpCellLook *self, const HpCellLook *plain, const HpCellLook *other,
                                  const HpCellLook *other_plain);
