#pragma once

#include <gio/gio.h>

/* Tells a picture from text by its start, which stays in the buffer. It waits for no more than it needs, since the
 * writer of a text may be waiting for our answer.
 * @is_picture: (out) */
gboolean hp_sniff (GBufferedInputStream *input, gboolean *is_picture, GCancellable *cancellable, GError **error);
