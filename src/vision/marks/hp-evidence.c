#include "hp-evidence.h"

static gboolean
is_certain_paint (const HpReading *reading, const HpShades *shades, int cell)
{
  HpShadeKind kind = hp_shades_get (shades, shades->of_cell[cell])->kind;

  return reading->cells[cell].flags & HP_CELL_HIDDEN || kind == HP_SHADE_DARK || kind == HP_SHADE_FADED;
}

static void
examine_cell (const HpReading *reading, const HpShades *shades, int cell, HpEvidence *evidence)
{
  const HpReadCell *cells = reading->cells;
  const guint *shade_of = shades->of_cell;
  int rows = reading->grid.rows, cols = reading->grid.cols, row = cell / cols, col = cell % cols;
  gboolean touches = FALSE, is_beside_paint = FALSE, clashes = FALSE, is_needed = FALSE;

  /* Along its row, then down its column. */
  for (int i = 0; i < cols + rows; i++)
    {
      int other = i < cols ? row * cols + i : (i - cols) * cols + col;
      gboolean is_alike = shade_of[other] == shade_of[cell];

      if (other == cell)
        continue;
      if (ABS (i < cols ? i - col : i - cols - row) == 1)
        {
          touches |= is_alike || is_certain_paint (reading, shades, other);
          is_beside_paint |= !is_alike && cells[other].flags & HP_CELL_PAINTED;
        }
      if (cells[other].value == cells[cell].value)
        *(is_alike ? &clashes : &is_needed) = TRUE;
    }

  evidence->fitting += !touches && is_needed;
  evidence->touching += touches;
  evidence->beside_paint += is_beside_paint;
  evidence->clashing += clashes;
  evidence->hidden += (cells[cell].flags & HP_CELL_HIDDEN) != 0;
}

HpEvidence
hp_evidence_gather (const HpReading *reading, const HpShades *shades, guint index)
{
  HpEvidence evidence = { 0 };

  for (int cell = 0; cell < hp_reading_count_cells (reading); cell++)
    if (shades->of_cell[cell] == index)
      examine_cell (reading, shades, cell, &evidence);
  return evidence;
}

static gboolean
has_open_twin (const HpReading *reading, const HpShades *shades, int cell)
{
  int cols = reading->grid.cols;

  for (int i = 0; i < cols + reading->grid.rows; i++)
    {
      int other = i < cols ? cell - cell % cols + i : (i - cols) * cols + cell % cols;

      if (other != cell && reading->cells[other].value == reading->cells[cell].value
          && !is_certain_paint (reading, shades, other))
        return TRUE;
    }
  return FALSE;
}

gboolean
hp_shade_marks_repeats (const HpReading *reading, const HpShades *shades, guint index)
{
  for (int cell = 0; cell < hp_reading_count_cells (reading); cell++)
    if (!is_certain_paint (reading, shades, cell)
        && has_open_twin (reading, shades, cell) != (shades->of_cell[cell] == index))
      return FALSE;
  return TRUE;
}
