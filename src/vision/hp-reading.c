#include "hp-reading.h"

#include <math.h>
#include <string.h>

HpReading *
hp_reading_new (const HpGrid *grid)
{
  HpReading *self = g_atomic_rc_box_alloc0 (sizeof (HpReading) + sizeof (HpReadCell) * grid->rows * grid->cols);

  self->grid = *grid;
  return self;
}

static int
count_crossings (const HpReading *self)
{
  return (self->grid.rows + 1) * (self->grid.cols + 1);
}

HpReading *
hp_reading_copy (const HpReading *self)
{
  HpReading *copy = hp_reading_new (&self->grid);

  memcpy (copy->cells, self->cells, sizeof (HpReadCell) * hp_reading_count_cells (self));
  if (self->crossings != NULL)
    copy->crossings = g_memdup2 (self->crossings, sizeof (HpPoint) * count_crossings (self));
  return copy;
}

HpReading *
hp_reading_copy_to (const HpReading *self, const HpPoint *crossings)
{
  HpReading *copy = hp_reading_copy (self);
  HpPoint least = crossings[0], most = crossings[0];

  for (int i = 0; i < count_crossings (self); i++)
    {
      least = (HpPoint){ MIN (least.x, crossings[i].x), MIN (least.y, crossings[i].y) };
      most = (HpPoint){ MAX (most.x, crossings[i].x), MAX (most.y, crossings[i].y) };
    }
  copy->grid = (HpGrid){ least.x, least.y, most.x - least.x, most.y - least.y, self->grid.rows, self->grid.cols };
  g_free (copy->crossings);
  copy->crossings = g_memdup2 (crossings, sizeof (HpPoint) * count_crossings (self));
  return copy;
}

HpReading *
hp_reading_ref (const HpReading *self)
{
  return g_atomic_rc_box_acquire ((HpReading *) self);
}

static void
clear_reading (gpointer data)
{
  g_free (((HpReading *) data)->crossings);
}

void
hp_reading_unref (HpReading *self)
{
  g_atomic_rc_box_release_full (self, clear_reading);
}

gboolean
hp_reading_is_upright (const HpReading *self)
{
  return self->crossings == NULL;
}

static HpPoint
mix_points (HpPoint from, HpPoint to, double share)
{
  return (HpPoint){ from.x + share * (to.x - from.x), from.y + share * (to.y - from.y) };
}

HpPoint
hp_reading_locate (const HpReading *self, double row, double col)
{
  const HpGrid *grid = &self->grid;

  if (hp_reading_is_upright (self))
    return (HpPoint){ grid->x + col * grid->width / grid->cols, grid->y + row * grid->height / grid->rows };

  int top = CLAMP ((int) floor (row), 0, grid->rows - 1), left = CLAMP ((int) floor (col), 0, grid->cols - 1);
  const HpPoint *above = &self->crossings[top * (grid->cols + 1) + left], *below = above + grid->cols + 1;

  return mix_points (mix_points (above[0], above[1], col - left), mix_points (below[0], below[1], col - left),
                     row - top);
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
