#pragma once

#include "hp-document.h"

/* The boards that hold a person's work, the latest first. Each is saved after every move, in a worker thread, and a
 * save that fails is tried again.
 *
 * "error": why some work is not on disk, for as long as that is so.
 * It emits "loaded" (a GError or NULL) once the stored boards are on the list, and "changed" when the list is. */
#define HP_TYPE_UNFINISHED (hp_unfinished_get_type ())
G_DECLARE_FINAL_TYPE (HpUnfinished, hp_unfinished, HP, UNFINISHED, GObject)

/* Starts to load. */
HpUnfinished *hp_unfinished_new (const char *data_folder);

gboolean hp_unfinished_is_loading (HpUnfinished *self);
/* Returns: (transfer none): HpDocuments. */
GPtrArray *hp_unfinished_get_documents (HpUnfinished *self);
gboolean hp_unfinished_contains (HpUnfinished *self, HpDocument *document);
/* Returns: (transfer none) (nullable) */
const GError *hp_unfinished_get_error (HpUnfinished *self);

/* Gives a stored board its picture, in a moment. Pictures are too large to load for all boards. */
void hp_unfinished_load_picture (HpUnfinished *self, HpDocument *document);

/* Puts @document first, or takes it off the list if it holds no work. */
void hp_unfinished_update (HpUnfinished *self, HpDocument *document);
/* Takes it off whatever it holds, until it is updated again. */
void hp_unfinished_remove (HpUnfinished *self, HpDocument *document);

gboolean hp_unfinished_is_saved (HpUnfinished *self);
/* Tries now what has failed, and ends when nothing is left to try. */
void hp_unfinished_flush_async (HpUnfinished *self, GAsyncReadyCallback callback, gpointer user_data);
gboolean hp_unfinished_flush_finish (HpUnfinished *self, GAsyncResult *result, GError **error);
