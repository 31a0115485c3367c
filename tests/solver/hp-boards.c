#include "hp-boards.h"

#include "hp-rules.h"

HpBoard *
hp_boards_parse (const char *text)
{
  g_auto (GStrv) rows = g_strsplit (text, " / ", -1);
  g_autofree char *joined = g_strjoinv (" ", rows);
  g_auto (GStrv) numbers = g_strsplit (joined, " ", -1);
  HpBoard *board = hp_board_new (g_strv_length (rows), g_strv_length (numbers) / g_strv_length (rows), NULL);

  for (int cell = 0; numbers[cell] != NULL; cell++)
    board->values[cell] = g_ascii_strtoull (numbers[cell], NULL, 10);
  return board;
}

HpBoard *
hp_boards_random (GRand *rand, int max_side)
{
  int rows = g_rand_int_range (rand, 1, max_side + 1);
  int cols = g_rand_int_range (rand, 1, max_side + 1);
  HpBoard *board = hp_board_new (rows, cols, NULL);
  int lowest = g_rand_boolean (rand) ? 1 : HP_BLANK;
  int highest = g_rand_int_range (rand, MAX (rows, cols), 2 * MAX (rows, cols) + 1);

  for (int cell = 0; cell < rows * cols; cell++)
    board->values[cell] = g_rand_int_range (rand, lowest, highest + 1);
  return board;
}

static int *
new_shuffled (GRand *rand, int count)
{
  int *order = g_new0 (int, (guint) count);

  for (int i = 0; i < count; i++)
    {
      int other = g_rand_int_range (rand, 0, i + 1);

      order[i] = order[other];
      order[other] = i;
    }
  return order;
}

static HpBoard *
new_latin_square (GRand *rand, int side)
{
  g_autofree int *rows = new_shuffled (rand, side);
  g_autofree int *cols = new_shuffled (rand, side);
  HpBoard *board = hp_board_new (side, side, NULL);

  for (int cell = 0; cell < side * side; cell++)
    board->values[cell] = (rows[cell / side] + cols[cell % side]) % side + 1;
  return board;
}

static int
pick_in_line (GRand *rand, int side, int cell, gboolean in_row)
{
  int place = g_rand_int_range (rand, 0, side);

  return in_row ? cell - cell % side + place : place * side + cell % side;
}

static int
find_root (const int *parents, int node)
{
  while (parents[node] != node)
    node = parents[node];
  return node;
}

/* Paints @cell unless it would touch paint or close a wall. @parents is a union-find of the paint, which is joined at
 * its corners and, on the rim, to one more node. */
static void
paint_if_allowed (const HpBoard *board, guint8 *marks, int *parents, int cell)
{
  int side = board->cols;
  int neighbours[4];
  int n_neighbours = hp_board_get_neighbours (board, cell, neighbours);
  int roots[5] = { side * side };
  int n_roots = n_neighbours < 4;

  for (int i = 0; i < n_neighbours; i++)
    if (marks[neighbours[i]] == HP_MARK_PAINTED)
      return;
  for (int row = cell / side - 1; row <= cell / side + 1; row += 2)
    for (int col = cell % side - 1; col <= cell % side + 1; col += 2)
      if (MIN (row, col) >= 0 && MAX (row, col) < side && marks[row * side + col] == HP_MARK_PAINTED)
        roots[n_roots++] = find_root (parents, row * side + col);
  for (int i = 0; i < n_roots; i++)
    for (int k = 0; k < i; k++)
      if (roots[i] == roots[k])
        return;

  /* The rim's node has the highest number, and so stays a root. */
  marks[cell] = HP_MARK_PAINTED;
  parents[cell] = cell;
  for (int i = 0; i < n_roots; i++)
    {
      int root = find_root (parents, cell);

      parents[MIN (root, roots[i])] = MAX (root, roots[i]);
    }
}

HpBoard *
hp_boards_everyday (GRand *rand, int side)
{
  g_autofree int *order = new_shuffled (rand, side * side);
  g_autofree int *parents = g_new0 (int, (guint) (side * side + 1));
  g_autofree guint8 *marks = g_malloc0 (side * side);
  HpBoard *board = new_latin_square (rand, side);

  parents[side * side] = side * side;
  for (int i = 0; i < side * side; i++)
    paint_if_allowed (board, marks, parents, order[i]);

  for (int cell = 0; cell < side * side; cell++)
    {
      int twin = cell;

      while (marks[twin] == HP_MARK_PAINTED)
        twin = pick_in_line (rand, side, cell, g_rand_boolean (rand));
      board->values[cell] = board->values[twin];
    }
  return board;
}

