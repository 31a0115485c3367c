#include "hp-picture.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>
#include <string.h>

#define MAX_MEGAPIXELS 64
#define MAX_SIDE 32767 /* Cairo's limit */
#define MAX_FILE_MEBIBYTES 100
#define FIRST_PIECE_SIZE 32 /* holds the size of a WebP picture */
#define CHUNK_SIZE (64 * 1024)

/* What the loader has told so far. */
typedef struct
{
  gint64 width;
  gint64 height;
  gint64 n_decoded; /* pixels */
} Progress;

static GByteArray *
read_file (GInputStream *input, GCancellable *cancellable, GError **error)
{
  g_autoptr (GByteArray) file = g_byte_array_new ();

  while (file->len <= MAX_FILE_MEBIBYTES << 20)
    {
      g_autoptr (GBytes) chunk = g_input_stream_read_bytes (input, CHUNK_SIZE, cancellable, error);

      if (chunk == NULL)
        return NULL;
      if (g_bytes_get_size (chunk) == 0)
        return g_steal_pointer (&file);
      g_byte_array_append (file, g_bytes_get_data (chunk, NULL), g_bytes_get_size (chunk));
    }
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("The picture’s file is too large: the limit is %d MiB"),
               MAX_FILE_MEBIBYTES);
  return NULL;
}

static gboolean
is_too_large (const Progress *progress)
{
  return progress->width * progress->height > MAX_MEGAPIXELS * G_GINT64_CONSTANT (1000000)
         || MAX (progress->width, progress->height) > MAX_SIDE;
}

static void
size_prepared_cb (GdkPixbufLoader *loader, int width, int height, Progress *progress)
{
  progress->width = width;
  progress->height = height;
  if (is_too_large (progress))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static void
area_updated_cb (GdkPixbufLoader *loader, int x, int y, int width, int height, Progress *progress)
{
  progress->n_decoded += (gint64) width * height;
}

/* The segments before the first scan are stepped over, since a thumbnail among them has an end of its own. */
static gboolean
jpeg_has_end (const guint8 *file, gsize length)
{
  gsize at = 2;

  while (at + 4 <= length && file[at] == 0xff && file[at + 1] != 0xda)
    at += file[at + 1] == 0xff ? 1 : 2 + (file[at + 2] << 8 | file[at + 3]);
  return at < length && memmem (file + at, length - at, "\xff\xd9", 2) != NULL;
}

/* In these formats GdkPixbuf gives what it has of a cut file, with no error. That could be a part of a board. */
static gboolean
is_cut_short (const char *type, const guint8 *file, gsize length, const Progress *progress)
{
  if (g_str_equal (type, "image/png"))
    return memmem (file, length, "IEND\xae\x42\x60\x82", 8) == NULL;
  if (g_str_equal (type, "image/jpeg"))
    return !jpeg_has_end (file, length);
  if (g_str_equal (type, "image/webp"))
    return length < 8 || length - 8 < (file[4] | file[5] << 8 | file[6] << 16 | (guint) file[7] << 24);
  if (g_str_equal (type, "image/bmp") || g_str_has_prefix (type, "image/x-portable-"))
    return progress->n_decoded < progress->width * progress->height;
  return FALSE;
}

/* Some loaders go through all that they are given even when told to stop, so the pieces start small and double. */
static gboolean
feed (GdkPixbufLoader *loader, const guint8 *file, gsize length, const Progress *progress)
{
  for (gsize at = 0, piece; at < length && !is_too_large (progress); at += piece)
    {
      piece = MIN (MAX (at, FIRST_PIECE_SIZE), length - at);
      /* A failed write closes the loader. */
      if (!gdk_pixbuf_loader_write (loader, file + at, piece, NULL))
        return FALSE;
    }
  return gdk_pixbuf_loader_close (loader, NULL);
}

static GdkPixbuf *
load_pixbuf (const guint8 *file, gsize length, GError **error)
{
  g_autofree char *type = g_content_type_guess (NULL, file, length, NULL);
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_mime_type (type, NULL);
  Progress progress = { 0 };

  if (loader == NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                   /* Translators: a media type, such as image/webp. */
                   _ ("The picture is of the type %s, for which GdkPixbuf has no loader installed"), type);
      return NULL;
    }

  g_signal_connect (loader, "size-prepared", G_CALLBACK (size_prepared_cb), &progress);
  g_signal_connect (loader, "area-updated", G_CALLBACK (area_updated_cb), &progress);
  gboolean is_loaded = feed (loader, file, length, &progress);
  GdkPixbuf *pixbuf = gdk_pixbuf_loader_get_pixbuf (loader);

  if (is_too_large (&progress))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                 _ ("The picture is too large: it has %ld×%ld pixels, and the limit is %d megapixels and %d a side"),
                 (long) progress.width, (long) progress.height, MAX_MEGAPIXELS, MAX_SIDE);
  else if (!is_loaded || pixbuf == NULL || is_cut_short (type, file, length, &progress))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("The picture is damaged or cut short"));
  else
    return g_object_ref (pixbuf);
  return NULL;
}

static inline guint32
over_white (guint32 sample, guint32 alpha)
{
  return 0xff - (0xff - sample) * alpha / 0xff;
}

/* Returns: NULL if memory is short. */
static cairo_surface_t *
convert_to_surface (GdkPixbuf *pixbuf)
{
  int width = gdk_pixbuf_get_width (pixbuf), height = gdk_pixbuf_get_height (pixbuf);
  int channels = gdk_pixbuf_get_n_channels (pixbuf);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);

  if (cairo_surface_status (surface) != CAIRO_STATUS_SUCCESS)
    return NULL;

  for (gsize y = 0; y < (gsize) height; y++)
    {
      const guint8 *from = gdk_pixbuf_read_pixels (pixbuf) + y * gdk_pixbuf_get_rowstride (pixbuf);
      guint32 *to = (guint32 *) (cairo_image_surface_get_data (surface) + y * cairo_image_surface_get_stride (surface));

      for (int x = 0; x < width; x++, from += channels)
        if (channels == 3 || from[3] == 0xff)
          to[x] = 0xff000000 | from[0] << 16 | from[1] << 8 | from[2];
        else
          to[x] = 0xff000000 | over_white (from[0], from[3]) << 16 | over_white (from[1], from[3]) << 8
                  | over_white (from[2], from[3]);
    }
  cairo_surface_mark_dirty (surface);
  return surface;
}

cairo_surface_t *
hp_picture_load (GInputStream *input, GCancellable *cancellable, GError **error)
{
  g_autoptr (GByteArray) file = read_file (input, cancellable, error);
  g_autoptr (GdkPixbuf) stored = file != NULL ? load_pixbuf (file->data, file->len, error) : NULL;

  if (stored == NULL)
    return NULL;

  g_autoptr (GdkPixbuf) upright = gdk_pixbuf_apply_embedded_orientation (stored);
  /* Three copies of a large picture might not fit. */
  g_clear_object (&stored);

  cairo_surface_t *surface = upright != NULL ? convert_to_surface (upright) : NULL;
  if (surface == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE, _ ("There is not enough memory for the picture"));
  return surface;
}
