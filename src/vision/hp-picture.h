#pragma once

#include "hp-vision-error.h"

#include <cairo.h>
#include <gio/gio.h>

#define HP_MAX_MEGAPIXELS 64

/* How much of a file's start hp_picture_sniff() wants to see. */
#define HP_PICTURE_SNIFF_BYTES 32

/* Whether a file that starts with these bytes is a picture, and so no text. */
gboolean hp_picture_sniff (const guint8 *start, gsize length);

/* Judges the size before decoding. The message gives the cause, and leaves naming the file to the caller.
 * Returns: (transfer full): an RGB24 image surface, or NULL with HP_VISION_ERROR_BAD_PICTURE or a G_IO_ERROR. */
cairo_surface_t *hp_picture_load (GInputStream *input, GCancellable *cancellable, GError **error);
