#include "hp-rules.h"

#include <glib/gi18n.h>

static HpBreach
find_repeat (const HpBoard *board, const guint8 *painted)
{
  int n_cells = hp_board_count_cells (board);

  for (int cell = 0; cell < n_cells; cell++)
    {
      int row_end = (cell / board->cols + 1) * board->cols;

      if (painted[cell] || board->values[cell] == HP_BLANK)
        continue;
      for (int other = cell + 1; other < row_end; other++)
        if (board->values[other] == board->values[cell] && !painted[other])
          return (HpBreach){ HP_BREACH_REPEAT, cell, other };
      for (int other = cell + board->cols; other < n_cells; other += board->cols)
        if (board->values[other] == board->values[cell] && !painted[other])
          return (HpBreach){ HP_BREACH_REPEAT, cell, other };
    }
  return (HpBreach){ HP_BREACH_NONE };
}

static HpBreach
find_touching (const HpBoard *board, const guint8 *painted)
{
  for (int cell = 0; cell < hp_board_count_cells (board); cell++)
    {
      int neighbours[4];
      int count = painted[cell] ? hp_board_get_neighbours (board, cell, neighbours) : 0;

      for (int i = 0; i < count; i++)
        if (painted[neighbours[i]])
          return (HpBreach){ HP_BREACH_TOUCHING, cell, neighbours[i] };
    }
  return (HpBreach){ HP_BREACH_NONE };
}

static HpBreach
find_split (const HpBoard *board, const guint8 *painted)
{
  int n_cells = hp_board_count_cells (board);
  g_autofree guint8 *closed = g_memdup2 (painted, (guint) n_cells);
  g_autofree int *reached = g_new (int, (guint) n_cells);
  int first = 0;

  while (first < n_cells && painted[first])
    first++;
  if (first == n_cells)
    return (HpBreach){ HP_BREACH_NONE };

  hp_board_flood (board, first, closed, reached);
  for (int cell = 0; cell < n_cells; cell++)
    if (!closed[cell])
      return (HpBreach){ HP_BREACH_SPLIT, first, cell };
  return (HpBreach){ HP_BREACH_NONE };
}

gboolean
hp_rules_are_met (const HpBoard *board, const guint8 *painted, HpBreach *breach)
{
  HpBreach found = find_repeat (board, painted);

  if (found.kind == HP_BREACH_NONE)
    found = find_touching (board, painted);
  if (found.kind == HP_BREACH_NONE)
    found = find_split (board, painted);
  if (breach != NULL)
    *breach = found;
  return found.kind == HP_BREACH_NONE;
}

char *
hp_breach_describe (const HpBreach *self, const HpBoard *board)
{
  int row = self->cell / board->cols + 1;
  int col = self->cell % board->cols + 1;
  int other_row = self->other / board->cols + 1;
  int other_col = self->other % board->cols + 1;

  switch (self->kind)
    {
    case HP_BREACH_REPEAT:
      return g_strdup_printf (_ ("Row %d, column %d and row %d, column %d keep the same number"), row, col, other_row,
                              other_col);
    case HP_BREACH_TOUCHING:
      return g_strdup_printf (_ ("Row %d, column %d and row %d, column %d are painted and touch"), row, col, other_row,
                              other_col);
    case HP_BREACH_SPLIT:
      return g_strdup_printf (_ ("Paint cuts row %d, column %d off from row %d, column %d"), row, col, other_row,
                              other_col);
    case HP_BREACH_NONE:
    default:
      g_return_val_if_reached (NULL);
    }
}
