#pragma once

#include "hp-sheet.h"

/* A local search for a solution. It proves nothing, but finds most solutions far sooner than clause learning does. */
typedef struct _HpWalk HpWalk;

/* In every call, @sheet must be propagated and on level 0. */
HpWalk *hp_walk_new (HpSheet *sheet);
void hp_walk_free (HpWalk *self);

/* Goes on for about @n_moves. Returns: (transfer none): an HpMark a slot if it has found a solution, else NULL. */
const guint8 *hp_walk_run (HpWalk *self, int n_moves);
