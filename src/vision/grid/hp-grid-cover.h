#pragma once

#include "hp-image.h"
#include "hp-reading.h"

/* The edge of a cover passes for a frame, but takes more from its cells than the frame opposite does. It needs the even
 * pitch of a screen; a mesh has hp_mesh_ends_at_cover(). */
gboolean hp_grid_ends_at_cover (const HpGrid *grid, const HpImage *image);

/* A toolbar or a banner that ends right on a line takes nothing from the cells, and leaves an oblong. Its edge runs on
 * past the board's corners, or it spares a sliver of the next cells. */
gboolean hp_grid_ends_at_bar (const HpGrid *grid, const HpImage *image);
