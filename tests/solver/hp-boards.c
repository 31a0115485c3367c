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

HpBoard *
hp_boards_everyday (GRand *rand, int side)
{
  g_autoptr (HpBoard) blank = hp_board_new (side, side, NULL);
  g_autofree int *order = new_shuffled (rand, side * side);
  g_autofree guint8 *marks = g_malloc0 (side * side);
  HpBoard *board = new_latin_square (rand, side);

  /* Solving a blank board tells whether its paint is allowed, sooner than the rules' own check would. */
  for (int i = 0; i < side * side; i++)
    {
      g_autoptr (HpSolution) solution = NULL;

      marks[order[i]] = HP_MARK_PAINTED;
      solution = hp_solve (&(HpSolver){ HP_ALGORITHM_FAST }, blank, marks, NULL, NULL);
      if (solution->painted == NULL)
        marks[order[i]] = HP_MARK_OPEN;
    }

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
add_solutions (const HpBoard *board, const guint8 *given, guint8 *painted, int cell, GPtrArray *solutions)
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
  may_paint = mark == HP_MARK_PAINTED || (mark == HP_MARK_OPEN && hp_board_is_repeated (board, cell));
  for (int earlier = 0; earlier < cell; earlier++)
    if (!painted[earlier])
      may_keep &= !hp_board_are_twins (board, cell, earlier);
    else if (earlier == cell - board->cols || (earlier == cell - 1 && cell % board->cols > 0))
      may_paint = FALSE;

  for (painted[cell] = !may_keep; painted[cell] <= may_paint; painted[cell]++)
    add_solutions (board, given, painted, cell + 1, solutions);
}

GPtrArray *
hp_boards_list_solutions (const HpBoard *board, const guint8 *given)
{
  g_autofree guint8 *painted = g_malloc0 (hp_board_count_cells (board));
  GPtrArray *solutions = g_ptr_array_new_with_free_func (g_free);

  add_solutions (board, given, painted, 0, solutions);
  return solutions;
}
