#pragma once

#include "hp-state.h"

/* The state's part that keeps the unpainted cells connected. */

/* Returns: how many old nodes a board of @n_cells can need. */
gsize hp_forest_count_old_nodes (int n_cells);

/* Returns: FALSE on a conflict with the given marks. */
gboolean hp_forest_init (HpState *state);

/* Links new paint until that shows cells which would close a wall, and keeps those. The state must be spread.
 * Returns: FALSE if the paint closes a wall. */
gboolean hp_forest_grow (HpState *state);
/* Links an open slot as if it were painted, until the next rewind, unless that closes a wall.
 * Returns: 0, or the length of that wall, which is then in the state's causes. */
int hp_forest_try (HpState *state, int slot);
/* Whether painting @slot would close a wall. The state must be propagated. */
gboolean hp_forest_closes_wall (const HpState *state, int slot);
void hp_forest_rewind (HpState *state, int n_old_nodes);

/* Fills @wall with the painted slots that join two nodes of one tree. Returns: how many there are. */
int hp_forest_find_wall (const HpState *state, int from, int to, HpSlot *wall);
