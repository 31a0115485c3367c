#include "hp-advice.h"
#include "hp-boards.h"
#include "hp-generator.h"
#include "hp-marks.h"

static int
weigh (const guint8 *marks, int n_cells)
{
  int weight = 0;

  for (int cell = 0; cell < n_cells; cell++)
    weight += marks[cell] == HP_MARK_PAINTED ? 2 : marks[cell] == HP_MARK_KEPT;
  return weight;
}

static gboolean
is_solvable (const HpBoard *board, const guint8 *marks)
{
  g_autoptr (HpSolution) solution = hp_solve (&(HpSolver){ HP_ALGORITHM_BACKTRACK }, board, marks, NULL, NULL);

  return solution->painted != NULL;
}

/* Returns: (transfer full): the consistent marks, or NULL if there is no solution. */
static guint8 *
find_consistent_marks (const HpBoard *board, const guint8 *given, const guint8 *marks)
{
  g_autofree guint8 *consistent = g_malloc (hp_board_count_cells (board));
  HpVerdict verdict = hp_find_consistent_marks (board, given, marks, 0, NULL, consistent);

  g_assert_cmpint (verdict, !=, HP_VERDICT_TIMEOUT);
  return verdict == HP_VERDICT_SOLVED ? g_steal_pointer (&consistent) : NULL;
}

/* Tries every subset of the marks from @cell on. Returns: the greatest weight that has a solution, or -1. */
static int
weigh_best_subset (const HpBoard *board, const guint8 *marks, guint8 *subset, int cell)
{
  int n_cells = hp_board_count_cells (board);
  int with, without;

  if (!is_solvable (board, subset))
    return -1;
  while (cell < n_cells && marks[cell] == HP_MARK_OPEN)
    cell++;
  if (cell == n_cells)
    return weigh (subset, n_cells);

  subset[cell] = marks[cell];
  with = weigh_best_subset (board, marks, subset, cell + 1);
  subset[cell] = HP_MARK_OPEN;
  without = weigh_best_subset (board, marks, subset, cell + 1);
  return MAX (with, without);
}

static void
test_consistent_marks_are_the_most (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 600; i++)
    {
      g_autoptr (HpBoard) board = i % 2 ? hp_boards_everyday (rand, 5) : hp_boards_random (rand, 5);
      int n_cells = hp_board_count_cells (board);
      g_autofree guint8 *marks = hp_marks_random (rand, board, 0.45);
      g_autofree guint8 *subset = g_malloc0 (n_cells);
      g_autofree guint8 *consistent = find_consistent_marks (board, NULL, marks);

      g_assert_cmpint (consistent != NULL ? weigh (consistent, n_cells) : -1, ==,
                       weigh_best_subset (board, marks, subset, 0));
      if (consistent == NULL)
        continue;
      g_assert_true (is_solvable (board, consistent));
      for (int cell = 0; cell < n_cells; cell++)
        g_assert_true (consistent[cell] == marks[cell] || consistent[cell] == HP_MARK_OPEN);
    }
}

static void
test_consistent_marks_of_a_scribble (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (HpBoard) board = hp_boards_everyday (rand, 40);
  g_autofree guint8 *marks = hp_marks_random (rand, board, 1);
  g_autofree guint8 *consistent = find_consistent_marks (board, NULL, marks);

  g_assert_true (is_solvable (board, consistent));
  g_assert_cmpint (weigh (consistent, 40 * 40), >, weigh (marks, 40 * 40) / 3);
}

static int
weigh_inconsistent (const HpBoard *board, const guint8 *marks)
{
  g_autofree guint8 *consistent = find_consistent_marks (board, NULL, marks);

  return weigh (marks, hp_board_count_cells (board)) - weigh (consistent, hp_board_count_cells (board));
}

/* Each link marks a cell that no earlier one has, and the breach is really there at the end. */
static void
check_chain (const HpBoard *board, const guint8 *marks, const HpHint *hint)
{
  g_autofree guint8 *supposed = g_memdup2 (marks, hp_board_count_cells (board));

  for (guint i = 0; i < hint->chain->len; i++)
    {
      const HpHintLink *link = &g_array_index (hint->chain, HpHintLink, i);

      g_assert_true (i > 0 || link->cell == hint->cell);
      g_assert_null (strchr (link->reason.text, '{'));
      g_assert_null (strpbrk (link->reason.lesson, "{"));
      g_assert_true (marks[link->cell] == HP_MARK_OPEN || marks[link->cell] == link->mark);
      supposed[link->cell] = link->mark;
    }
  g_assert_cmpint (hp_marks_find_breaches (board, supposed, NULL).kind, !=, HP_BREACH_NONE);
  g_assert_cmpint (hint->breach.kind, !=, HP_BREACH_NONE);
}

