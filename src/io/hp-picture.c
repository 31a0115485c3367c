#include "hp-picture.h"

#include "hp-flatten.h"
#include "hp-picture-header.h"
#include "hp-sniff.h"
#include "hp-tiff.h"
#include "hp-write.h"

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

struct _HpPicture
{
  GBytes *file;
  char *type;
  HpTiff *tiff; /* (nullable) */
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
  return MAX (progress->width, progress->height) > MAX_SIDE
         || progress->width * progress->height > MAX_MEGAPIXELS * G_GINT64_CONSTANT (1000000);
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

/* Some loaders go through all that they are given even when told to stop, so the pieces start small and double. */
static gboolean
feed (GdkPixbufLoader *loader, GBytes *bytes, const Progress *progress, GError **error)
{
  gsize length;
  const guint8 *file = g_bytes_get_data (bytes, &length);

  for (gsize at = 0, piece; at < length && !is_too_large (progress); at += piece)
    {
      piece = MIN (MAX (at, FIRST_PIECE_SIZE), length - at);
      /* A failed write closes the loader. */
      if (!gdk_pixbuf_loader_write (loader, file + at, piece, error))
        return FALSE;
    }
  return gdk_pixbuf_loader_close (loader, error);
}

/* Returns: its row of the table, or -1. */
static int
find_loader (const char *type)
{
  for (int i = 0; i < (int) G_N_ELEMENTS (loaders); i++)
    if (g_content_type_equals (type, loaders[i].type))
      return i;
  return -1;
}

static void
set_missing_loader_error (GError **error, const char *type)
{
  int i = find_loader (type);

  if (i >= 0)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                 /* Translators: a format, such as WebP, and the name of a package. */
                 _ ("%s pictures need a loader that is not installed. On Debian, install %s."), loaders[i].name,
                 loaders[i].package);
  else
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                 /* Translators: a media type, such as image/jxl. */
                 _ ("The picture is of the type %s, for which GdkPixbuf has no loader installed"), type);
}

/* A decoder also fails for want of a plugin or a feature, so the file is not blamed. @cause: (nullable) */
static void
set_decoding_error (GError **error, const char *type, const GError *cause)
{
  g_autofree char *reason = g_utf8_make_valid (cause != NULL ? cause->message : "", -1);
  g_autofree char *advice = NULL;

  /* glycin goes on with its log. */
  reason[strcspn (reason, "\n")] = '\0';
  if (g_content_type_equals (type, "image/heif"))
    advice = g_strconcat (" ", _ ("HEIC needs the package libheif-plugin-libde265."), NULL);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
               /* Translators: the decoder's own reason, and perhaps a sentence of advice. */
               _ ("The picture could not be decoded (%s). It may be cut short, or need what the decoder lacks.%s"),
               *reason != '\0' ? reason : type, advice != NULL ? advice : "");
}

static gboolean
check_size (const Progress *progress, GError **error)
{
  if (is_too_large (progress))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                 _ ("The picture is too large: it has %ld×%ld pixels, and the limit is %d megapixels and %d a side"),
                 (long) progress->width, (long) progress->height, MAX_MEGAPIXELS, MAX_SIDE);
  return !is_too_large (progress);
}

static gpointer
fail_cut_short (GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("The picture is damaged or cut short"));
  return NULL;
}

