#include "hp-picture.h"

#include "hp-decode.h"

#include <glib/gi18n.h>

#define MAX_FILE_MEBIBYTES 100
#define MAX_SIDE 32767 /* Cairo's limit */
#define CHUNK_SIZE (64 * 1024)

static const cairo_user_data_key_t pix_key;

static gboolean
fail (GError **error, const char *message)
{
  g_set_error_literal (error, HP_VISION_ERROR, HP_VISION_ERROR_BAD_PICTURE, message);
  return FALSE;
}

gboolean
hp_picture_sniff (const guint8 *start, gsize length)
{
  return hp_decode_knows_format (start, length);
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
  if (hp_decode_size (file->data, file->len, &width, &height) && !check_size (width, height, error))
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

  if (!hp_decode_size (file->data, file->len, &width, &height))
    return fail (error, _ ("The picture is damaged or cut short"));
  return check_size (width, height, error);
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

  pix = hp_decode (file->data, file->len);
  if (pix == NULL)
    {
      fail (error, _ ("The picture is damaged or cut short"));
      return NULL;
    }
  if (!check_size (pixGetWidth (pix), pixGetHeight (pix), error))
    return NULL;
  return convert_to_surface (pix);
}
