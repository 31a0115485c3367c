#pragma once

#include <glib.h>

/* What GdkPixbuf does not tell about a file, or tells too late. @type: its media type. */

/* With glycin behind it, GdkPixbuf decodes a picture even when told that it is too large.
 * Leaves both as they are if the header does not say. */
void hp_picture_peek_size (const char *type, GBytes *bytes, gint64 *width, gint64 *height);

/* In some formats GdkPixbuf gives what it has of a cut file, with no error. That could be a part of a board. */
gboolean hp_picture_lacks_end (const char *type, GBytes *bytes);