/* Returns: FALSE once the board is solved. */
static gboolean
follow_hint (const HpBoard *board, guint8 *marks)
{
  g_autoptr (HpHint) hint = hp_find_hint (board, NULL, marks, 0, NULL);
  int inconsistent = weigh_inconsistent (board, marks);

  g_assert_true (g_str_has_suffix (hint->reason.text, ".") && strchr (hint->reason.text, '{') == NULL);
  g_assert_cmpint (hint->kind == HP_HINT_TAKE_BACK, ==, inconsistent > 0);
  g_assert_true (hint->kind != HP_HINT_UNSOLVABLE);
  if (hint->kind == HP_HINT_SOLVED)
    return FALSE;

  if (hint->chain->len > 0)
    check_chain (board, marks, hint);
  g_assert_true (strchr (hint->reason.lesson, '{') == NULL && strstr (hint->reason.lesson, "column") == NULL);
  /* A line or two. */
  g_assert_cmpuint (strlen (hint->reason.text), <, 280);
  g_assert_cmpint (marks[hint->cell] != HP_MARK_OPEN, ==, hint->kind == HP_HINT_TAKE_BACK);
  marks[hint->cell] = hint->kind == HP_HINT_PAINT  ? HP_MARK_PAINTED
                      : hint->kind == HP_HINT_KEEP ? HP_MARK_KEPT
                                                   : HP_MARK_OPEN;
  g_assert_cmpint (weigh_inconsistent (board, marks), <, MAX (inconsistent, 1));
  return TRUE;
}

static void
test_hints_lead_to_a_win (gconstpointer data)
{
  gboolean circles = GPOINTER_TO_INT (data);
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (GPtrArray) boards = hp_boards_from_singles ("8x8dk", 10);

  for (int i = 0; i < 80; i++)
    {
      g_autoptr (HpBoard) board = i % 3 ? hp_boards_everyday (rand, 5 + i % 6) : hp_boards_search (rand, 9);

      if (is_solvable (board, NULL))
        g_ptr_array_add (boards, g_steal_pointer (&board));
    }
  for (guint i = 0; i < boards->len; i++)
    {
      const HpBoard *board = boards->pdata[i];
      g_autofree guint8 *marks = hp_marks_random (rand, board, i % 3 * 0.1);

      for (int cell = 0; !circles && cell < hp_board_count_cells (board); cell++)
        marks[cell] &= HP_MARK_PAINTED;
      while (follow_hint (board, marks))
        continue;
      for (int cell = 0; cell < hp_board_count_cells (board); cell++)
        marks[cell] = marks[cell] == HP_MARK_PAINTED;
      g_assert_true (hp_rules_are_met (board, marks, NULL));
    }
}

static void
test_take_back_says_why (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  int n_take_backs = 0;

  for (int seed = 0; seed < 60; seed++)
    {
      g_autoptr (HpBoard) board = hp_generate (7, 7, seed % HP_DIFFICULTY_SEARCH, seed, NULL, NULL);
      guint8 marks[7 * 7] = { HP_MARK_OPEN };

      marks[g_rand_int_range (rand, 0, sizeof marks)] = g_rand_boolean (rand) ? HP_MARK_KEPT : HP_MARK_PAINTED;

      g_autoptr (HpHint) hint = hp_find_hint (board, NULL, marks, 0, NULL);
      if (hint->kind != HP_HINT_TAKE_BACK)
        continue;
      g_assert_cmpuint (hint->chain->len, >, 0);
      check_chain (board, marks, hint);
      n_take_backs++;
    }
  g_assert_cmpint (n_take_backs, >, 10);
}

