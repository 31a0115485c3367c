#include "hp-watermark.h"

#include "hp-pixels.h"

#include <math.h>

/* In logical pixels. */
#define CENTRE_RADIUS 1
#define RING_MIDDLE 2
#define RING_RADIUS 3
#define MIN_SPACING 24

#define MAX_SCALE 3
/* In pixels: how far the grid that was read may lie from the one that was drawn. */
#define SLACK 2
#define MIN_CONTRAST 64

int
hp_watermark_get_stride (double cell_side)
{
  return (int) ceil (MIN_SPACING / MAX (cell_side, 1));
}

static void
fill_disc (cairo_t *cr, double x, double y, double radius, double grey)
{
  cairo_new_path (cr);
  cairo_arc (cr, floor (x) + 0.5, floor (y) + 0.5, radius, 0, 2 * G_PI);
  cairo_set_source_rgb (cr, grey, grey, grey);
  cairo_fill (cr);
}

void
hp_watermark_draw_eyelet (cairo_t *cr, double x, double y)
{
  fill_disc (cr, x, y, RING_RADIUS, 0.2);
  fill_disc (cr, x, y, CENTRE_RADIUS, 0.95);
}

static gboolean
has_dark_ring (cairo_surface_t *frame, int x, int y, int radius, int dark)
{
  int slant = (int) lround (radius / G_SQRT2);

  for (int down = -1; down <= 1; down++)
    for (int across = -1; across <= 1; across++)
      {
        int step = across != 0 && down != 0 ? slant : radius;

        if ((across != 0 || down != 0) && hp_pixels_get_brightness (frame, x + step * across, y + step * down) > dark)
          return FALSE;
      }
  return TRUE;
}

/* On a plain board, light goes on from any point: along a line or into a cell. */
static gboolean
is_enclosed_light (cairo_surface_t *frame, int x, int y, int max_radius)
{
  int light = hp_pixels_get_brightness (frame, x, y);
  int dark = MIN (light * 3 / 5, light - MIN_CONTRAST);

  for (int radius = RING_MIDDLE; radius <= max_radius && dark >= 0; radius++)
    if (has_dark_ring (frame, x, y, radius, dark))
      return TRUE;
  return FALSE;
}

static gboolean
has_eyelet (cairo_surface_t *frame, int x, int y, int max_radius)
{
  for (int down = -SLACK; down <= SLACK; down++)
    for (int across = -SLACK; across <= SLACK; across++)
      if (is_enclosed_light (frame, x + across, y + down, max_radius))
        return TRUE;
  return FALSE;
}

gboolean
hp_watermark_is_on (cairo_surface_t *frame, const HpGrid *grid)
{
  double side = grid->width / grid->cols;
  /* Short of the numbers. */
  int max_radius = (int) CLAMP (side / 5, RING_MIDDLE, RING_MIDDLE * MAX_SCALE);
  /* The display's scale is unknown, so expect as few eyelets as the largest would show, and be content with half. */
  int stride = hp_watermark_get_stride (side * RING_MIDDLE / max_radius);
  int missing = MAX (((grid->rows - 1) / stride) * ((grid->cols - 1) / stride) / 2, 1);

  for (int row = 1; row < grid->rows && missing > 0; row++)
    for (int col = 1; col < grid->cols && missing > 0; col++)
      missing -= has_eyelet (frame, (int) (grid->x + col * grid->width / grid->cols),
                             (int) (grid->y + row * grid->height / grid->rows), max_radius);
  return missing == 0;
}
