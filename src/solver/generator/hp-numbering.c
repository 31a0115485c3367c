#include "hp-numbering.h"

#include <string.h>

#define MOST_EVICTIONS 1000 /* for one cell */

G_STATIC_ASSERT (HP_GENERATOR_MAX_SIDE < 63);

static inline guint64
get_bit (int number)
{
  return G_GUINT64_CONSTANT (1) << number;
}

void
hp_numbering_init (HpNumbering *self, HpBoard *board, HpRandom *random)
{
  self->board = board;
  self->random = random;
  self->all = get_bit (MAX (board->rows, board->cols) + 1) - 2;
  memset (self->in_row, 0, sizeof self->in_row);
  memset (self->in_column, 0, sizeof self->in_column);
  memset (self->fixed, FALSE, hp_board_count_cells (board));
  memset (board->values, HP_BLANK, hp_board_count_cells (board) * sizeof *board->values);
}

static void
put (HpNumbering *self, int row, int col, int number)
{
  self->board->values[row * self->board->cols + col] = number;
  self->in_row[row] |= get_bit (number);
  self->in_column[col] |= get_bit (number);
}

gboolean
hp_numbering_add_twins (HpNumbering *self, const int *cells, int count)
{
  int cols = self->board->cols;
  guint64 unused = self->all;
  int number;

  for (int i = 0; i < count; i++)
    unused &= ~(self->in_row[cells[i] / cols] | self->in_column[cells[i] % cols]);
  if (unused == 0)
    return FALSE;

  number = hp_random_pick_bit (self->random, unused);
  for (int i = 0; i < count; i++)
    {
      put (self, cells[i] / cols, cells[i] % cols, number);
      self->fixed[cells[i]] = TRUE;
    }
  return TRUE;
}

/* Where every number is in use, the cell takes one that only one of its lines has, and the cell that had it goes on
 * looking. Neither line is full, so there always is such a number. */
static gboolean
number_cell (HpNumbering *self, int row, int col)
{
  const guint16 *values = self->board->values;
  int cols = self->board->cols;

  for (int i = 0; i < MOST_EVICTIONS; i++)
    {
      guint64 unused = self->all & ~(self->in_row[row] | self->in_column[col]);
      int number = hp_random_pick_bit (self->random, unused != 0 ? unused : self->in_row[row] ^ self->in_column[col]);
      gboolean in_row = (self->in_row[row] & get_bit (number)) != 0;
      int other_row = in_row ? row : 0;
      int other_col = in_row ? 0 : col;

      if (unused != 0)
        {
          put (self, row, col, number);
          return TRUE;
        }

      while (values[other_row * cols + other_col] != number)
        {
          other_row += !in_row;
          other_col += in_row;
        }
      if (self->fixed[other_row * cols + other_col])
        continue;
      self->board->values[other_row * cols + other_col] = HP_BLANK;
      self->in_row[other_row] &= ~get_bit (number);
      self->in_column[other_col] &= ~get_bit (number);
      put (self, row, col, number);
      row = other_row;
      col = other_col;
    }
  return FALSE;
}

gboolean
hp_numbering_fill (HpNumbering *self, const guint8 *skipped)
{
  const HpBoard *board = self->board;

  for (int row = 0, cell = 0; row < board->rows; row++)
    for (int col = 0; col < board->cols; col++, cell++)
      if (!self->fixed[cell] && (skipped == NULL || !skipped[cell]) && !number_cell (self, row, col))
        return FALSE;
  return TRUE;
}
