#pragma once

#include "hp-image.h"
#include "hp-reading.h"

/* Moves a rough @grid onto the ruled lines, and adds or drops rows and columns until it ends where they do.
 * Returns: whether it is now a grid whose lines are level and upright. It may be only a part of one. */
gboolean hp_grid_settle (HpGrid *grid, const HpImage *image);
/* The same, but the lines stay where they are, and are taken to be level. */
gboolean hp_grid_settle_ends (HpGrid *grid, const HpImage *image);

/* Whether lines seem to run through the cells too, as when a finer board takes the place of the last one. */
gboolean hp_grid_is_subdivided (const HpGrid *grid, const HpImage *image);

/* Returns: the inside of a cell, without its lines. */
HpImage hp_grid_crop_cell (const HpGrid *grid, const HpImage *image, int cell);
