#include "hp-board.h"

#include <string.h>

HpBoard *
hp_board_new (int rows, int cols, const guint16 *values)
{
  g_return_val_if_fail (rows >= 1 && rows <= HP_MAX_SIDE, NULL);
  g_return_val_if_fail (cols >= 1 && cols <= HP_MAX_SIDE, NULL);

  gsize size = sizeof (guint16) * rows * cols;
  HpBoard *self = g_atomic_rc_box_alloc0 (sizeof (HpBoard) + size);

  self->rows = rows;
  self->cols = cols;
  if (values != NULL)
    memcpy (self->values, values, size);
  return self;
}

HpBoard *
hp_board_ref (const HpBoard *self)
{
  return g_atomic_rc_box_acquire ((HpBoard *) self);
}

void
hp_board_unref (HpBoard *self)
{
  g_atomic_rc_box_release (self);
}

gboolean
hp_board_equal (const HpBoard *self, const HpBoard *other)
{
  return self->rows == other->rows && self->cols == other->cols
         && memcmp (self->values, other->values, sizeof (guint16) * hp_board_count_cells (self)) == 0;
}

int
hp_board_get_neighbours (const HpBoard *self, int cell, int neighbours[4])
{
  int row = cell / self->cols;
  int col = cell % self->cols;
  int count = 0;

  if (row > 0)
    neighbours[count++] = cell - self->cols;
  if (col > 0)
    neighbours[count++] = cell - 1;
  if (col < self->cols - 1)
    neighbours[count++] = cell + 1;
  if (row < self->rows - 1)
    neighbours[count++] = cell + self->cols;
  return count;
}

gboolean
hp_board_are_twins (const HpBoard *self, int cell, int other)
{
  return self->values[cell] == self->values[other] && self->values[cell] != HP_BLANK && cell != other
         && (cell / self->cols == other / self->cols || cell % self->cols == other % self->cols);
}

gboolean
hp_board_is_repeated (const HpBoard *self, int cell)
{
  int row = cell / self->cols;
  int col = cell % self->cols;

  for (int other = 0; other < self->cols; other++)
    if (hp_board_are_twins (self, cell, row * self->cols + other))
      return TRUE;
  for (int other = 0; other < self->rows; other++)
    if (hp_board_are_twins (self, cell, other * self->cols + col))
      return TRUE;
  return FALSE;
}

int
hp_board_flood (const HpBoard *self, int start, guint8 *closed, int *reached)
{
  int size = 1;

  closed[start] = TRUE;
  reached[0] = start;
  for (int next = 0; next < size; next++)
    {
      int neighbours[4];
      int count = hp_board_get_neighbours (self, reached[next], neighbours);

      for (int i = 0; i < count; i++)
        if (!closed[neighbours[i]])
          {
            closed[neighbours[i]] = TRUE;
            reached[size++] = neighbours[i];
          }
    }
  return size;
}
