#pragma once

#include "hp-sheet.h"

/* The sheet's part that keeps the unpainted cells connected. */

/* Returns: how many old nodes a board of @n_cells can need. */
gsize hp_forest_count_old_nodes (int n_cells);

/* Returns: FALSE on a clash with the given marks. */
gboolean hp_forest_init (HpSheet *sheet);

/* Links new paint until that shows cells which would close a wall, and keeps those. The sheet must be spread.
 * Returns: FALSE if the paint closes a wall. */
gboolean hp_forest_grow (HpSheet *sheet);
/* Links an open slot as if it were painted, until the next rewind, unless that closes a wall.
 * Returns: 0, or the length of that wall, which is then in the sheet's causes. */
int hp_forest_try (HpSheet *sheet, int slot);
void hp_forest_rewind (HpSheet *sheet, int n_old_nodes);

/* Fills @wall with the painted slots that join two nodes of one tree. Returns: how many there are. */
int hp_forest_find_wall (const HpSheet *sheet, int from, int to, HpSlot *wall);