/* With many wrong marks, no chain may contradict one, and a rule that is broken already needs no chain. */
static void
test_take_back_among_many (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  int n_visible = 0, n_chains = 0;

  for (int seed = 0; seed < 150; seed++)
    {
      g_autoptr (HpBoard) board = hp_generate (7, 7, seed % HP_DIFFICULTY_SEARCH, seed, NULL, NULL);
      guint8 marks[7 * 7] = { HP_MARK_OPEN }, consistent[7 * 7];
      guint n_wrong = 0;

      for (int i = 0; i < 8; i++)
        marks[g_rand_int_range (rand, 0, sizeof marks)] = g_rand_boolean (rand) ? HP_MARK_KEPT : HP_MARK_PAINTED;
      hp_find_consistent_marks (board, NULL, marks, 0, NULL, consistent);
      for (gsize cell = 0; cell < sizeof marks; cell++)
        n_wrong += marks[cell] != consistent[cell];

      g_autoptr (HpHint) hint = hp_find_hint (board, NULL, marks, 0, NULL);
      gboolean is_visible = hp_marks_find_breaches (board, marks, NULL).kind != HP_BREACH_NONE;

      g_assert_cmpuint (hint->n_wrong, ==, n_wrong);
      g_assert_cmpint (hint->chain->len == 1, ==, is_visible);
      g_assert_true (n_wrong == 0 || consistent[hint->cell] != marks[hint->cell]);
      if (hint->chain->len > 0)
        check_chain (board, marks, hint);
      n_visible += is_visible;
      n_chains += hint->chain->len > 1;
    }
  g_assert_cmpint (MIN (n_visible, n_chains), >, 20);
}

static void
test_offset_pairs_are_all_in_the_outline (void)
{
  g_autoptr (HpBoard) board =
      hp_boards_parse ("0 0 0 0 0 0 0 0 / 0 2 0 0 0 2 1 0 / 0 3 0 0 0 4 3 0 / 0 0 0 0 0 4 0 0 / 0 0 0 0 0 0 0 0");
  g_autoptr (HpHint) hint = hp_find_hint (board, NULL, (guint8[40]){ HP_MARK_OPEN }, 0, NULL);

  g_assert_cmpstr (hint->technique, ==, "offset-pairs");
  g_assert_true (hint->first_row == 1 && hint->last_row == 2 && hint->first_col == 1 && hint->last_col == 6);
  g_assert_true (g_str_has_prefix (hint->reason.lesson, "The 2 and the 3 that touch"));
}

static void
test_hint_folds_in_a_keep (void)
{
  g_autoptr (HpBoard) board = hp_boards_parse ("1 2 1 / 0 0 0 / 0 2 0");
  g_autoptr (HpHint) hint = hp_find_hint (board, NULL, (guint8[9]){ HP_MARK_OPEN }, 0, NULL);
  const int because[] = { 0, 2 };

  g_assert_cmpint (hint->kind, ==, HP_HINT_PAINT);
  g_assert_cmpint (hint->cell, ==, 7);
  g_assert_cmpstr (hint->title, ==, "Sandwich");
  g_assert_true (hint->first_row == 0 && hint->last_row == 0 && hint->last_col == 2);
  g_assert_true (g_str_has_prefix (hint->reason.text, "Keep row 1, column 2: "));
  g_assert_nonnull (strstr (hint->reason.text, ". Paint row 3, column 2: "));
  g_assert_cmpstr (hint->reason.lesson, ==,
                   "The 2 sits between two 1s, so it stays. Then the other 2 in its line is painted.");
  g_assert_cmpint (hint->kept_first, ==, 1);
  g_assert_cmpmem (hint->because->data, hint->because->len * sizeof (int), because, sizeof because);
}

static void
test_hint_names_a_split (void)
{
  g_autoptr (HpBoard) board = hp_board_new (3, 3, NULL);
  g_autoptr (HpHint) hint =
      hp_find_hint (board, NULL, (guint8[9]){ [1] = HP_MARK_PAINTED, [3] = HP_MARK_PAINTED }, 0, NULL);

  g_assert_cmpint (hint->kind, ==, HP_HINT_TAKE_BACK);
  g_assert_true (hint->cell == 1 || hint->cell == 3);
  g_assert_true (g_str_has_suffix (hint->reason.text, "it breaks a rule. Paint cuts the board in two."));
}

