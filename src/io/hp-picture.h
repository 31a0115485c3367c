#pragma once

#include <cairo.h>
#include <gio/gio.h>

/* The messages here give the cause, and leave naming the file to the caller. */

/* Judges the size before decoding, and turns the picture as a viewer would.
 * @scale: (out) (optional): the surface's pixels to one of the picture's own, which is 1 except for an SVG.
 * Returns: (transfer full): an RGB24 image surface, or NULL with a G_IO_ERROR. */
cairo_surface_t *hp_picture_load (GInputStream *input, double *scale, GCancellable *cancellable, GError **error);

/* Reads the whole file of a picture or a PDF, up to the limit on its size.
 * Returns: (transfer full) */
GBytes *hp_picture_read_file (GInputStream *input, GCancellable *cancellable, GError **error);

/* Returns: the pixels to a unit at which a drawing of this size is fit for the reader. */
double hp_picture_choose_scale (double width, double height, double units_per_inch);
