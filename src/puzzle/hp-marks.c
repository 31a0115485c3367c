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

/* Gives the unpainted cells that can be reached from @start its number, from 1. Returns: how many there are. */
static int
flood (const HpBoard *board, const guint8 *marks, int start, int *regions, int *queue)
{
  int size = 0;

  regions[start] = start + 1;
  queue[size++] = start;
  for (int next = 0; next < size; next++)
    {
      int neighbours[4];
      int count = hp_board_get_neighbours (board, queue[next], neighbours);

      for (int i = 0; i < count; i++)
        if (regions[neighbours[i]] == 0 && marks[neighbours[i]] != HP_MARK_PAINTED)
          {
            regions[neighbours[i]] = start + 1;
            queue[size++] = neighbours[i];
          }
    }
  return size;
}

/* All but the largest region count as cut off. */
static void
find_cut_off (const HpBoard *board, const guint8 *marks, HpBreach *first, guint8 *broken)
{
  int n_cells = hp_board_count_cells (board);
  g_autofree int *regions = g_new0 (int, (guint) n_cells);
  g_autofree int *queue = g_new (int, (guint) n_cells);
  int largest = 0;
  int largest_size = 0;

  for (int cell = 0; cell < n_cells; cell++)
    {
      int size = regions[cell] == 0 && marks[cell] != HP_MARK_PAINTED ? flood (board, marks, cell, regions, queue) : 0;

      if (size > largest_size)
        {
          largest = cell;
          largest_size = size;
        }
    }
  for (int cell = 0; cell < n_cells; cell++)
    if (regions[cell] != 0 && regions[cell] != largest + 1)
      note (first, (HpBreach){ HP_BREACH_SPLIT, cell, largest }, broken);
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
