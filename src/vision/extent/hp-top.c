#include "hp-top.h"

#include "hp-labels.h"
#include "hp-lines.h"
#include "hp-median.h"

static const struct
{
  int ridge;      /* of 255; fainter lines are no evidence */
  double line;    /* the share of the usual contrast that a line keeps, even beside GNOME Hitori's paint */
  double heights; /* the ratio between the numbers of one board; rejects small print beside it */
  double shapes;  /* the distance between two drawings of one number; rejects words and icons */
  int plain;      /* of 255: from the board's fill to that of an empty cell */
  int paint;      /* likewise; rejects buttons */
} limits = { 14, 0.25, 1.6, 0.36, 16, 64 };

HpTop
hp_top_look_at (const HpReadContext *context, const HpMesh *mesh, int turns, int ridge)
{
  HpTop self = { context, mesh, turns % 4, (int) (limits.line * ridge) };

  for (int col = 1; ridge >= limits.ridge && col < mesh->cols; col += 1 + mesh->cols / 12)
    {
      int count = 0, rows = MIN (mesh->rows - 1, 3);

      for (int row = 1; row <= rows; row++)
        count += hp_line_probe (&context->picture, mesh, row, col).contrast >= self.least;
      if (2 * count > rows)
        self.lines[self.n_lines++] = col;
    }
  self.n_lines *= 4 * self.n_lines >= MIN (mesh->cols, 8);
  return self;
}

gboolean
hp_top_is_ruled (const HpTop *self, int row, gboolean is_strict)
{
  int count = 0;

  for (int i = 0; i < self->n_lines; i++)
    {
      HpLineStrength line = hp_line_probe (&self->context->picture, self->mesh, row, self->lines[i]);

      count += is_strict ? line.ridge >= 2 * self->least : line.contrast >= self->least;
    }
  return count > (is_strict ? 0.75 : 0.5) * self->n_lines;
}

double
hp_top_measure_room (const HpTop *self)
{
  const HpImage *picture = &self->context->picture;
  double room = HP_MAX_SIDE;

  for (int col = 0; col <= self->mesh->cols; col++)
    {
      HpPoint at = *hp_mesh_at (self->mesh, 0, col), inner = *hp_mesh_at (self->mesh, 1, col);
      double dx = at.x - inner.x, dy = at.y - inner.y;

      if (fabs (dx) > fabs (dy))
        room = MIN (room, ((dx > 0 ? picture->width : 0) - at.x) / dx);
      else if (dy != 0)
        room = MIN (room, ((dy > 0 ? picture->height : 0) - at.y) / dy);
    }
  return room;
}

/* Returns: (transfer container): the cells, upright and in reading order. */
static const HpCellImage **
cut_rows (const HpTop *self, int first, int count)
{
  g_autoptr (HpMesh) strip = hp_mesh_dup_part (self->mesh, first, 0, count, self->mesh->cols);

  for (int i = self->turns; i % 4 != 0; i++)
    hp_mesh_turn (strip);
  return hp_cells_cut (&self->context->picture, strip, FALSE, self->context->cells);
}

static gboolean
are_as_high (const HpCellImage *a, const HpCellImage *b)
{
  return hp_cell_image_shows_number (a) && hp_cell_image_shows_number (b)
         && MAX (a->height, b->height) < limits.heights * MIN (a->height, b->height);
}

HpRow
hp_top_look_at_row (const HpTop *self, int row)
{
  int cols = self->mesh->cols, first = MAX (row + 1, 0), n_rows = MIN (self->mesh->rows - first, cols > 5 ? 2 : 3);
  g_autofree const HpCellImage **cells = cut_rows (self, row, 1);
  HpRow seen = { 0 };
  int n_cluttered = 0;

  for (int col = 0; col < cols; col++)
    n_cluttered += cells[col]->glyph != NULL && cells[col]->is_cluttered;
  /* Text is not worth comparing. */
  if (3 * n_cluttered > 2 * cols)
    return seen;

  g_autofree const HpCellImage **inner = cut_rows (self, first, n_rows);
  int fills[256] = { 0 }, n_fills = 0;

  for (int i = 0; i < n_rows * cols; i++)
    if (hp_cell_image_shows_number (inner[i]))
      fills[inner[i]->fill]++, n_fills++;
  for (int col = 0, plain = hp_median_of_counts (fills, n_fills); col < cols; col++)
    {
      gboolean is_glyph = FALSE, is_number = FALSE;

      for (int i = 0; i < n_rows * cols && !is_number; i++)
        if (are_as_high (cells[col], inner[i]))
          {
            is_glyph = TRUE;
            is_number = hp_shape_get_distance (&cells[col]->glyph->shape, &inner[i]->glyph->shape) < limits.shapes;
          }
      seen.n_glyphs += is_glyph;
      seen.n_numbers += is_number;
      seen.n_empty += cells[col]->glyph == NULL && ABS (cells[col]->fill - plain) <= limits.plain;
      seen.n_filled += !hp_cell_image_shows_number (cells[col]) && ABS (cells[col]->fill - plain) > limits.paint;
    }
  return seen;
}

gboolean
hp_top_has_numbers (const HpTop *self, int row)
{
  HpRow seen = hp_top_look_at_row (self, row);

  /* Paint may hide every other number. */
  if (seen.n_numbers < MAX (self->mesh->cols / (self->mesh->rows < self->mesh->cols && self->n_lines == 0 ? 3 : 2), 2)
      && (seen.n_numbers == 0 || 4 * (seen.n_numbers + seen.n_filled) < 3 * self->mesh->cols))
    return FALSE;

  g_autofree const HpCellImage **cells = cut_rows (self, row, 1);
  return !hp_strip_counts (cells, self->mesh->cols, self->context->ocr_cache);
}

gboolean
hp_top_goes_on_in_part (const HpTop *self)
{
  if (self->n_lines == 0 || hp_top_measure_room (self) < 1)
    return FALSE;
  for (int col = 1; col < self->mesh->cols; col++)
    {
      HpLineStrength line = hp_line_probe (&self->context->picture, self->mesh, -1, col);

      if (MIN (line.ridge, line.contrast) >= 2 * self->least)
        return hp_top_look_at_row (self, -1).n_numbers >= 2;
    }
  return FALSE;
}
