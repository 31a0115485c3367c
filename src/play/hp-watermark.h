#pragma once

#include "hp-reading.h"

#include <cairo.h>

/* A shared screen shows our own window too, and its copy of a board must never be taken for the game. So the copy has
 * small eyelets, light within dark, where its lines cross. They are known by their shape, whatever lies under them,
 * and are in view wherever the board is. */

/* Call it last, over all else that is drawn on the board.
 * @grid: in the units of @cr, which are the display's logical pixels. */
void hp_watermark_draw (cairo_t *cr, const HpGrid *grid);

/* @grid: in the pixels of @frame. It may be only a part of the board that was marked. */
gboolean hp_watermark_is_on (cairo_surface_t *frame, const HpGrid *grid);
