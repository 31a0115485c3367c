#pragma once

#include <cairo.h>
#include <gio/gio.h>

/* A picture's file, which may have several pages if it is a TIFF. The messages give the cause, and leave naming the
 * file to the caller. */
typedef struct _HpPicture HpPicture;

HpPicture *hp_picture_open (GInputStream *input, GCancellable *cancellable, GError **error);
void hp_picture_free (HpPicture *self);

guint hp_picture_count_pages (HpPicture *self);

/* Judges the size before decoding, and turns the picture as a viewer would.
 * @page: from 1.
 * @scale: (out) (optional): the surface's pixels to one of the picture's own, which is 1 except for an SVG.
 * Returns: (transfer full): an RGB24 image surface, or NULL with a G_IO_ERROR. */
cairo_surface_t *hp_picture_render (HpPicture *self, guint page, double *scale, GError **error);

/* Reads the whole file of a picture or a PDF, up to the limit on its size.
 * Returns: (transfer full) */
GBytes *hp_picture_read_file (GInputStream *input, GCancellable *cancellable, GError **error);

/* Returns: the pixels to a unit at which a drawing of this size is fit for the reader. */
double hp_picture_choose_scale (double width, double height, double units_per_inch);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpPicture, hp_picture_free)
