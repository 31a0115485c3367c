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

HpBoard *
hp_boards_everyday (GRand *rand, int side)
{
  HpDifficulty difficulty = g_rand_int_range (rand, HP_DIFFICULTY_EASY, HP_DIFFICULTY_SEARCH);

  return hp_generate (side, side, difficulty, g_rand_int (rand), NULL, NULL);
}

HpBoard *
hp_boards_search (GRand *rand, int side)
{
  return hp_generate (side, side, HP_DIFFICULTY_SEARCH, g_rand_int (rand), NULL, NULL);
}

/* Each row's cells of one chequerboard colour are in scattered pairs and triples, which force about as much paint as
 * fits. The generator keeps clear of such boards. */
HpBoard *
hp_boards_endless (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  HpBoard *board = hp_board_new (HP_MAX_SIDE, HP_MAX_SIDE, NULL);
  int number = 0;

  for (int row = 0; row < HP_MAX_SIDE; row++)
    {
      guint16 *values = &board->values[row * HP_MAX_SIDE + row % 2];
      int left = 0;

      for (int i = 0; i < HP_MAX_SIDE / 2; i++)
        {
          int other = g_rand_int_range (rand, 0, i + 1);

          if (left-- == 0)
            {
              number++;
              left = g_rand_double (rand) < 0.65 ? 2 : 1;
            }
          values[2 * i] = values[2 * other];
          values[2 * other] = number;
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
