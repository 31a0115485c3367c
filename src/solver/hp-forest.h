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
void hp_forest_rewind (HpSheet *sheet, int n_old_nodes);

/* Fills @wall with the painted slots that join two nodes of one tree. Returns: how many there are. */
int hp_forest_find_wall (const HpSheet *sheet, int from, int to, HpSlot *wall);
