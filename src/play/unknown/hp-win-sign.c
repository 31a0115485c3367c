#include "hp-win-sign.h"

#include "hp-pixels.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_region_t, cairo_region_destroy)

/* In pixels: the squares that are compared, how far a clock's other digits lie from the one that ticks, and how far
 * from the board a sign is looked for at least. */
#define SQUARE 16
#define CLOCK_REACH 48
#define MIN_REACH 400
/* A word takes more squares than this. */
#define MIN_SQUARES 3

/* Returns: (transfer full) */
static cairo_region_t *
find_changes (cairo_surface_t *before, cairo_surface_t *after, const HpGrid *grid, int margin)
{
  cairo_region_t *changes = cairo_region_create ();
  cairo_rectangle_int_t near = hp_grid_get_area (grid, MAX (grid->cols, MIN_REACH * grid->cols / grid->width));
  cairo_rectangle_int_t board = hp_grid_get_area (grid, 0.15);
  g_autoptr (cairo_region_t) own = cairo_region_create_rectangle (&board);
  int right = MIN (near.x + near.width, cairo_image_surface_get_width (after));
  int bottom = MIN (near.y + near.height, cairo_image_surface_get_height (after));

  for (int y = MAX (near.y, 0) / SQUARE * SQUARE; y < bottom; y += SQUARE)
    for (int x = MAX (near.x, 0) / SQUARE * SQUARE; x < right; x += SQUARE)
      {
        cairo_rectangle_int_t square = { x, y, SQUARE, SQUARE };

        if (cairo_region_contains_rectangle (own, &square) == CAIRO_REGION_OVERLAP_OUT
            && !hp_pixels_equal (after, before, &square) && hp_pixels_differ (after, before, &square, 0, 0))
          cairo_region_union_rectangle (
              changes,
              &(cairo_rectangle_int_t){ x - margin, y - margin / 3, SQUARE + 2 * margin, SQUARE + 2 * (margin / 3) });
      }
  return changes;
}

void
hp_note_restless_places (cairo_region_t *restless, cairo_surface_t *before, cairo_surface_t *after, const HpGrid *grid)
{
  g_autoptr (cairo_region_t) changes = find_changes (before, after, grid, CLOCK_REACH);

  cairo_region_union (restless, changes);
}

gboolean
hp_shows_sign_of_win (const cairo_region_t *restless, cairo_surface_t *before, cairo_surface_t *after,
                      const HpGrid *grid)
{
  g_autoptr (cairo_region_t) changes = find_changes (before, after, grid, 0);
  int pixels = 0;

  cairo_region_subtract (changes, restless);
  for (int i = 0; i < cairo_region_num_rectangles (changes); i++)
    {
      cairo_rectangle_int_t rectangle;

      cairo_region_get_rectangle (changes, i, &rectangle);
      pixels += rectangle.width * rectangle.height;
    }
  return pixels > MIN_SQUARES * SQUARE * SQUARE;
}
