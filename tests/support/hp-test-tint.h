#pragma once

#include <cairo.h>
#include <glib.h>

#define HP_TINT_DIMMED 0xf2f2f2
#define HP_TINT_DARK 0x999999
#define HP_TINT_NIGHT 0xffb46b

/* Multiplies @picture by the colour @tint, as a desktop that dims a window or warms the screen does. */
static inline void
hp_test_tint (cairo_surface_t *picture, guint32 tint)
{
  cairo_t *cr = cairo_create (picture);

  cairo_set_operator (cr, CAIRO_OPERATOR_MULTIPLY);
  cairo_set_source_rgb (cr, (tint >> 16) / 255.0, (tint >> 8 & 0xff) / 255.0, (tint & 0xff) / 255.0);
  cairo_paint (cr);
  cairo_destroy (cr);
}
