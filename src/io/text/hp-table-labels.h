#pragma once

#include "hp-line.h"

/* Rows and columns that only number the others. */

typedef struct
{
  int top;  /* 1 if the first row holds labels, else 0 */
  int left; /* likewise for the first column */
} HpLabels;

/* Labels count up, and something must set them apart, since a board's own numbers may count up too.
 * @title: the line above @rows. */
HpLabels hp_labels_find (const HpLine *title, const HpLine *rows, int n_rows);

/* Whether @count cells, from @first on and @step apart, count up from 0 or 1, or down to 1. */
gboolean hp_cells_count (const guint16 *first, gssize step, int count);