HpBoard *
hp_boards_hard (GRand *rand, int side, double triples)
{
  g_autofree int *order = new_shuffled (rand, side * side);
  g_autofree guint8 *taken = g_malloc (side * side);
  HpBoard *board = hp_board_new (side, side, NULL);
  int number = 0;

  for (int cell = 0; cell < side * side; cell++)
    {
      taken[cell] = (cell / side + cell % side) % 2;
      board->values[cell] = ++number;
    }
  for (int i = 0; i < side * side; i++)
    {
      int cell = order[i];
      int n_twins = g_rand_double (rand) < triples ? 2 : 1;
      gboolean in_row = g_rand_boolean (rand);

      if (taken[cell])
        continue;
      taken[cell] = TRUE;
      for (int tries = 0; tries < 8 * side && n_twins > 0; tries++)
        {
          int twin = pick_in_line (rand, side, cell, in_row);

          if (!taken[twin])
            {
              taken[twin] = TRUE;
              board->values[twin] = board->values[cell];
              n_twins--;
            }
        }
    }
  return board;
}

HpBoard *
hp_boards_endless (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  return hp_boards_hard (rand, HP_MAX_SIDE, 0.65);
}

GPtrArray *
hp_boards_from_singles (const char *parameters, int count)
{
  g_autofree char *command = g_strdup_printf ("sh -c 'PATH=$PATH:/usr/games; for seed in $(seq %d); do "
                                              "sgt-singles --generate 1 %s#$seed; done'",
                                              count, parameters);
  g_autofree char *output = NULL;
  g_auto (GStrv) ids = NULL;
  GPtrArray *boards = g_ptr_array_new_with_free_func ((GDestroyNotify) hp_board_unref);

  g_assert_true (g_spawn_command_line_sync (command, &output, NULL, NULL, NULL));
  ids = g_strsplit (g_strchomp (output), "\n", -1);
  g_assert_cmpint (g_strv_length (ids), ==, count);
  for (int i = 0; i < count; i++)
    {
      const char *digit = strchr (ids[i], ':') + 1;
      int cols = (int) g_ascii_strtoll (ids[i], NULL, 10);
      HpBoard *board = hp_board_new ((int) strlen (digit) / cols, cols, NULL);

      for (int cell = 0; digit[cell] != '\0'; cell++)
        board->values[cell] = g_ascii_isdigit (digit[cell]) ? digit[cell] - '0' : digit[cell] - 'a' + 10;
      g_ptr_array_add (boards, board);
    }
  return boards;
}

guint8 *
hp_marks_random (GRand *rand, const HpBoard *board, double share)
{
  guint8 *marks = g_malloc0 (hp_board_count_cells (board));

  for (int cell = 0; cell < hp_board_count_cells (board); cell++)
    if (g_rand_double (rand) < share)
      marks[cell] = g_rand_boolean (rand) ? HP_MARK_PAINTED : HP_MARK_KEPT;
  return marks;
}

static void
add_solutions (const HpBoard *board, const guint8 *given, gboolean any_cell, guint8 *painted, int cell,
               GPtrArray *solutions)
{
  HpMark mark;
  gboolean may_keep, may_paint;

  if (cell == hp_board_count_cells (board))
    {
      if (hp_rules_are_met (board, painted, NULL))
        g_ptr_array_add (solutions, g_memdup2 (painted, cell));
      return;
    }

  mark = given != NULL ? given[cell] : HP_MARK_OPEN;
  may_keep = mark != HP_MARK_PAINTED;
  may_paint = mark == HP_MARK_PAINTED || (mark == HP_MARK_OPEN && (any_cell || hp_board_is_repeated (board, cell)));
  for (int earlier = 0; earlier < cell; earlier++)
    if (!painted[earlier])
      may_keep &= !hp_board_are_twins (board, cell, earlier);
    else if (earlier == cell - board->cols || (earlier == cell - 1 && cell % board->cols > 0))
      may_paint = FALSE;

  for (painted[cell] = !may_keep; painted[cell] <= may_paint; painted[cell]++)
    add_solutions (board, given, any_cell, painted, cell + 1, solutions);
}

GPtrArray *
hp_boards_list_solutions (const HpBoard *board, const guint8 *given)
{
  g_autofree guint8 *painted = g_malloc0 (hp_board_count_cells (board));
  GPtrArray *solutions = g_ptr_array_new_with_free_func (g_free);

  add_solutions (board, given, FALSE, painted, 0, solutions);
  return solutions;
}

GPtrArray *
hp_boards_list_all_solutions (const HpBoard *board, const guint8 *given)
{
  g_autofree guint8 *painted = g_malloc0 (hp_board_count_cells (board));
  GPtrArray *solutions = g_ptr_array_new_with_free_func (g_free);

  /* Paint on a board's only cell would leave none kept. */
  add_solutions (board, given, hp_board_count_cells (board) > 1, painted, 0, solutions);
  return solutions;
}

gboolean
hp_boards_allow_more_paint (const HpBoard *board, const guint8 *given, const guint8 *painted)
{
  int n_cells = hp_board_count_cells (board);
  g_autofree guint8 *more = g_memdup2 (painted, n_cells);

  for (int cell = 0; cell < n_cells && n_cells > 1; cell++)
    if (!painted[cell] && (given == NULL || given[cell] == HP_MARK_OPEN))
      {
        more[cell] = TRUE;
        if (hp_rules_are_met (board, more, NULL))
          return TRUE;
        more[cell] = FALSE;
      }
  return FALSE;
}
