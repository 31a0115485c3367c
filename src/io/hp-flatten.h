#pragma once

#include <cairo.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

/* Lays a picture on white, or on black if what is written on its transparent parts is light.
 * Returns: (transfer full): an RGB24 image surface, or NULL if memory is short. */
cairo_surface_t *hp_flatten (GdkPixbuf *pixbuf);
