#pragma once

#include "hp-image.h"
#include "hp-reading.h"

/* How many pixels the picture goes on past the middle of each outer line; negative where it ends before. */
typedef struct
{
  double top;
  double left;
  double bottom;
  double right;
} HpRoom;

HpRoom hp_grid_get_room (const HpGrid *grid, const HpImage *image);

/* Whether @grid is all of a board, with no part covered or cut off. */
gboolean hp_grid_is_whole (const HpGrid *grid, const HpImage *image, const HpRoom *room);

/* Whether @grid has a whole frame, and each line within it is either whole or missing. A browser that is zoomed out
 * drops some gaps of one pixel. */
gboolean hp_grid_fits_frame (const HpGrid *grid, const HpImage *image);

/* Whether most sides of the cells are drawn. */
gboolean hp_grid_is_ruled (const HpGrid *grid, const HpImage *image);
