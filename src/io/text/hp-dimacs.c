/* A board as a formula for a SAT solver.
 *
 * The connection rule is put as in the solvers here. Link the painted cells that meet at a corner, and link those on
 * the rim to the frame: the kept cells are connected exactly when these links have no cycle. There is none if each link
 * can be made an arrow so that at most one leaves any cell, none leaves the frame, and each leads to a lower rank. */

#include "hp-digits.h"
#include "hp-formats.h"

#define CLAUSE(self, ...) add_clause (self, (const int[]){ __VA_ARGS__, 0 })

typedef struct
{
  const HpBoard *board;
  int n_cells;
  int n_bits; /* of a rank */
  int n_variables;
  int n_clauses;
  GString *clauses;
} Formula;

/* Opposite corners add up to 3. */
static const int corners[4][2] = { { -1, -1 }, { -1, 1 }, { 1, -1 }, { 1, 1 } };

static int
painted (int cell)
{
  return 1 + cell;
}

static int
arrow (const Formula *self, int cell, int corner)
{
  return 1 + self->n_cells + 4 * cell + corner;
}

static int
rank_bit (const Formula *self, int cell, int bit)
{
  return 1 + 5 * self->n_cells + self->n_bits * cell + bit;
}

/* @literals: end with 0. */
static void
add_clause (Formula *self, const int *literals)
{
  for (; *literals != 0; literals++)
    {
      if (*literals < 0)
        g_string_append_c (self->clauses, '-');
      hp_append_number (self->clauses, ABS (*literals), 0);
      g_string_append_c (self->clauses, ' ');
    }
  g_string_append (self->clauses, "0\n");
  self->n_clauses++;
}

static gboolean
is_on_rim (const HpBoard *board, int cell)
{
  int neighbours[4];

  return hp_board_get_neighbours (board, cell, neighbours) < 4;
}

/* Returns: the cell that @cell meets at a corner, or -1. */
static int
get_diagonal (const HpBoard *board, int cell, int corner)
{
  int row = cell / board->cols + corners[corner][0];
  int col = cell % board->cols + corners[corner][1];

  return row >= 0 && row < board->rows && col >= 0 && col < board->cols ? row * board->cols + col : -1;
}

static void
add_pairs (Formula *self, int cell)
{
  const HpBoard *board = self->board;
  int neighbours[4];
  int count = hp_board_get_neighbours (board, cell, neighbours);

  for (int other = cell + 1; other % board->cols != 0; other++)
    if (hp_board_are_twins (board, cell, other))
      CLAUSE (self, painted (cell), painted (other));
  for (int other = cell + board->cols; other < self->n_cells; other += board->cols)
    if (hp_board_are_twins (board, cell, other))
      CLAUSE (self, painted (cell), painted (other));
  for (int i = 0; i < count; i++)
    if (neighbours[i] > cell)
      CLAUSE (self, -painted (cell), -painted (neighbours[i]));

  /* On a board one cell wide, an inner cell touches the frame twice. */
  if (MIN (board->rows, board->cols) == 1 && count == 2)
    CLAUSE (self, -painted (cell));
}

/* If @condition holds, @cell ranks above @other. A new variable says the same of the bits below each one. */
static void
add_descent (Formula *self, int condition, int cell, int other)
{
  for (int bit = self->n_bits - 1; bit > 0; bit--)
    {
      int below = ++self->n_variables;

      CLAUSE (self, -condition, rank_bit (self, cell, bit), -rank_bit (self, other, bit));
      CLAUSE (self, -condition, below, rank_bit (self, cell, bit));
      CLAUSE (self, -condition, below, -rank_bit (self, other, bit));
      condition = below;
    }
  CLAUSE (self, -condition, rank_bit (self, cell, 0));
  CLAUSE (self, -condition, -rank_bit (self, other, 0));
}

static void
add_arrows (Formula *self, int cell)
{
  const HpBoard *board = self->board;
  int around[4];

  for (int corner = 0; corner < 4; corner++)
    {
      int other = get_diagonal (board, cell, corner);
      int leaving = arrow (self, cell, corner);

      if (other > cell)
        CLAUSE (self, -painted (cell), -painted (other), leaving, arrow (self, other, 3 - corner));
      /* The one arrow of a cell on the rim leads to the frame. */
      if (is_on_rim (board, cell))
        {
          CLAUSE (self, -leaving);
          continue;
        }

      CLAUSE (self, -leaving, painted (cell));
      CLAUSE (self, -leaving, painted (other));
      for (int earlier = 0; earlier < corner; earlier++)
        CLAUSE (self, -leaving, -arrow (self, cell, earlier));
      if (!is_on_rim (board, other))
        add_descent (self, leaving, cell, other);
    }

  /* This follows from the ranks, but only after some search, and it is the commonest cycle. */
  if (hp_board_get_neighbours (board, cell, around) == 4)
    CLAUSE (self, -painted (around[0]), -painted (around[1]), -painted (around[2]), -painted (around[3]));
}

char *
hp_board_to_dimacs (const HpBoard *board, const guint8 *given)
{
  int n_cells = hp_board_count_cells (board);
  int n_bits = (int) g_bit_storage (n_cells / 2);
  Formula formula = { board, n_cells, n_bits, (5 + n_bits) * n_cells, 0, g_string_new (NULL) };
  g_autofree char *header = NULL;

  for (int cell = 0; cell < n_cells; cell++)
    {
      if (given != NULL && given[cell] == HP_MARK_PAINTED)
        CLAUSE (&formula, painted (cell));
      add_pairs (&formula, cell);
      add_arrows (&formula, cell);
    }

  header = g_strdup_printf ("c Hitori, %d rows and %d columns\n"
                            "c Variables 1 to %d are the cells in reading order, true for paint.\n"
                            "p cnf %d %d\n",
                            board->rows, board->cols, n_cells, formula.n_variables, formula.n_clauses);
  return g_string_free (g_string_prepend (formula.clauses, header), FALSE);
}
