#pragma once

#include "hp-board.h"

#include <gio/gio.h>

/* Questions about a board that a person has begun, or that may have been misread. Each call blocks for a bounded time,
 * and any thread may make it. */

/* Finds the most of a person's marks that one solution agrees with; paint counts for more than kept cells.
 * @marks: an HpMark a cell.
 * Returns: (transfer full): @marks with the others opened, or NULL if the board has no solution or on cancelling. */
guint8 *hp_find_sound_marks (const HpBoard *board, const guint8 *marks, GCancellable *cancellable);

typedef enum
{
  HP_HINT_PAINT,
  HP_HINT_KEEP,
  HP_HINT_TAKE_BACK, /* the mark on @cell rules out every solution */
  HP_HINT_SOLVED,
  HP_HINT_UNSOLVABLE,
} HpHintKind;

typedef struct
{
  HpHintKind kind;
  int cell;          /* -1 when solved or unsolvable */
  GArray *because;   /* of int */
  const char *title; /* translated */
  char *text;        /* translated */
} HpHint;

/* One next move from @marks, an HpMark a cell.
 * Returns: (transfer full): the hint, or NULL on cancelling. */
HpHint *hp_find_hint (const HpBoard *board, const guint8 *marks, GCancellable *cancellable);
void hp_hint_free (HpHint *self);

/* For a board with no solution: the few cells most likely misread, likeliest first.
 * @given: (nullable): as for hp_solve().
 * @confidence: (nullable): 0 to 1 for each cell, from the reader.
 * Returns: (transfer full): cells, as int; may be empty. */
GArray *hp_find_suspects (const HpBoard *board, const guint8 *given, const float *confidence,
                          GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpHint, hp_hint_free)
