#pragma once

#include "hp-reading.h"

/* Of two grids in one place, the later verdict holds. */
typedef enum
{
  HP_GRID_OTHER, /* a calendar, a Sudoku, a word search or a table of figures */
  HP_GRID_UNREADABLE,
  HP_GRID_PART,
  HP_GRID_WITHOUT_REPEATS,
  HP_GRID_BOARD,
} HpVerdictOnGrid;

/* @n_unread: how many cells show neither a number nor paint.
 * @is_part: whether there is evidence that the grid is cut off or covered. */

/* Before the numbers are read: whether that is worth doing. */
gboolean hp_grid_may_be_board (const HpReading *reading, int n_unread);
HpVerdictOnGrid hp_judge_grid (const HpReading *reading, int n_unread, gboolean is_part);
