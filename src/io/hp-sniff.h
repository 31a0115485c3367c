#pragma once

#include <gio/gio.h>

typedef enum
{
  HP_CONTENT_UNKNOWN,
  HP_CONTENT_TEXT,
  HP_CONTENT_PICTURE,
  HP_CONTENT_PDF,
} HpContent;

/* Tells what an input holds by its start, which stays in the buffer. It waits for no more than it needs, since the
 * writer of a text may be waiting for our answer.
 * Returns: HP_CONTENT_UNKNOWN only with @error set. */
HpContent hp_sniff (GBufferedInputStream *input, GCancellable *cancellable, GError **error);

/* Returns: (transfer full): the media type of a file that starts so. */
char *hp_sniff_type (const char *start, gsize length);
