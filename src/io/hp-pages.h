#pragma once

#include "hp-puzzle.h"
#include "hp-reader.h"

#include <gio/gio.h>

/* The boards on the pages of a PDF or a picture. The messages leave naming the file to the
 * caller. */
typedef struct _HpPages HpPages;

/* As hp-loader.h describes them. Any may be zero. */
typedef struct
{
  void (*progress) (guint page, guint n_pages, gpointer user_data);
  gpointer progress_data;
  gsize budget;
} HpPagesOptions;

HpPages *hp_pages_load (GInputStream *input, gboolean is_pdf, GCancellable *cancellable, GError **error);
void hp_pages_free (HpPages *self);

/* Returns: (transfer full): the next puzzle; or NULL, at the end or with @error set. */
HpPuzzle *hp_pages_next (HpPages *self, HpReader *reader, const HpPagesOptions *options, GCancellable *cancellable,
                         GError **error);

/* Returns: (transfer none) (nullable): the first page, once it has been read. */
cairo_surface_t *hp_pages_get_first (HpPages *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpPages, hp_pages_free)
