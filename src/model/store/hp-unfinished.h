#pragma once

#include "hp-document.h"

/* The boards that a person has worked on and not solved, the latest first. They are kept in a pzprv3 file, which is
 * written after every move, and so outlive the program. Their pictures are not. */
#define HP_TYPE_UNFINISHED (hp_unfinished_get_type ())
G_DECLARE_FINAL_TYPE (HpUnfinished, hp_unfinished, HP, UNFINISHED, GObject)

/* Reads @file if it exists. It emits "failed" (GError) if it cannot be written.
 * Returns: (transfer full): the list, even with @error set; a file that cannot be read is then set aside. */
HpUnfinished *hp_unfinished_new (GFile *file, GError **error);

/* Returns: (transfer none): HpDocuments. */
GPtrArray *hp_unfinished_get_documents (HpUnfinished *self);
gboolean hp_unfinished_contains (HpUnfinished *self, HpDocument *document);

/* Puts @document first, or takes it off the list if it is solved or holds no work. */
void hp_unfinished_update (HpUnfinished *self, HpDocument *document);
/* A board that was read from the file counts as work whatever it holds, until it is solved or released. */
void hp_unfinished_release (HpUnfinished *self, HpDocument *document);
