#pragma once

#include <cairo.h>
#include <gio/gio.h>

/* Judges the size before decoding, and turns the picture as a viewer would. The message gives the cause, and leaves
 * naming the file to the caller.
 * Returns: (transfer full): an RGB24 image surface, or NULL with a G_IO_ERROR. */
cairo_surface_t *hp_picture_load (GInputStream *input, GCancellable *cancellable, GError **error);
