/* Numbers repeat on one colour of a chequerboard only. No two cells that could be painted then share an edge, so the
 * local patterns have no hold and everything turns on connection. */

#include "hp-grade.h"
#include "hp-makers.h"
#include "hp-numbering.h"

/* Groups @cell with up to @size - 1 blank cells of its colour in its row or column. */
static gboolean
add_group (HpNumbering *numbering, int cell, int size)
{
  const HpBoard *board = numbering->board;
  gboolean in_row = hp_random_below (numbering->random, 2);
  int length = in_row ? board->cols : board->rows;
  int step = in_row ? 1 : board->cols;
  int place = in_row ? cell % board->cols : cell / board->cols;
  int first = cell - place * step;
  int cells[3] = { cell };
  int count = 1;
  guint64 places = 0;

  for (int other = place % 2; other < length; other += 2)
    places |= (guint64) (other != place && board->values[first + other * step] == HP_BLANK) << other;
  while (count < size && places != 0)
    {
      int other = hp_random_pick_bit (numbering->random, places);

      places &= ~(G_GUINT64_CONSTANT (1) << other);
      cells[count++] = first + other * step;
    }
  return count == 1 || hp_numbering_add_twins (numbering, cells, count);
}

/* More triples force more paint. At about three in four, half the boards have no solution, and those are the hardest.
 * Their cost grows so steeply with size that larger boards keep below it, to be solved in seconds and not hours. */
static int
get_triples_percent (const HpBoard *board)
{
  return MIN (75, 40 + 1120 / (board->rows + board->cols));
}

/* The rest of `fast` uses floating point, and so must have no say in which boards a seed gives. */
static gboolean
needs_search (const HpBoard *board, GCancellable *cancellable)
{
  g_autofree guint8 *painted = g_malloc (hp_board_count_cells (board));
  HpAttempt attempt = { board, NULL, G_MAXINT64, cancellable, .painted = painted, .light_only = TRUE };
  g_auto (HpState) state = { 0 };

  if (hp_solve_fast (&attempt) != HP_VERDICT_TIMEOUT)
    return FALSE;

  attempt.painted = NULL;
  hp_state_init (&state, &attempt);
  for (HpDifficulty level = HP_DIFFICULTY_EASY; level < HP_DIFFICULTY_SEARCH; level++)
    if (!hp_apply_techniques (&state, level))
      return FALSE;
  return hp_state_find_open (&state, 0) != 0;
}

gboolean
hp_make_search_board (HpBoard *board, HpRandom *random, GCancellable *cancellable)
{
  int n_cells = hp_board_count_cells (board);
  g_autofree guint16 *cells = g_new (guint16, n_cells);
  int triples_percent = get_triples_percent (board);
  int colour = hp_random_below (random, 2);
  int count = 0;
  HpNumbering numbering;

  hp_numbering_init (&numbering, board, random);
  for (int cell = 0; cell < n_cells; cell++)
    if ((cell / board->cols + cell % board->cols) % 2 == colour)
      cells[count++] = cell;
  hp_random_shuffle (random, cells, count);
  for (int i = 0; i < count; i++)
    if (board->values[cells[i]] == HP_BLANK
        && !add_group (&numbering, cells[i], hp_random_below (random, 100) < triples_percent ? 3 : 2))
      return FALSE;

  return hp_numbering_fill (&numbering, NULL) && needs_search (board, cancellable);
}