static void
test_unsolvable_and_cancelled (void)
{
  g_autoptr (HpBoard) board = hp_boards_parse ("1 1 / 1 1");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const guint8 marks[4] = { HP_MARK_OPEN };
  g_autoptr (HpHint) hint = hp_find_hint (board, NULL, marks, 0, cancellable);

  g_assert_cmpint (hint->kind, ==, HP_HINT_UNSOLVABLE);
  g_assert_cmpstr (hint->reason.text, ==, "This board has no solution.");
  g_cancellable_cancel (cancellable);
  g_assert_null (hp_find_hint (board, NULL, marks, 0, cancellable));
}

static void
test_hint_times_out (void)
{
  g_autoptr (HpBoard) board = hp_boards_endless ();
  g_autofree guint8 *marks = g_malloc0 (hp_board_count_cells (board));
  g_autoptr (HpHint) hint = hp_find_hint (board, NULL, marks, 0.05, NULL);

  g_assert_cmpint (hint->kind, ==, HP_HINT_TIMED_OUT);
  g_assert_cmpint (hint->cell, ==, -1);
}

static void
test_marks_time_out (void)
{
  g_autoptr (HpBoard) board = hp_boards_endless ();
  g_autofree guint8 *marks = g_malloc0 (hp_board_count_cells (board));
  g_autofree guint8 *consistent = g_malloc (hp_board_count_cells (board));
  g_autoptr (HpSolution) solution = NULL;

  /* These two touch, so the marks fail at once, and the time goes on the board without them. */
  marks[0] = marks[1] = HP_MARK_PAINTED;
  g_assert_cmpint (hp_find_consistent_marks (board, NULL, marks, 0.05, NULL, consistent), ==, HP_VERDICT_TIMEOUT);
  solution = hp_solve_from_marks (&(HpSolver){ HP_ALGORITHM_FAST, .timeout = 0.05, .trace = TRUE }, board, NULL, marks,
                                  NULL, NULL);
  g_assert_cmpint (solution->verdict, ==, HP_VERDICT_TIMEOUT);

  /* The algorithm got no time of its own. */
  g_assert_cmpint (hp_trace_get_length (solution->trace), ==, 0);
}

static void
test_hint_leaves_hidden_numbers (void)
{
  g_autoptr (HpBoard) board = hp_boards_parse ("0 1 1 / 2 3 4 / 3 4 5");
  const guint8 given[9] = { HP_MARK_PAINTED };
  const guint8 sealing[9] = { [1] = HP_MARK_PAINTED, [3] = HP_MARK_PAINTED };
  g_autoptr (HpHint) beside = hp_find_hint (board, given, (guint8[9]){ HP_MARK_PAINTED, HP_MARK_PAINTED }, 0, NULL);
  g_autoptr (HpHint) unmarked = hp_find_hint (board, given, (guint8[9]){ HP_MARK_OPEN }, 0, NULL);
  g_autoptr (HpHint) solved = hp_find_hint (board, given, (guint8[9]){ HP_MARK_KEPT, [2] = HP_MARK_PAINTED }, 0, NULL);
  g_autoptr (HpHint) stuck = hp_find_hint (board, sealing, sealing, 0, NULL);

  g_assert_true (beside->kind == HP_HINT_TAKE_BACK && beside->cell == 1);
  g_assert_true (unmarked->kind == HP_HINT_PAINT && unmarked->cell == 2);
  g_assert_cmpint (solved->kind, ==, HP_HINT_SOLVED);
  g_assert_cmpint (stuck->kind, ==, HP_HINT_UNSOLVABLE);
  g_assert_cmpstr (stuck->reason.text, ==, "This board has no solution with its hidden numbers painted.");
}

/* The verdict is the board's, whatever the person has done, and the solution keeps their consistent marks. */
static void
test_solves_from_marks (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (int i = 0; i < 400; i++)
    {
      g_autoptr (HpBoard) board = i % 2 ? hp_boards_everyday (rand, 5) : hp_boards_random (rand, 4);
      g_autofree guint8 *given = hp_marks_random (rand, board, 0.05);
      g_autofree guint8 *marks = hp_marks_random (rand, board, 0.3);
      g_autofree guint8 *consistent = find_consistent_marks (board, given, marks);
      HpSolver solver = { HP_ALGORITHM_BACKTRACK + i % 3, .unique = TRUE };
      g_autoptr (HpSolution) plain = hp_solve (&solver, board, given, NULL, NULL);
      g_autoptr (HpSolution) solution = hp_solve_from_marks (&solver, board, given, marks, NULL, NULL);

      g_assert_cmpint (solution->verdict, ==, plain->verdict);
      g_assert_cmpint (consistent != NULL, ==, solution->painted != NULL);
      for (int cell = 0; consistent != NULL && cell < hp_board_count_cells (board); cell++)
        {
          g_assert_true (given[cell] == HP_MARK_OPEN || consistent[cell] == given[cell]);
          g_assert_true (consistent[cell] == HP_MARK_OPEN
                         || solution->painted[cell] == (consistent[cell] == HP_MARK_PAINTED));
        }
    }
}

