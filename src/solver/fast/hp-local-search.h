#pragma once

#include "search/hp-state.h"

/* A local search for a solution. It proves nothing, but finds most solutions far sooner than clause learning does. */
typedef struct _HpLocalSearch HpLocalSearch;

/* In every call, @state must be propagated and on level 0. */
HpLocalSearch *hp_local_search_new (HpState *state);
void hp_local_search_free (HpLocalSearch *self);

/* Goes on for about @n_moves. Returns: (transfer none): an HpMark a slot if it has found a solution, else NULL. */
const guint8 *hp_local_search_run (HpLocalSearch *self, int n_moves);
