#include "hp-reading.h"

#include <string.h>

/* Both bring a cell in doubt under 0.5, the least that any other has. */
#define UNRECOGNISED_CONFIDENCE 0.45F
#define AMBIGUOUS_CONFIDENCE 0.2F

HpReading *
hp_reading_new (const HpGrid *grid)
{
  HpReading *self = g_atomic_rc_box_alloc0 (sizeof (HpReading) + sizeof (HpReadCell) * grid->rows * grid->cols);

  self->grid = *grid;
  return self;
}

static HpPoint *
dup_crossings (const HpReading *self, const HpPoint *crossings)
{
  return g_memdup2 (crossings, sizeof (HpPoint) * (self->grid.rows + 1) * (self->grid.cols + 1));
}

static HpMesh
get_mesh (const HpReading *self)
{
  return (HpMesh){ self->grid.rows, self->grid.cols, self->crossings };
}

HpReading *
hp_reading_copy (const HpReading *self)
{
  HpReading *copy = hp_reading_new (&self->grid);

  memcpy (copy->cells, self->cells, sizeof (HpReadCell) * hp_reading_count_cells (self));
  copy->crossings = dup_crossings (self, self->crossings);
  return copy;
}

HpReading *
hp_reading_copy_to (const HpReading *self, const HpPoint *crossings)
{
  HpReading *copy = hp_reading_copy (self);

  g_free (copy->crossings);
  copy->crossings = dup_crossings (self, crossings);

  HpMesh mesh = get_mesh (copy);

  copy->grid = hp_mesh_get_box (&mesh);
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

HpPoint
hp_reading_locate (const HpReading *self, double row, double col)
{
  HpMesh mesh = get_mesh (self);

  return hp_reading_is_upright (self) ? hp_grid_locate (&self->grid, row, col) : hp_mesh_locate (&mesh, row, col);
}

int
hp_reading_count_flagged (const HpReading *self, HpCellFlags flags)
{
  int count = 0;

  for (int cell = 0; cell < hp_reading_count_cells (self); cell++)
    count += (self->cells[cell].flags & flags) != 0;
  return count;
}

/* Whether @part agrees with @whole when its first cell lies on that one. */
static gboolean
agrees_at (const HpReading *part, const HpReading *whole, int top, int left)
{
  int lead = 0;

  for (int i = 0; i < hp_reading_count_cells (part); i++)
    {
      const HpReadCell *cell = &part->cells[i];
      const HpReadCell *other =
          &whole->cells[(top + i / part->grid.cols) * whole->grid.cols + left + i % part->grid.cols];
      guint flags = cell->flags | other->flags;

      if (flags & HP_CELL_PAINTED)
        continue;
      if (cell->value != other->value && !(flags & HP_CELL_AMBIGUOUS))
        return FALSE;
      lead += cell->value == other->value ? 1 : -1;
    }
  return lead >= 0;
}

gboolean
hp_readings_show_one_board (const HpReading *reading, const HpReading *other)
{
  return reading->grid.rows == other->grid.rows && reading->grid.cols == other->grid.cols
         && agrees_at (reading, other, 0, 0);
}

gboolean
hp_reading_is_part_of (const HpReading *part, const HpReading *whole)
{
  for (int top = 0; top + part->grid.rows <= whole->grid.rows; top++)
    for (int left = 0; left + part->grid.cols <= whole->grid.cols; left++)
      if (agrees_at (part, whole, top, left))
        return hp_reading_count_cells (part) < hp_reading_count_cells (whole);
  return FALSE;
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

void
hp_reading_discount_doubts (HpReading *self)
{
  for (int i = 0; i < hp_reading_count_cells (self); i++)
    {
      HpReadCell *cell = &self->cells[i];

      if (cell->flags & HP_CELL_UNCERTAIN)
        cell->confidence *= cell->flags & HP_CELL_AMBIGUOUS ? AMBIGUOUS_CONFIDENCE : UNRECOGNISED_CONFIDENCE;
    }
}
