#include "hp-table-labels.h"

gboolean
hp_cells_count (const guint16 *first, gssize step, int count)
{
  for (int i = 1; i < count; i++)
    if (first[i * step] != (*first == HP_ZERO ? i : *first == 1 ? i + 1 : count - i))
      return FALSE;
  return count > 0 && (*first == HP_ZERO || *first == 1 || *first == count);
}

static gboolean
is_header (const HpLine *line, const HpLine *below, int n_rows)
{
  gboolean starts_at_zero = line->cells[0] == HP_ZERO && line->count > 2;
  /* In a framed board, every row has a rule under it. */
  gboolean is_ruled_off =
      line->is_ruled && (line->indent != below->indent || (!below->is_ruled && n_rows != line->count));
  gboolean lacks_label = below->label != HP_NO_LABEL && (line->label == HP_NO_LABEL || below->label != line->label + 1);

  return hp_cells_count (line->cells, 1, line->count) && line->cells[0] != MAX (line->count, 2)
         && (starts_at_zero || is_ruled_off || lacks_label);
}

/* Whether @line names every column of @rows but the first, and leaves a corner above that. */
static gboolean
has_corner (const HpLine *line, const HpLine *rows, int n_rows)
{
  gboolean is_title = line->kind == HP_LINE_TITLE;
  gboolean is_square = n_rows == rows->count - 1;

  if (line->count == rows->count - 1)
    return hp_cells_count (line->cells, 1, line->count)
           || (is_title && (line->indent > rows->indent || (is_square && n_rows > 3 && line->n_numbers == 0)));
  return line->count == rows->count && line->count > 2 && hp_cells_count (line->cells + 1, 1, line->count - 1)
         && (is_title || line->cells[0] == HP_BLANK || (line->cells[0] == HP_ZERO && is_square));
}

static gboolean
has_row_numbers (const HpLine *above, const HpLine *rows, int n_rows)
{
  guint16 column[1 + HP_MAX_SIDE] = { 0 };

  for (int i = 0; i < n_rows; i++)
    column[i] = rows[i].cells[0];
  if (rows->is_bare || rows->label != HP_NO_LABEL || !hp_cells_count (column, 1, n_rows))
    return FALSE;
  if (*column == HP_ZERO && above->kind != HP_LINE_ROW)
    return n_rows > 1;
  return !above->is_bare && has_corner (above, rows, n_rows);
}

HpLabels
hp_labels_find (const HpLine *title, const HpLine *rows, int n_rows)
{
  if (n_rows > 1 && has_row_numbers (rows, rows + 1, n_rows - 1))
    return (HpLabels){ 1, 1 };

  int top = n_rows > 1 && is_header (rows, rows + 1, n_rows);
  return (HpLabels){ top, has_row_numbers (title, rows + top, n_rows - top) };
}
