#include "hp-tiff.h"

#include <math.h>
#include <sys/mman.h>
#include <tiffio.h>
#include <unistd.h>

/* More than this between the two resolutions is a mistake in the tags. */
#define MAX_STRETCH 4

struct _HpTiff
{
  TIFF *tiff;
  GArray *pages; /* the offset of each one's directory, as guint64 */
  char *complaint;
};

G_GNUC_PRINTF (4, 0)
static int
complain_cb (TIFF *tiff, void *complaint, const char *module, const char *format, va_list args)
{
  if (complaint != NULL && *(char **) complaint == NULL)
    *(char **) complaint = g_strdup_vprintf (format, args);
  return TRUE;
}

static TIFF *
open_bytes (GBytes *file, char **complaint)
{
  TIFFOpenOptions *options = TIFFOpenOptionsAlloc ();
  int descriptor = memfd_create ("tiff", MFD_CLOEXEC);
  gssize length = (gssize) g_bytes_get_size (file);
  TIFF *tiff = NULL;

  TIFFOpenOptionsSetErrorHandlerExtR (options, complain_cb, complaint);
  TIFFOpenOptionsSetWarningHandlerExtR (options, complain_cb, NULL);
  if (pwrite (descriptor, g_bytes_get_data (file, NULL), length, 0) == length)
    tiff = TIFFFdOpenExt (descriptor, "TIFF", "r", options);
  if (tiff == NULL)
    close (descriptor);
  TIFFOpenOptionsFree (options);
  return tiff;
}

HpTiff *
hp_tiff_new (GBytes *file)
{
  g_autoptr (HpTiff) self = g_new0 (HpTiff, 1);

  self->pages = g_array_new (FALSE, FALSE, sizeof (guint64));
  self->tiff = open_bytes (file, &self->complaint);
  for (gboolean has_more = self->tiff != NULL; has_more;)
    {
      guint64 offset = TIFFCurrentDirOffset (self->tiff);
      guint32 kind = 0;

      TIFFGetField (self->tiff, TIFFTAG_SUBFILETYPE, &kind);
      if (!(kind & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)))
        g_array_append_val (self->pages, offset);
      has_more = !TIFFLastDirectory (self->tiff);
      /* The pages that are left must not pass for all. */
      if (has_more && !TIFFReadDirectory (self->tiff))
        return NULL;
    }
  return self->pages->len > 0 ? g_steal_pointer (&self) : NULL;
}

void
hp_tiff_free (HpTiff *self)
{
  g_clear_pointer (&self->tiff, TIFFClose);
  g_array_unref (self->pages);
  g_free (self->complaint);
  g_free (self);
}

guint
hp_tiff_count_pages (HpTiff *self)
{
  return self->pages->len;
}

static void
get_size (HpTiff *self, gboolean squared, gint64 *width, gint64 *height)
{
  guint32 across = 0, down = 0;
  float across_dpi = 0, down_dpi = 0;

  TIFFGetField (self->tiff, TIFFTAG_IMAGEWIDTH, &across);
  TIFFGetField (self->tiff, TIFFTAG_IMAGELENGTH, &down);
  TIFFGetField (self->tiff, TIFFTAG_XRESOLUTION, &across_dpi);
  TIFFGetField (self->tiff, TIFFTAG_YRESOLUTION, &down_dpi);

  double stretch = squared && down_dpi > 0 ? across_dpi / down_dpi : 1;
  *width = stretch < 1 && stretch * MAX_STRETCH >= 1 ? llround (across / stretch) : across;
  *height = stretch > 1 && stretch <= MAX_STRETCH ? llround (down * stretch) : down;
}

void
hp_tiff_seek (HpTiff *self, guint page, gint64 *width, gint64 *height)
{
  TIFFSetSubDirectory (self->tiff, g_array_index (self->pages, guint64, page - 1));
  get_size (self, TRUE, width, height);
}

GdkPixbuf *
hp_tiff_decode (HpTiff *self, GError **error)
{
  gint64 width, height, square_width, square_height;
  guint16 orientation = ORIENTATION_TOPLEFT;

  get_size (self, FALSE, &width, &height);
  get_size (self, TRUE, &square_width, &square_height);
  TIFFGetField (self->tiff, TIFFTAG_ORIENTATION, &orientation);
  g_clear_pointer (&self->complaint, g_free);

  g_autoptr (GdkPixbuf) stored =
      width * height > 0 ? gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, (int) width, (int) height) : NULL;
  guint32 *pixels = stored != NULL ? (guint32 *) gdk_pixbuf_get_pixels (stored) : NULL;

  /* Asked for the file's own orientation, it turns nothing. It could only flip. */
  if (pixels == NULL || !TIFFReadRGBAImageOriented (self->tiff, width, height, pixels, orientation, TRUE))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, self->complaint != NULL ? self->complaint : "");
      return NULL;
    }
  for (gint64 i = 0; G_BYTE_ORDER != G_LITTLE_ENDIAN && i < width * height; i++)
    pixels[i] = GUINT32_TO_LE (pixels[i]);

  GdkPixbuf *page =
      width * height == square_width * square_height
          ? g_steal_pointer (&stored)
          : gdk_pixbuf_scale_simple (stored, (int) square_width, (int) square_height, GDK_INTERP_BILINEAR);
  if (page != NULL)
    gdk_pixbuf_set_option (page, "orientation", (char[]){ (char) ('0' + orientation), '\0' });
  else
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE, g_strerror (ENOMEM));
  return page;
}
