#pragma once

#include "hp-line.h"

/* The rows of one board as they were written, labels and all. */
typedef struct
{
  HpLine title; /* the last line of words above */
  int n_rows;
  HpLine rows[1 + HP_MAX_SIDE];
} HpBlock;

/* Returns: how many cells a row has. */
int hp_block_get_width (const HpBlock *self);

/* @below: the line that ends the block.
 * @is_sized: whether a size line says that the rows are the board as they stand, which settles every doubt.
 * Returns: (transfer full): the board without its labels, or NULL with the cause in @scanner. */
HpBoard *hp_block_to_board (const HpBlock *self, const HpLine *below, gboolean is_sized, HpScanner *scanner);

int hp_find_largest_number (const HpBoard *board);
