#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

/* The pages of a TIFF, of which GdkPixbuf reads only the first. */
typedef struct _HpTiff HpTiff;

/* Returns: (transfer full) (nullable): NULL if @file is no TIFF with a page in it. */
HpTiff *hp_tiff_new (GBytes *file);
void hp_tiff_free (HpTiff *self);

/* Thumbnails do not count. */
guint hp_tiff_count_pages (HpTiff *self);

/* Goes to a page, counted from 1, and tells its size once its pixels are square, which a fax's are not. */
void hp_tiff_seek (HpTiff *self, guint page, gint64 *width, gint64 *height);
/* Returns: (transfer full): that page, with its "orientation" option; or NULL with libtiff's reason. */
GdkPixbuf *hp_tiff_decode (HpTiff *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpTiff, hp_tiff_free)
