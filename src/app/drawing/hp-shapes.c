#include "hp-shapes.h"

#include <math.h>

void
hp_trace_rounded_rectangle (cairo_t *cr, const cairo_rectangle_t *rectangle, double radius)
{
  double left = rectangle->x + radius;
  double top = rectangle->y + radius;
  double right = rectangle->x + rectangle->width - radius;
  double bottom = rectangle->y + rectangle->height - radius;

  cairo_new_sub_path (cr);
  cairo_arc (cr, right, top, radius, -G_PI_2, 0);
  cairo_arc (cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc (cr, left, bottom, radius, G_PI_2, G_PI);
  cairo_arc (cr, left, top, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
hp_paint_picture (cairo_t *cr, cairo_surface_t *picture, const cairo_matrix_t *matrix)
{
  /* Cairo notes things in a surface that it paints from. */
  cairo_surface_t *borrowed = cairo_image_surface_create_for_data (
      cairo_image_surface_get_data (picture), cairo_image_surface_get_format (picture),
      cairo_image_surface_get_width (picture), cairo_image_surface_get_height (picture),
      cairo_image_surface_get_stride (picture));

  cairo_save (cr);
  cairo_transform (cr, matrix);
  cairo_set_source_surface (cr, borrowed, 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_finish (borrowed);
  cairo_surface_destroy (borrowed);
}

cairo_matrix_t
hp_fit_picture (cairo_surface_t *picture, const cairo_rectangle_t *area)
{
  double width = cairo_image_surface_get_width (picture);
  double height = cairo_image_surface_get_height (picture);
  double scale = MIN (MAX (area->width, 1) / width, MAX (area->height, 1) / height);

  return (cairo_matrix_t){
    scale, 0, 0, scale, area->x + (area->width - scale * width) / 2, area->y + (area->height - scale * height) / 2,
  };
}

void
hp_set_font (PangoLayout *layout, double pixels, PangoWeight weight)
{
  g_autoptr (PangoFontDescription) font =
      pango_font_description_copy (pango_context_get_font_description (pango_layout_get_context (layout)));

  pango_font_description_set_absolute_size (font, round (pixels) * PANGO_SCALE);
  pango_font_description_set_weight (font, weight);
  pango_layout_set_font_description (layout, font);
}

void
hp_show_centred (cairo_t *cr, PangoLayout *layout, const char *text, double x, double y)
{
  PangoRectangle ink;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  cairo_move_to (cr, round (x - ink.x - ink.width / 2.0), round (y - ink.y - ink.height / 2.0));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}
