#include "hp-picture.h"

#include "hp-flatten.h"
#include "hp-sniff.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define MAX_MEGAPIXELS 64
#define MAX_SIDE 32767 /* Cairo's limit */
#define MAX_FILE_MEBIBYTES 100
#define FIRST_PIECE_SIZE 32 /* holds the size of a WebP picture */
#define CHUNK_SIZE (64 * 1024)

/* The 4 mm cells of a crowded page then have 30 pixels. */
#define DRAWING_DPI 200
/* A drawing may state any size: one unit a cell, or a poster's. */
#define DRAWING_MIN_SIDE 1200
#define DRAWING_MAX_SIDE 4000
#define SVG_UNITS_PER_INCH 96

/* The common formats whose loaders come apart from GdkPixbuf, with Debian's packages. */
static const struct
{
  const char *type;
  const char *name;
  const char *package;
} loaders[] = {
  { "image/avif", "AVIF", "libavif-gdk-pixbuf" },
  { "image/heif", "HEIC", "heif-gdk-pixbuf" },
  { "image/svg+xml", "SVG", "librsvg2-common" },
  { "image/webp", "WebP", "webp-pixbuf-loader" },
};

/* What the loader has told so far. */
typedef struct
{
  gint64 width;
  gint64 height;
  gint64 n_decoded; /* pixels */
  double scale;
} Progress;

GBytes *
hp_picture_read_file (GInputStream *input, GCancellable *cancellable, GError **error)
{
  g_autoptr (GByteArray) file = g_byte_array_new ();

  while (file->len <= MAX_FILE_MEBIBYTES << 20)
    {
      g_autoptr (GBytes) chunk = g_input_stream_read_bytes (input, CHUNK_SIZE, cancellable, error);

      if (chunk == NULL)
        return NULL;
      if (g_bytes_get_size (chunk) == 0)
        return g_byte_array_free_to_bytes (g_steal_pointer (&file));
      g_byte_array_append (file, g_bytes_get_data (chunk, NULL), g_bytes_get_size (chunk));
    }
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("The file is too large: the limit is %d MiB"),
               MAX_FILE_MEBIBYTES);
  return NULL;
}

double
hp_picture_choose_scale (double width, double height, double units_per_inch)
{
  double side = MAX (width, height);

  return CLAMP (DRAWING_DPI / units_per_inch, DRAWING_MIN_SIDE / side, DRAWING_MAX_SIDE / side);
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
svg_size_prepared_cb (GdkPixbufLoader *loader, int width, int height, Progress *progress)
{
  progress->scale = hp_picture_choose_scale (MAX (width, 1), MAX (height, 1), SVG_UNITS_PER_INCH);
  gdk_pixbuf_loader_set_size (loader, (int) ceil (width * progress->scale), (int) ceil (height * progress->scale));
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

static void
set_missing_loader_error (GError **error, const char *type)
{
  for (gsize i = 0; i < G_N_ELEMENTS (loaders); i++)
    if (g_content_type_equals (type, loaders[i].type))
      {
        g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                     /* Translators: a format, such as WebP, and the name of a package. */
                     _ ("%s pictures need a loader that is not installed. On Debian, install %s."), loaders[i].name,
                     loaders[i].package);
        return;
      }
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
               /* Translators: a media type, such as image/jxl. */
               _ ("The picture is of the type %s, for which GdkPixbuf has no loader installed"), type);
}

/* The loader gets bytes and no file name, so an SVG has no address from which to refer to anything else. */
static GdkPixbuf *
load_pixbuf (GBytes *bytes, double *scale, GError **error)
{
  gsize length;
  const guint8 *file = g_bytes_get_data (bytes, &length);
  g_autofree char *type = hp_sniff_type ((const char *) file, length);
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_mime_type (type, NULL);
  Progress progress = { .scale = 1 };

  if (loader == NULL)
    {
      set_missing_loader_error (error, type);
      return NULL;
    }

  g_signal_connect (loader, "size-prepared",
                    G_CALLBACK (g_str_equal (type, "image/svg+xml") ? svg_size_prepared_cb : size_prepared_cb),
                    &progress);
  g_signal_connect (loader, "area-updated", G_CALLBACK (area_updated_cb), &progress);
  gboolean is_loaded = feed (loader, file, length, &progress);
  GdkPixbuf *pixbuf = gdk_pixbuf_loader_get_pixbuf (loader);

  if (scale != NULL)
    *scale = progress.scale;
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

cairo_surface_t *
hp_picture_load (GInputStream *input, double *scale, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) file = hp_picture_read_file (input, cancellable, error);
  g_autoptr (GdkPixbuf) stored = file != NULL ? load_pixbuf (file, scale, error) : NULL;

  g_clear_pointer (&file, g_bytes_unref);
  if (stored == NULL)
    return NULL;

  g_autoptr (GdkPixbuf) upright = gdk_pixbuf_apply_embedded_orientation (stored);
  /* Three copies of a large picture might not fit. */
  g_clear_object (&stored);

  cairo_surface_t *surface = upright != NULL ? hp_flatten (upright) : NULL;
  if (surface == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE, _ ("There is not enough memory for the picture"));
  return surface;
}
