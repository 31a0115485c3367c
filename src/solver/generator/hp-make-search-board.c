/* Numbers repeat on one colour of a chequerboard only. No two cells that could be painted then share an edge, so the
 * local patterns have no hold and everything turns on connection. */

#include "hp-attempt.h"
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

static int
get_triples_percent (const HpBoard *board)
{
  return MIN (100, 10 + 550 / board->rows + 550 / board->cols);
}

gboolean
hp_make_search_board (HpBoard *board, HpRandom *random, GCancellable *cancellable)
{
  int n_cells = hp_board_count_cells (board);
  g_autofree guint16 *cells = g_new (guint16, n_cells);
  g_autofree guint8 *painted = g_malloc (n_cells);
  HpAttempt attempt = { board, .deadline = G_MAXINT64, .cancellable = cancellable, .painted = painted };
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

  attempt.most_undos = MIN (n_cells / 2, 500);
  if (n_cells < 100)
    attempt.most_undos = n_cells / 8;
  return hp_numbering_fill (&numbering, NULL) && hp_solve_fast (&attempt) == HP_VERDICT_TIMEOUT;
}
