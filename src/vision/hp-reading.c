#include "hp-reading.h"

#include <string.h>

HpReading *
hp_reading_new (const HpGrid *grid)
{
  HpReading *self = g_atomic_rc_box_alloc0 (sizeof (HpReading) + sizeof (HpReadCell) * grid->rows * grid->cols);

  self->grid = *grid;
  return self;
}

HpReading *
hp_reading_copy (const HpReading *self)
{
  HpReading *copy = hp_reading_new (&self->grid);

  memcpy (copy->cells, self->cells, sizeof (HpReadCell) * hp_reading_count_cells (self));
  return copy;
}

HpReading *
hp_reading_ref (const HpReading *self)
{
  return g_atomic_rc_box_acquire ((HpReading *) self);
}

void
hp_reading_unref (HpReading *self)
{
  g_atomic_rc_box_release (self);
}

int
hp_reading_count_flagged (const HpReading *self, HpCellFlags flags)
{
  int count = 0;

  for (int cell = 0; cell < hp_reading_count_cells (self); cell++)
    count += (self->cells[cell].flags & flags) != 0;
  return count;
}

HpBoard *
hp_reading_dup_board (const HpReading *self)
{
  HpBoard *board = hp_board_new (self->grid.rows, self->grid.cols, NULL);

  for (int cell = 0; cell < hp_reading_count_cells (self); cell++)
    board->values[cell] = self->cells[cell].value;
  return board;
}

guint8 *
hp_reading_dup_marks (const HpReading *self, HpCellFlags painted, HpCellFlags kept)
{
  guint8 *marks = g_malloc0 (hp_reading_count_cells (self));

  for (int cell = 0; cell < hp_reading_count_cells (self); cell++)
    if (self->cells[cell].flags & painted)
      marks[cell] = HP_MARK_PAINTED;
    else if (self->cells[cell].flags & kept)
      marks[cell] = HP_MARK_KEPT;
  return marks;
}

guint8 *
hp_reading_dup_painting (const HpReading *self)
{
  guint8 *painted = g_malloc (hp_reading_count_cells (self));

  for (int cell = 0; cell < hp_reading_count_cells (self); cell++)
    painted[cell] = (self->cells[cell].flags & HP_CELL_PAINTED) != 0;
  return painted;
}
