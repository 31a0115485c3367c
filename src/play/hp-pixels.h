#pragma once

#include "hp-colour.h"
#include "hp-reading.h"

#include <cairo.h>

/* What a frame says beyond its numbers. Colours are 0xRRGGBB. */

/* Two fills that lie no further apart are one. */
#define HP_SAME_FILL 12

/* What @colour was before the dimming or tint that turned @true_paper into @paper. */
guint32 hp_colour_undim (guint32 colour, guint32 paper, guint32 true_paper);

/* A point outside the frame has that of the nearest edge. */
guint32 hp_pixels_get_colour (cairo_surface_t *frame, double x, double y);
/* From 0 to 255. */
int hp_pixels_get_brightness (cairo_surface_t *frame, int x, int y);

guint32 hp_pixels_get_fill (cairo_surface_t *frame, const HpGrid *grid, int cell);
guint32 hp_pixels_get_paper (cairo_surface_t *frame, const HpReading *reading);
guint32 hp_pixels_get_lines (cairo_surface_t *frame, const HpReading *reading);
/* Of the numbers on unpainted cells. */
guint32 hp_pixels_get_ink (cairo_surface_t *frame, const HpReading *reading);
/* A quarter of a cell outside the grid. */
guint32 hp_pixels_get_margin (cairo_surface_t *frame, const HpGrid *grid);

/* Whether the cells of @painted are dark and all others have the colour @flash. The margin, whose true colour is
 * @margin, tells how much the frame is dimmed. */
gboolean hp_pixels_show_flash (cairo_surface_t *frame, const HpGrid *grid, const guint8 *painted, guint32 flash,
                               guint32 margin);

/* Whether @cell is as in @before. It goes by correlation, since a desktop may dim the window behind its dialog. */
gboolean hp_pixels_look_alike (cairo_surface_t *frame, cairo_surface_t *before, const HpGrid *grid, int cell);

/* Whether something now covers the middle of the board that @before shows, and leaves its top and bottom in view. */
gboolean hp_pixels_show_dialog (cairo_surface_t *frame, cairo_surface_t *before, const HpGrid *grid);

/* Whether @cell has the fill of other cells of @painted, and not that of the rest. It holds for a board that is
 * dimmed, recoloured or half covered. */
gboolean hp_pixels_show_paint (cairo_surface_t *frame, const HpGrid *grid, const guint8 *painted, int cell);

/* Whether @area of @before shows a mark or a fill that @frame does not, or the reverse, @dx and @dy further on. */
gboolean hp_pixels_differ (cairo_surface_t *frame, cairo_surface_t *before, const cairo_rectangle_int_t *area, int dx,
                           int dy);
/* Returns: how alike the shapes in those two places are, whatever their colours: 1 if they are the same, about 0 if
 * they are unrelated, and -1 if light and dark are swapped. */
double hp_pixels_correlate (cairo_surface_t *frame, cairo_surface_t *before, const cairo_rectangle_int_t *area, int dx,
                            int dy);

/* Whether two frames have one size and the same pixels in @area (NULL for everywhere). */
gboolean hp_pixels_equal (cairo_surface_t *frame, cairo_surface_t *other, const cairo_rectangle_int_t *area);
