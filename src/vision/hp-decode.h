#pragma once

#include "hp-leptonica.h"

/* Whether a file that starts with these bytes is in a format that can be decoded. */
gboolean hp_decode_knows_format (const guint8 *start, gsize length);

/* Returns: whether the start of a file tells the picture's size. No pixel is decoded. */
gboolean hp_decode_size (const guint8 *start, gsize length, gint64 *width, gint64 *height);

/* Returns: (transfer full) (nullable): 32 bits a pixel; NULL if the file is damaged. Nothing is printed. */
PIX *hp_decode (const guint8 *file, gsize length);
