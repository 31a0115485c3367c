#include "hp-pdf.h"

#include "hp-picture.h"

#include <glib/gi18n.h>
#include <math.h>
#include <poppler.h>
#include <string.h>

#define POINTS_PER_INCH 72

struct _HpPdf
{
  PopplerDocument *document;
};

/* Poppler makes what it can of a cut file, which could be a part of a board. Each revision of a PDF has an end mark of
 * its own, and no object may follow the last. */
static gboolean
has_end (GBytes *file)
{
  gsize length;
  const char *start = g_bytes_get_data (file, &length);

  for (; length >= strlen ("%%EOF"); length--)
    if (memcmp (start + length - strlen ("%%EOF"), "%%EOF", strlen ("%%EOF")) == 0)
      return TRUE;
    else if (memcmp (start + length - strlen (" obj"), " obj", strlen (" obj")) == 0)
      return FALSE;
  return FALSE;
}

HpPdf *
hp_pdf_load (GInputStream *input, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) file = hp_picture_read_file (input, cancellable, error);
  g_autoptr (GError) cause = NULL;
  g_autoptr (HpPdf) self = g_new0 (HpPdf, 1);

  if (file == NULL)
    return NULL;
  if (has_end (file))
    self->document = poppler_document_new_from_bytes (file, NULL, &cause);

  if (g_error_matches (cause, POPPLER_ERROR, POPPLER_ERROR_ENCRYPTED))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("The PDF is encrypted. Save a copy that needs no password."));
  else if (self->document == NULL || hp_pdf_count_pages (self) == 0)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("The PDF is damaged or cut short"));
  else
    return g_steal_pointer (&self);
  return NULL;
}

void
hp_pdf_free (HpPdf *self)
{
  g_clear_object (&self->document);
  g_free (self);
}

guint
hp_pdf_count_pages (HpPdf *self)
{
  return poppler_document_get_n_pages (self->document);
}

cairo_surface_t *
hp_pdf_render (HpPdf *self, guint number, double *scale, GError **error)
{
  /* Poppler 22 has no automatic cleanup for its own types. */
  g_autoptr (GObject) page = G_OBJECT (poppler_document_get_page (self->document, (int) number - 1));
  double width = 0, height = 0;

  if (page != NULL)
    poppler_page_get_size (POPPLER_PAGE (page), &width, &height);
  if (isnormal (width * height))
    {
      *scale = hp_picture_choose_scale (width, height, POINTS_PER_INCH);

      cairo_surface_t *surface =
          cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) ceil (width * *scale), (int) ceil (height * *scale));
      cairo_t *cr = cairo_create (surface);

      cairo_set_source_rgb (cr, 1, 1, 1);
      cairo_paint (cr);
      cairo_scale (cr, *scale, *scale);
      poppler_page_render (POPPLER_PAGE (page), cr);

      /* Cairo draws nothing after an error, so the page would be incomplete. */
      gboolean is_drawn = cairo_status (cr) == CAIRO_STATUS_SUCCESS;
      cairo_destroy (cr);
      cairo_surface_flush (surface);
      if (is_drawn)
        return surface;
      cairo_surface_destroy (surface);
    }
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("Page %u of the PDF is damaged"), number);
  return NULL;
}
