#include "hp-marks.h"

static void
note (HpBreach *first, HpBreach breach, guint8 *broken)
{
  if (first->kind == HP_BREACH_NONE)
    *first = breach;
  broken[breach.cell] = TRUE;
}

static void
find_pairs (const HpBoard *board, const guint8 *marks, int cell, HpBreach *first, guint8 *broken)
{
  int neighbours[4];
  int count = hp_board_get_neighbours (board, cell, neighbours);

  for (int i = 0; marks[cell] == HP_MARK_PAINTED && i < count; i++)
    if (marks[neighbours[i]] == HP_MARK_PAINTED)
      note (first, (HpBreach){ HP_BREACH_TOUCHING, cell, neighbours[i] }, broken);

  for (int i = 0; marks[cell] == HP_MARK_KEPT && i < board->cols + board->rows; i++)
    {
      int other =
          i < board->cols ? cell - cell % board->cols + i : (i - board->cols) * board->cols + cell % board->cols;

      if (marks[other] == HP_MARK_KEPT && hp_board_are_twins (board, cell, other))
        note (first, (HpBreach){ HP_BREACH_REPEAT, cell, other }, broken);
    }
}

/* All but the largest region count as cut off. */
static void
find_cut_off (const HpBoard *board, const guint8 *marks, HpBreach *first, guint8 *broken)
{
  int n_cells = hp_board_count_cells (board);
  g_autofree guint8 *closed = g_malloc0 ((guint) n_cells);
  g_autofree int *reached = g_new (int, (guint) n_cells); /* region after region */
  int n_reached = 0, largest = 0, largest_size = 0;

  for (int cell = 0; cell < n_cells; cell++)
    closed[cell] = marks[cell] == HP_MARK_PAINTED;
  for (int cell = 0; cell < n_cells; cell++)
    {
      int size = closed[cell] ? 0 : hp_board_flood (board, cell, closed, reached + n_reached);

      if (size > largest_size)
        {
          largest = n_reached;
          largest_size = size;
        }
      n_reached += size;
    }
  for (int i = 0; i < n_reached; i++)
    if (i < largest || i >= largest + largest_size)
      note (first, (HpBreach){ HP_BREACH_SPLIT, reached[i], reached[largest] }, broken);
}

HpBreach
hp_marks_find_breaches (const HpBoard *board, const guint8 *marks, guint8 *broken)
{
  g_autofree guint8 *found = g_malloc0 ((guint) hp_board_count_cells (board));
  HpBreach first = { HP_BREACH_NONE };

  for (int cell = 0; cell < hp_board_count_cells (board); cell++)
    find_pairs (board, marks, cell, &first, found);
  find_cut_off (board, marks, &first, found);
  if (broken != NULL)
    memcpy (broken, found, (guint) hp_board_count_cells (board));
  return first;
}

guint8 *
hp_painting_dup_breaches (const HpBoard *board, const guint8 *painted)
{
  g_autofree guint8 *marks = g_malloc0 ((guint) hp_board_count_cells (board));
  guint8 *broken = g_malloc ((guint) hp_board_count_cells (board));

  for (int cell = 0; cell < hp_board_count_cells (board); cell++)
    marks[cell] = painted[cell] ? HP_MARK_PAINTED : HP_MARK_KEPT;
  hp_marks_find_breaches (board, marks, broken);
  return broken;
}
