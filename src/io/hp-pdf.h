#pragma once

#include <cairo.h>
#include <gio/gio.h>

/* The pages of a PDF as pictures. The messages give the cause, and leave naming the file to the caller. */
typedef struct _HpPdf HpPdf;

/* Returns: (transfer full): a PDF of at least one page, or NULL with a G_IO_ERROR. */
HpPdf *hp_pdf_load (GInputStream *input, GCancellable *cancellable, GError **error);
void hp_pdf_free (HpPdf *self);

guint hp_pdf_count_pages (HpPdf *self);

/* @number: from 1.
 * @scale: (out): the surface's pixels to a point.
 * Returns: (transfer full): an RGB24 image surface, or NULL with a G_IO_ERROR. */
cairo_surface_t *hp_pdf_render (HpPdf *self, guint number, double *scale, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpPdf, hp_pdf_free)
