#pragma once

#include "hp-puzzle.h"
#include "hp-reader.h"

#include <gio/gio.h>

/* The way in for files, pipes and pasted data: text, a picture or a PDF, told by content. One thread at a time. */
typedef struct _HpLoader HpLoader;

/* Reads nothing yet.
 * @source: what messages call the input. */
HpLoader *hp_loader_new (GInputStream *input, const char *source, HpReader *reader);
/* The same for a caller that refuses text. The messages leave naming the input to it. */
HpLoader *hp_loader_new_for_pictures (GInputStream *input, HpReader *reader);
void hp_loader_free (HpLoader *self);

/* Called within hp_loader_next(), before each page of a PDF is read. @page: from 1. */
typedef void (*HpLoaderProgressFunc) (guint page, guint n_pages, gpointer user_data);
void hp_loader_set_progress_func (HpLoader *self, HpLoaderProgressFunc func, gpointer user_data);

/* For a caller that keeps the puzzles. Those of several pages, or of one that is too large, then get only their own
 * part of the page, shrunk so that all together have about @n_pixels at most. Their readings are moved to match. */
void hp_loader_set_picture_budget (HpLoader *self, gsize n_pixels);

/* An input with no board is an error, and an error is the end. Its message names the source. Pages with no
 * board are passed over; a board that is seen but not read is told of in an error that follows the last puzzle.
 * Returns: (transfer full): the next puzzle; or NULL, at the end or with @error set. */
HpPuzzle *hp_loader_next (HpLoader *self, GCancellable *cancellable, GError **error);

/* Returns: (transfer none) (nullable): the picture or first page, once it is loaded, even if it shows no board. */
cairo_surface_t *hp_loader_get_picture (HpLoader *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpLoader, hp_loader_free)
