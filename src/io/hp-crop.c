#include "hp-crop.h"

#include <math.h>

/* In cells. It is enough to see that the board does not go on. */
#define MARGIN 1.0

HpReading *
hp_crop_reading (const HpCrop *self, const HpReading *reading)
{
  const cairo_matrix_t *matrix = &self->from_picture;

  if (hp_reading_is_upright (reading))
    {
      HpReading *moved = hp_reading_copy (reading);

      cairo_matrix_transform_point (matrix, &moved->grid.x, &moved->grid.y);
      cairo_matrix_transform_distance (matrix, &moved->grid.width, &moved->grid.height);
      return moved;
    }

  int n_crossings = (reading->grid.rows + 1) * (reading->grid.cols + 1);
  g_autofree HpPoint *crossings = g_memdup2 (reading->crossings, n_crossings * sizeof (HpPoint));

  for (int i = 0; i < n_crossings; i++)
    cairo_matrix_transform_point (matrix, &crossings[i].x, &crossings[i].y);
  return hp_reading_copy_to (reading, crossings);
}

HpCrop
hp_crop_to_board (cairo_surface_t *picture, const HpReading *reading, double max_pixels)
{
  const HpGrid *grid = &reading->grid;
  double margin = MARGIN * sqrt (grid->width * grid->height / hp_reading_count_cells (reading));
  double left = MAX (0, floor (grid->x - margin)), top = MAX (0, floor (grid->y - margin));
  double width = MIN (cairo_image_surface_get_width (picture), ceil (grid->x + grid->width + margin)) - left;
  double height = MIN (cairo_image_surface_get_height (picture), ceil (grid->y + grid->height + margin)) - top;
  double scale = MIN (1, sqrt (max_pixels / (width * height)));

  return (HpCrop){ { .xx = scale, .yy = scale, .x0 = -left * scale, .y0 = -top * scale },
                   (int) ceil (width * scale),
                   (int) ceil (height * scale) };
}

cairo_surface_t *
hp_crop_picture (const HpCrop *self, cairo_surface_t *picture)
{
  cairo_surface_t *crop = cairo_image_surface_create (CAIRO_FORMAT_RGB24, self->width, self->height);
  cairo_t *cr = cairo_create (crop);

  cairo_set_matrix (cr, &self->from_picture);
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_flush (crop);
  return crop;
}
