#pragma once

#include "hp-line.h"

/* The rows of one board as they were written, labels and all. */
typedef struct
{
  HpLine title; /* the line of words just above, or a blank one */
  int n_rows;
  HpLine rows[1 + HP_MAX_SIDE];
} HpBlock;

/* Whether each character is a cell, rather than each line the one number of its row. */
gboolean hp_block_has_digit_rows (const HpBlock *self);

/* @is_sized: whether a size line says that the rows are the board as they stand, which settles every doubt.
 * Returns: (transfer full): the board without its labels, or NULL with the cause in @scanner. */
HpBoard *hp_block_to_board (const HpBlock *self, gboolean is_sized, HpScanner *scanner);
