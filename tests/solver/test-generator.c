#include "hp-boards.h"
#include "hp-rules.h"

static const HpSolver deduce = { HP_ALGORITHM_DEDUCE, .unique = TRUE, .trace = TRUE };

static const struct Size
{
  int rows;
  int cols;
  int count;
} sizes[] = { { 4, 4, 60 },  { 4, 5, 30 }, { 6, 4, 30 }, { 8, 8, 30 },
              { 7, 13, 10 }, { 4, 50, 3 }, { 50, 9, 2 }, { 50, 50, 1 } };

static HpDifficulty
get_hardest_step (const HpTrace *trace)
{
  static const char *const techniques[] = {
    [HP_DIFFICULTY_MEDIUM] = "no-split", [HP_DIFFICULTY_HARD] = "what-if", [HP_DIFFICULTY_SEARCH] = "guess"
  };
  HpDifficulty hardest = HP_DIFFICULTY_EASY;

  for (int i = 0; i < hp_trace_get_length (trace); i++)
    for (HpDifficulty level = hardest + 1; level <= HP_DIFFICULTY_SEARCH; level++)
      if (g_str_equal (hp_trace_get_step (trace, i).technique, techniques[level]))
        hardest = level;
  return hardest;
}

static void
assert_has_size (const HpBoard *board, int rows, int cols)
{
  g_assert_true (board->rows == rows && board->cols == cols);
  for (int cell = 0; cell < rows * cols; cell++)
    g_assert_true (board->values[cell] >= 1 && board->values[cell] <= MAX (rows, cols));
}

static void
test_meets_difficulty (gconstpointer data)
{
  HpDifficulty difficulty = GPOINTER_TO_INT (data);

  for (const struct Size *size = sizes; size < sizes + G_N_ELEMENTS (sizes); size++)
    for (int seed = 0; seed < size->count; seed++)
      {
        g_autoptr (HpBoard) board = hp_generate (size->rows, size->cols, difficulty, seed, NULL, NULL);
        g_autoptr (HpSolution) solution = hp_solve (&deduce, board, NULL, NULL, NULL);

        assert_has_size (board, size->rows, size->cols);
        g_assert_cmpint (solution->verdict, ==, HP_VERDICT_UNIQUE);
        g_assert_true (hp_rules_are_met (board, solution->painted, NULL));
        g_assert_cmpint (get_hardest_step (solution->trace), ==, difficulty);
        if (hp_board_count_cells (board) <= 24)
          {
            g_autoptr (GPtrArray) all = hp_boards_list_all_solutions (board, NULL);

            g_assert_cmpuint (all->len, ==, 1);
          }
      }
}

static void
test_spreads_paint (gconstpointer data)
{
  g_autoptr (HpBoard) board = hp_generate (24, 24, GPOINTER_TO_INT (data), 1, NULL, NULL);
  g_autoptr (HpSolution) solution = hp_solve (&(HpSolver){ HP_ALGORITHM_FAST }, board, NULL, NULL, NULL);
  int in_block[4][4] = { { 0 } };

  for (int cell = 0; cell < 24 * 24; cell++)
    in_block[cell / 24 / 6][cell % 24 / 6] += solution->painted[cell];
  for (int block = 0; block < 16; block++)
    g_assert_cmpint (in_block[block / 4][block % 4], >=, 8);
}

static void
test_needs_search (void)
{
  static const struct Size search_sizes[] = { { 8, 8, 10 }, { 9, 14, 10 }, { 14, 14, 5 }, { 50, 50, 1 } };

  for (const struct Size *size = search_sizes; size < search_sizes + G_N_ELEMENTS (search_sizes); size++)
    for (int seed = 0; seed < size->count; seed++)
      {
        g_autoptr (HpBoard) board = hp_generate (size->rows, size->cols, HP_DIFFICULTY_SEARCH, seed, NULL, NULL);
        g_autoptr (HpSolution) solution = hp_solve (&(HpSolver){ HP_ALGORITHM_FAST }, board, NULL, NULL, NULL);

        assert_has_size (board, size->rows, size->cols);
        g_assert_cmpuint (solution->undos, >=, 30);
        if (solution->painted != NULL)
          g_assert_cmpint (hp_grade (board, NULL, 0, NULL).difficulty, ==, HP_DIFFICULTY_SEARCH);
      }
}