/* The loader gets bytes and no file name, so an SVG has no address from which to refer to anything else. */
static GdkPixbuf *
decode (HpPicture *self, Progress *progress, GError **error)
{
  g_autoptr (GError) cause = NULL;

  hp_picture_peek_size (self->type, self->file, &progress->width, &progress->height);
  if (!check_size (progress, error))
    return NULL;

  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_mime_type (self->type, NULL);
  if (loader == NULL)
    {
      set_missing_loader_error (error, self->type);
      return NULL;
    }
  g_signal_connect (loader, "size-prepared",
                    G_CALLBACK (g_str_equal (self->type, "image/svg+xml") ? svg_size_prepared_cb : size_prepared_cb),
                    progress);
  g_signal_connect (loader, "area-updated", G_CALLBACK (area_updated_cb), progress);

  /* These formats have no end to miss. Asked for its reason, Netpbm's loader prints a warning. */
  gboolean counts_pixels = g_str_equal (self->type, "image/bmp") || g_str_has_prefix (self->type, "image/x-portable-");
  GdkPixbuf *pixbuf =
      feed (loader, self->file, progress, counts_pixels ? NULL : &cause) ? gdk_pixbuf_loader_get_pixbuf (loader) : NULL;

  if (!check_size (progress, error))
    return NULL;
  if (hp_picture_lacks_end (self->type, self->file)
      || (pixbuf != NULL && counts_pixels && progress->n_decoded < progress->width * progress->height))
    return fail_cut_short (error);
  if (pixbuf == NULL)
    set_decoding_error (error, self->type, cause);
  return pixbuf != NULL ? g_object_ref (pixbuf) : NULL;
}

static GdkPixbuf *
decode_tiff (HpPicture *self, guint page, Progress *progress, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (self->tiff == NULL)
    return fail_cut_short (error);
  hp_tiff_seek (self->tiff, page, &progress->width, &progress->height);
  if (!check_size (progress, error))
    return NULL;

  GdkPixbuf *pixbuf = hp_tiff_decode (self->tiff, &cause);
  if (pixbuf == NULL)
    set_decoding_error (error, self->type, cause);
  return pixbuf;
}

HpPicture *
hp_picture_open (GInputStream *input, GCancellable *cancellable, GError **error)
{
  GBytes *file = hp_picture_read_file (input, cancellable, error);

  if (file == NULL)
    return NULL;

  HpPicture *self = g_new0 (HpPicture, 1);
  self->file = file;
  self->type = hp_sniff_type (g_bytes_get_data (file, NULL), g_bytes_get_size (file));
  self->tiff = g_str_equal (self->type, "image/tiff") ? hp_tiff_new (file) : NULL;
  return self;
}

void
hp_picture_free (HpPicture *self)
{
  g_clear_pointer (&self->tiff, hp_tiff_free);
  g_bytes_unref (self->file);
  g_free (self->type);
  g_free (self);
}

guint
hp_picture_count_pages (HpPicture *self)
{
  return self->tiff != NULL ? hp_tiff_count_pages (self->tiff) : 1;
}

cairo_surface_t *
hp_picture_render (HpPicture *self, guint page, double *scale, GError **error)
{
  Progress progress = { .scale = 1 };
  g_autoptr (GdkPixbuf) stored = g_str_equal (self->type, "image/tiff") ? decode_tiff (self, page, &progress, error)
                                                                        : decode (self, &progress, error);

  if (stored == NULL)
    return NULL;
  if (scale != NULL)
    *scale = progress.scale;

  g_autoptr (GdkPixbuf) upright = gdk_pixbuf_apply_embedded_orientation (stored);
  /* Three copies of a large picture might not fit. */
  g_clear_object (&stored);

  cairo_surface_t *surface = upright != NULL ? hp_flatten (upright) : NULL;
  if (surface == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE, _ ("There is not enough memory for the picture"));
  return surface;
}

static cairo_status_t
append_cb (void *bytes, const guchar *data, guint length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* It stands here so that saving text needs no Cairo. */
gboolean
hp_write_png (const char *path, cairo_surface_t *picture, GError **error)
{
  g_autoptr (GByteArray) png = g_byte_array_new ();
  cairo_status_t status = cairo_surface_write_to_png_stream (picture, append_cb, png);
  g_autofree char *name = g_filename_display_name (path);

  if (status == CAIRO_STATUS_SUCCESS)
    return hp_write_file (path, png->data, png->len, error);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("“%s” could not be saved: %s"), name,
               cairo_status_to_string (status));
  return FALSE;
}
