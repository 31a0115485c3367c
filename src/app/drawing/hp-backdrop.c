#include "hp-backdrop.h"

#include "hp-shapes.h"

void
hp_backdrop_clear (HpBackdrop *self)
{
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_clear_pointer (&self->scaled, cairo_surface_destroy);
}

static gboolean
matrices_equal (const cairo_matrix_t *a, const cairo_matrix_t *b)
{
  return a->xx == b->xx && a->yx == b->yx && a->xy == b->xy && a->yy == b->yy && a->x0 == b->x0 && a->y0 == b->y0;
}

void
hp_backdrop_paint (HpBackdrop *self, cairo_t *cr, GtkWidget *widget, cairo_surface_t *picture,
                   const cairo_matrix_t *matrix, double alpha)
{
  int scale = gtk_widget_get_scale_factor (widget);
  int width = scale * gtk_widget_get_width (widget);
  int height = scale * gtk_widget_get_height (widget);

  if (picture != self->picture || !matrices_equal (matrix, &self->matrix)
      || cairo_image_surface_get_width (self->scaled) != width
      || cairo_image_surface_get_height (self->scaled) != height)
    {
      hp_backdrop_clear (self);
      *self = (HpBackdrop){ cairo_surface_reference (picture), *matrix,
                            cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height) };
      cairo_surface_set_device_scale (self->scaled, scale, scale);

      cairo_t *scaling = cairo_create (self->scaled);
      hp_paint_picture (scaling, picture, matrix);
      cairo_destroy (scaling);
    }
  cairo_set_source_surface (cr, self->scaled, 0, 0);
  cairo_paint_with_alpha (cr, alpha);
}