/* People note seeds down to get their boards again, so a change that fails here belongs in the release notes. */
static void
test_seed_decides (void)
{
  static const struct
  {
    HpDifficulty difficulty;
    guint64 seed;
    const char *board;
  } pinned[] = {
    { HP_DIFFICULTY_EASY, 0, "3 3 5 1 2 / 3 2 1 2 4 / 1 5 3 5 3 / 5 4 3 2 1 / 1 1 4 1 3" },
    { HP_DIFFICULTY_MEDIUM, 1099511627783, "4 4 3 2 1 / 1 4 2 5 2 / 3 4 5 1 4 / 2 5 4 2 2" },
    { HP_DIFFICULTY_HARD, 1, "2 6 3 5 4 2 / 6 3 1 3 4 4 / 2 5 1 1 3 6 / 5 2 4 5 6 5" },
    { HP_DIFFICULTY_SEARCH, 1,
      "6 2 8 4 7 2 5 2 / 3 7 1 8 1 4 1 5 / 2 1 4 1 8 5 6 1 / 4 5 3 7 3 6 2 8 / "
      "1 3 6 4 2 3 8 3 / 5 4 5 3 5 8 2 7 / 8 6 2 6 4 5 3 6 / 7 8 7 5 6 1 7 4" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pinned); i++)
    {
      g_autoptr (HpBoard) expected = hp_boards_parse (pinned[i].board);
      g_autoptr (HpBoard) board =
          hp_generate (expected->rows, expected->cols, pinned[i].difficulty, pinned[i].seed, NULL, NULL);

      g_assert_true (hp_board_equal (board, expected));
    }
}

/* Left to chance, so many boards of this size would hold some twice. */
static void
test_never_repeats (void)
{
  g_autoptr (HpGenerator) generator = hp_generator_new (4, 4, HP_DIFFICULTY_MEDIUM, 1, NULL);
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  for (int i = 0; i < 4000; i++)
    {
      g_autoptr (HpBoard) board = hp_generator_next (generator, NULL, NULL);

      g_assert_true (g_hash_table_add (seen, g_bytes_new (board->values, 16 * sizeof *board->values)));
    }
}

static void
test_refuses (void)
{
  static const int requests[][3] = {
    { 3, 8, HP_DIFFICULTY_EASY },
    { 8, 51, HP_DIFFICULTY_HARD },
    { -4, -4, HP_DIFFICULTY_EASY },
    { 7, 20, HP_DIFFICULTY_SEARCH },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (requests); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (hp_generate (requests[i][0], requests[i][1], requests[i][2], 1, NULL, &error));
      g_assert_error (error, HP_GENERATOR_ERROR, HP_GENERATOR_ERROR_SIZE);
    }
}

static void
test_cancels (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (HpBoard) hard = hp_generate (8, 8, HP_DIFFICULTY_HARD, 1, NULL, NULL);

  g_cancellable_cancel (cancellable);
  g_assert_cmpint (hp_grade (hard, NULL, 0, cancellable).verdict, ==, HP_VERDICT_TIMEOUT);
  for (HpDifficulty difficulty = HP_DIFFICULTY_EASY; difficulty <= HP_DIFFICULTY_SEARCH; difficulty++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (hp_generate (20, 20, difficulty, 1, cancellable, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
}

static void
test_grade_agrees_with_deduce (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int n_graded[HP_DIFFICULTY_SEARCH + 1] = { 0 };

  for (int i = 0; i < 6000; i++)
    {
      g_autoptr (HpBoard) board = i % 10 == 0 ? hp_boards_everyday (rand, 7) : hp_boards_random (rand, 7);
      g_autofree guint8 *given = i % 3 == 0 ? hp_marks_random (rand, board, 0.05) : NULL;
      g_autoptr (HpSolution) solution = hp_solve (&deduce, board, given, NULL, NULL);
      HpGrade grade = hp_grade (board, given, 0, NULL);

      g_assert_cmpint (grade.verdict, ==, solution->verdict);
      if (solution->painted == NULL)
        continue;
      g_assert_cmpint (grade.difficulty, ==, get_hardest_step (solution->trace));
      n_graded[grade.difficulty]++;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (n_graded); i++)
    g_assert_cmpint (n_graded[i], >, 100);
}

static void
test_grade_times_out (void)
{
  g_autoptr (HpBoard) board = hp_boards_endless ();

  g_assert_cmpint (hp_grade (board, NULL, 0.05, NULL).verdict, ==, HP_VERDICT_TIMEOUT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (HpDifficulty difficulty = HP_DIFFICULTY_EASY; difficulty < HP_DIFFICULTY_SEARCH; difficulty++)
    {
      g_autofree char *meets = g_strdup_printf ("/generator/%s/meets-difficulty", hp_difficulty_get_name (difficulty));
      g_autofree char *spreads = g_strdup_printf ("/generator/%s/spreads-paint", hp_difficulty_get_name (difficulty));

      g_test_add_data_func (meets, GINT_TO_POINTER (difficulty), test_meets_difficulty);
      g_test_add_data_func (spreads, GINT_TO_POINTER (difficulty), test_spreads_paint);
    }
  g_test_add_func ("/generator/needs-search", test_needs_search);
  g_test_add_func ("/generator/seed-decides", test_seed_decides);
  g_test_add_func ("/generator/never-repeats", test_never_repeats);
  g_test_add_func ("/generator/refuses", test_refuses);
  g_test_add_func ("/generator/cancels", test_cancels);
  g_test_add_func ("/grade/agrees-with-deduce", test_grade_agrees_with_deduce);
  g_test_add_func ("/grade/times-out", test_grade_times_out);
  return g_test_run ();
}
