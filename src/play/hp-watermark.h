#pragma once

#include "hp-reading.h"

#include <cairo.h>

/* A shared screen shows our own window too, and its copy of a board must never be taken for the game. So the copy has
 * small eyelets, light within dark, where its lines cross. They are known by their shape, whatever lies under them,
 * and are in view wherever the board is. */

/* Among small cells, an eyelet at each crossing would hide the board.
 * Returns: how many lines apart they go, from the first inner crossing on. */
int hp_watermark_get_stride (double cell_side);
/* Call it last, over all else that is drawn on the board. The units of @cr are the display's logical pixels. */
void hp_watermark_draw_eyelet (cairo_t *cr, double x, double y);

/* @grid: in the pixels of @frame. It may be only a part of the board that was marked. */
gboolean hp_watermark_is_on (cairo_surface_t *frame, const HpGrid *grid);
