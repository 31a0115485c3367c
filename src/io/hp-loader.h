#pragma once

#include "hp-reader.h"

#include <gio/gio.h>

typedef struct
{
  HpBoard *board;
  guint8 *given;            /* (nullable): an HpMark a cell, with the hidden numbers as HP_MARK_PAINTED */
  cairo_surface_t *picture; /* NULL for text */
  HpReading *reading;       /* NULL for text */
} HpPuzzle;

void hp_puzzle_free (HpPuzzle *self);

/* The way in for files, pipes and pasted data: text or a picture, told by content. One thread at a time. */
typedef struct _HpLoader HpLoader;

/* Reads nothing yet.
 * @source: what messages call the input. */
HpLoader *hp_loader_new (GInputStream *input, const char *source, HpReader *reader);
void hp_loader_free (HpLoader *self);

/* An input with no board is an error, and an error is the end. Its message names the source.
 * Returns: (transfer full): the next puzzle; or NULL, at the end or with @error set. */
HpPuzzle *hp_loader_next (HpLoader *self, GCancellable *cancellable, GError **error);

/* Returns: (transfer none) (nullable): the picture, once it is loaded, even if it shows no board. */
cairo_surface_t *hp_loader_get_picture (HpLoader *self);

/* For a caller that takes pictures only, and refuses text. The message leaves naming the input to it.
 * Returns: (transfer full): the puzzle, or NULL with @error set. */
HpPuzzle *hp_load_picture (GInputStream *input, HpReader *reader, GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpPuzzle, hp_puzzle_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpLoader, hp_loader_free)
