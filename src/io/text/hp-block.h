#pragma once

#include "hp-fields.h"
#include "hp-scanner.h"

typedef struct
{
  guint line;
  int indent;
  int count;
  gboolean bare; /* @cells holds digits, which the other rows will show to be cells or one number */
  guint16 cells[HP_MAX_SIDE];
} HpRow;

/* Lines of numbers up to a blank one: a board, perhaps under its size. */
typedef struct
{
  int n_rows;
  HpRow rows[1 + HP_MAX_SIDE];
} HpBlock;

/* What a size line says: rows and columns, in either order. */
typedef struct
{
  guint line;
  int first;
  int second;
} HpSize;

/* Each of these leaves the cause of a failure in @scanner. */

/* Returns: whether the row could be a size line. */
gboolean hp_row_get_size (const HpRow *self, HpSize *size);
gboolean hp_size_check (const HpSize *self, const HpBoard *board, HpScanner *scanner);

gboolean hp_block_read (HpBlock *self, HpScanner *scanner);
/* Returns: (transfer full) */
HpBoard *hp_block_to_board (const HpBlock *self, HpScanner *scanner);

/* Fails with the message for a row of @count cells, under rows of @expected. */
gboolean hp_refuse_ragged_row (HpScanner *scanner, guint line, int count, int expected);
