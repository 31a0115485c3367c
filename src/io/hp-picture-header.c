#include "hp-picture-header.h"

#include <string.h>

static guint32
get_big (const guint8 *at, int n_bytes)
{
  return n_bytes > 0 ? get_big (at, n_bytes - 1) << 8 | at[n_bytes - 1] : 0;
}

static guint32
get_little (const guint8 *at, int n_bytes)
{
  return n_bytes > 0 ? get_little (at + 1, n_bytes - 1) << 8 | *at : 0;
}

/* Steps over whole segments, since a thumbnail among them has markers of its own.
 * Returns: where the first one with a marker from @first to @last starts. */
static gsize
find_jpeg_segment (const guint8 *file, gsize length, guint8 first, guint8 last)
{
  gsize at = 2;

  while (at + 4 <= length && file[at] == 0xff && (file[at + 1] < first || file[at + 1] > last))
    at += file[at + 1] == 0xff ? 1 : 2 + get_big (file + at + 2, 2);
  return at;
}

/* HEIC and AVIF state a size for each of their tiles, and one for the whole. */
static void
peek_heif_size (const guint8 *file, gsize length, gint64 *width, gint64 *height)
{
  const guint8 *meta = memmem (file + 4, MIN (length - 4, 100), "meta", 4);
  const guint8 *end = meta != NULL ? file + MIN (length, meta - 4 - file + (gsize) get_big (meta - 4, 4)) : file;

  for (const guint8 *at = meta; at != NULL && at + 16 <= end; at++)
    if (memcmp (at, "ispe", 4) == 0 && get_big (at + 8, 4) > *width)
      *width = get_big (at + 8, 4), *height = get_big (at + 12, 4);
}

void
hp_picture_peek_size (const char *type, GBytes *bytes, gint64 *width, gint64 *height)
{
  gsize length;
  const guint8 *file = g_bytes_get_data (bytes, &length);
  gsize frame = g_str_equal (type, "image/jpeg") ? find_jpeg_segment (file, length, 0xc0, 0xc3) : length;

  if (length < 30)
    return;
  if (g_str_equal (type, "image/png"))
    *width = get_big (file + 16, 4), *height = get_big (file + 20, 4);
  else if (g_str_equal (type, "image/gif"))
    *width = get_little (file + 6, 2), *height = get_little (file + 8, 2);
  else if (g_str_equal (type, "image/bmp") && get_little (file + 14, 4) >= 40)
    *width = get_little (file + 18, 4), *height = ABS ((gint64) (gint32) get_little (file + 22, 4));
  else if (frame + 9 <= length && file[frame] == 0xff)
    *width = get_big (file + frame + 7, 2), *height = get_big (file + frame + 5, 2);
  else if (memcmp (file + 8, "WEBPVP8X", 8) == 0)
    *width = 1 + get_little (file + 24, 3), *height = 1 + get_little (file + 27, 3);
  else if (memcmp (file + 8, "WEBPVP8L", 8) == 0)
    *width = 1 + (get_little (file + 21, 4) & 0x3fff), *height = 1 + (get_little (file + 21, 4) >> 14 & 0x3fff);
  else if (memcmp (file + 8, "WEBPVP8 ", 8) == 0)
    *width = get_little (file + 26, 2) & 0x3fff, *height = get_little (file + 28, 2) & 0x3fff;
  else if (memcmp (file + 4, "ftyp", 4) == 0)
    peek_heif_size (file, length, width, height);
}

gboolean
hp_picture_lacks_end (const char *type, GBytes *bytes)
{
  gsize length;
  const guint8 *file = g_bytes_get_data (bytes, &length);

  if (g_str_equal (type, "image/png"))
    return memmem (file, length, "IEND\xae\x42\x60\x82", 8) == NULL;
  if (g_str_equal (type, "image/webp"))
    return length < 8 || length - 8 < get_little (file + 4, 4);
  if (!g_str_equal (type, "image/jpeg"))
    return FALSE;

  gsize scan = find_jpeg_segment (file, length, 0xda, 0xda);
  return scan >= length || memmem (file + scan, length - scan, "\xff\xd9", 2) == NULL;
}