static gboolean
is_listed (const GArray *cells, int cell)
{
  for (guint i = 0; i < cells->len; i++)
    if (g_array_index (cells, int, i) == cell)
      return TRUE;
  return FALSE;
}

static void
test_suspects (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (GPtrArray) boards = hp_boards_from_singles ("8x8dk", 20);
  int n_unsolvable = 0;
  int n_found = 0;

  for (int i = 0; i < 400; i++)
    {
      const HpBoard *truth = boards->pdata[i % boards->len];
      g_autoptr (HpBoard) board = hp_board_new (8, 8, truth->values);
      g_autoptr (GArray) blind = NULL;
      g_autoptr (GArray) informed = NULL;
      int misread = g_rand_int_range (rand, 0, 64);
      float confidence[64];

      board->values[misread] = g_rand_int_range (rand, 1, 9);
      for (int cell = 0; cell < 64; cell++)
        confidence[cell] = cell == misread ? 0.6F : 1;
      blind = hp_find_suspects (board, NULL, NULL, NULL);
      informed = hp_find_suspects (board, NULL, confidence, NULL);
      g_assert_cmpint (blind->len == 0, ==, is_solvable (board, NULL));
      if (blind->len == 0)
        continue;
      g_assert_cmpint (g_array_index (informed, int, 0), ==, misread);
      n_found += is_listed (blind, misread);
      n_unsolvable++;
    }
  g_test_message ("Found %d of %d with no confidence to go by", n_found, n_unsolvable);
  g_assert_cmpint (n_unsolvable, >, 50);
  g_assert_cmpint (n_found, >, n_unsolvable / 2);
}

static void
test_two_suspects (void)
{
  g_autoptr (HpBoard) board = hp_boards_parse ("1 1 1 1 / 0 0 0 0 / 0 0 0 0 / 2 2 2 2");
  const float confidence[16] = { 1, 0.5F, 1, 1, [12] = 1, 1, 0.4F, 1 };
  g_autoptr (GArray) suspects = hp_find_suspects (board, NULL, confidence, NULL);
  const int expected[] = { 14, 1 };

  g_assert_cmpmem (suspects->data, suspects->len * sizeof (int), expected, sizeof expected);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/advice/consistent-marks/are-the-most", test_consistent_marks_are_the_most);
  g_test_add_func ("/advice/consistent-marks/of-a-scribble", test_consistent_marks_of_a_scribble);
  g_test_add_data_func ("/advice/hint/wins-by-paint-alone", GINT_TO_POINTER (FALSE), test_hints_lead_to_a_win);
  g_test_add_data_func ("/advice/hint/wins-with-circles", GINT_TO_POINTER (TRUE), test_hints_lead_to_a_win);
  g_test_add_func ("/advice/hint/folds-in-a-keep", test_hint_folds_in_a_keep);
  g_test_add_func ("/advice/hint/names-a-split", test_hint_names_a_split);
  g_test_add_func ("/advice/hint/unsolvable-and-cancelled", test_unsolvable_and_cancelled);
  g_test_add_func ("/advice/hint/times-out", test_hint_times_out);
  g_test_add_func ("/advice/hint/leaves-hidden-numbers", test_hint_leaves_hidden_numbers);
  g_test_add_func ("/advice/from-marks/keeps-the-verdict", test_solves_from_marks);
  g_test_add_func ("/advice/from-marks/times-out", test_marks_time_out);
  g_test_add_func ("/advice/suspects/one", test_suspects);
  g_test_add_func ("/advice/suspects/two", test_two_suspects);
  g_test_add_func ("/hint/take-back-among-many", test_take_back_among_many);
  g_test_add_func ("/hint/offset-pairs", test_offset_pairs_are_all_in_the_outline);
  g_test_add_func ("/hint/take-back-says-why", test_take_back_says_why);
  return g_test_run ();
}
