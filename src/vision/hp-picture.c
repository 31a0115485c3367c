#include "hp-picture.h"

#include "hp-leptonica.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define MAX_FILE_MEBIBYTES 200
#define MAX_SIDE 32767 /* Cairo's limit */
#define CHUNK_SIZE (64 * 1024)

static const cairo_user_data_key_t pix_key;

static gboolean
fail (GError **error, const char *message)
{
  g_set_error_literal (error, HP_VISION_ERROR, HP_VISION_ERROR_BAD_PICTURE, message);
  return FALSE;
}

static int
find_format (const guint8 *start, gsize length)
{
  int format = IFF_UNKNOWN;

  setMsgSeverity (L_SEVERITY_NONE);
  if (length >= 12)
    findFileFormatBuffer (start, &format);

  /* Leptonica judges these by two letters, which text may start with too. */
  if ((format == IFF_BMP || L_FORMAT_IS_TIFF (format)) && memchr (start, 0, 12) == NULL)
    return IFF_UNKNOWN;
  if (format == IFF_PNM && !g_ascii_isspace (start[2]))
    return IFF_UNKNOWN;
  return format == IFF_SPIX || format == IFF_PS || format == IFF_LPDF ? IFF_UNKNOWN : format;
}

gboolean
hp_picture_sniff (const guint8 *start, gsize length)
{
  return find_format (start, length) != IFF_UNKNOWN;
}

static guint32
read_little_endian (const guint8 *bytes, int length)
{
  guint32 value = 0;

  while (length-- > 0)
    value = value << 8 | bytes[length];
  return value;
}

/* Returns: whether @file holds enough of the header to tell. */
static gboolean
read_size (const GByteArray *file, gint64 *width, gint64 *height)
{
  int format = find_format (file->data, file->len), w = 0, h = 0;

  /* Leptonica would decode these two to learn their size. */
  if (format == IFF_GIF)
    {
      w = read_little_endian (file->data + 6, 2);
      h = read_little_endian (file->data + 8, 2);
    }
  else if (format == IFF_BMP)
    {
      if (file->len < 26)
        return FALSE;
      w = read_little_endian (file->data + 18, 4);
      h = read_little_endian (file->data + 22, 4);
    }
  else if (file->len < HP_PICTURE_SNIFF_BYTES
           || pixReadHeaderMem (file->data, file->len, NULL, &w, &h, NULL, NULL, NULL) != 0)
    return FALSE;

  *width = ABS ((gint64) w);
  *height = ABS ((gint64) h);
  return TRUE;
}

static gboolean
check_size (gint64 width, gint64 height, GError **error)
{
  if (width * height <= HP_MAX_MEGAPIXELS * 1000000 && MAX (width, height) <= MAX_SIDE)
    return TRUE;

  g_set_error (error, HP_VISION_ERROR, HP_VISION_ERROR_BAD_PICTURE,
               _ ("The picture is too large: it has %ld×%ld pixels, and the limit is %d megapixels and %d a side"),
               (long) width, (long) height, HP_MAX_MEGAPIXELS, MAX_SIDE);
  return FALSE;
}

/* Returns: how many bytes it added, or -1. */
static gssize
read_chunk (GInputStream *input, GByteArray *file, GCancellable *cancellable, GError **error)
{
  gsize before = file->len, count = 0;
  gboolean is_read;

  g_byte_array_set_size (file, before + CHUNK_SIZE);
  is_read = g_input_stream_read_all (input, file->data + before, CHUNK_SIZE, &count, cancellable, error);
  g_byte_array_set_size (file, before + count);
  return is_read ? (gssize) count : -1;
}

static gboolean
read_file (GInputStream *input, GByteArray *file, GCancellable *cancellable, GError **error)
{
  gssize count = read_chunk (input, file, cancellable, error);
  gint64 width, height;

  if (count < 0)
    return FALSE;
  if (count == 0)
    return fail (error, _ ("The file is empty"));
  if (!hp_picture_sniff (file->data, file->len))
    return fail (error, _ ("This is not a picture in a known format, such as PNG or JPEG"));
  if (read_size (file, &width, &height) && !check_size (width, height, error))
    return FALSE;

  while (count == CHUNK_SIZE && file->len <= MAX_FILE_MEBIBYTES << 20)
    count = read_chunk (input, file, cancellable, error);
  if (count < 0)
    return FALSE;
  if (file->len > MAX_FILE_MEBIBYTES << 20)
    {
      g_set_error (error, HP_VISION_ERROR, HP_VISION_ERROR_BAD_PICTURE,
                   _ ("The picture’s file is too large: the limit is %d MiB"), MAX_FILE_MEBIBYTES);
      return FALSE;
    }

  if (!read_size (file, &width, &height))
    return fail (error, _ ("The picture is damaged or cut short"));
  return check_size (width, height, error);
}

/* Returns: (transfer full) (nullable): 32 bits a pixel. */
static PIX *
decode (GByteArray *file)
{
  g_autoptr (PIX) pix = pixReadMem (file->data, file->len);

  if (pix == NULL || pixGetDepth (pix) == 32)
    return g_steal_pointer (&pix);
  if (pixGetColormap (pix) != NULL)
    {
      PIX *full = pixRemoveColormap (pix, REMOVE_CMAP_WITH_ALPHA);

      return full;
    }
  return pixConvertTo32 (pix);
}

/* The surface takes over the pixels, since a copy of a large picture might not fit. */
static cairo_surface_t *
convert_to_surface (PIX *pix)
{
  guint32 *pixels = pixGetData (pix), opaque = pixGetSpp (pix) == 4 ? 0 : 0xff;
  gsize count = (gsize) pixGetWpl (pix) * pixGetHeight (pix);
  cairo_surface_t *surface;

  for (gsize i = 0; i < count; i++)
    {
      guint32 alpha = (pixels[i] | opaque) & 0xff, rgb = pixels[i] >> 8;

      for (int shift = 0; alpha != 0xff && shift < 24; shift += 8)
        rgb += (0xff - (rgb >> shift & 0xff)) * (0xff - alpha) / 0xff << shift;
      pixels[i] = 0xff000000 | rgb;
    }

  surface = cairo_image_surface_create_for_data ((guint8 *) pixels, CAIRO_FORMAT_RGB24, pixGetWidth (pix),
                                                 pixGetHeight (pix), 4 * pixGetWpl (pix));
  cairo_surface_set_user_data (surface, &pix_key, pixClone (pix), (cairo_destroy_func_t) hp_pix_free);
  return surface;
}

cairo_surface_t *
hp_picture_load (GInputStream *input, GCancellable *cancellable, GError **error)
{
  g_autoptr (GByteArray) file = g_byte_array_new ();
  g_autoptr (PIX) pix = NULL;

  if (!read_file (input, file, cancellable, error))
    return NULL;

  pix = decode (file);
  if (pix == NULL)
    {
      fail (error, _ ("The picture is damaged or cut short"));
      return NULL;
    }
  if (!check_size (pixGetWidth (pix), pixGetHeight (pix), error))
    return NULL;
  return convert_to_surface (pix);
}
