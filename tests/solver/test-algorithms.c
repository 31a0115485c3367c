#include "hp-boards.h"
#include "hp-rules.h"

#include <pthread.h>

#define WORKED_EXAMPLE "6 2 5 6 5 / 1 3 5 2 6 / 5 6 2 3 6 / 4 1 3 5 2 / 3 4 1 4 3"

static HpSolution *
solve (HpSolver solver, const HpBoard *board, const guint8 *given)
{
  g_autoptr (GError) error = NULL;
  HpSolution *solution = hp_solve (&solver, board, given, NULL, &error);

  g_assert_no_error (error);
  return solution;
}

static void
assert_is_among (const HpBoard *board, const guint8 *painted, const GPtrArray *solutions)
{
  guint found = 0;

  for (guint i = 0; i < solutions->len; i++)
    found += memcmp (painted, solutions->pdata[i], hp_board_count_cells (board)) == 0;
  g_assert_cmpuint (found, ==, 1);
}

static void
assert_is_worded (const HpTrace *trace, int index)
{
  g_autofree char *text = hp_trace_describe_step (trace, index);

  g_assert_true (g_str_has_suffix (text, "."));
  g_assert_null (strchr (text, '{'));
  g_assert_null (strstr (text, " ."));
  g_assert_cmpstr (hp_trace_get_step_title (trace, index), !=, "");
}

/* Every step changes one cell, rests on cells of the board and has a sentence, and together they give the painting. */
static void
assert_trace_holds (const HpBoard *board, const HpSolution *solution)
{
  int n_cells = hp_board_count_cells (board);
  g_autofree guint8 *marks = g_malloc0 (n_cells);

  for (int index = 0; index < hp_trace_get_length (solution->trace); index++)
    {
      HpStep step = hp_trace_get_step (solution->trace, index);

      g_assert_true (step.cell >= 0 && step.cell < n_cells);
      g_assert_cmpint (marks[step.cell], ==, step.action == HP_ACTION_UNDO);
      marks[step.cell] = !marks[step.cell];
      for (int i = 0; i < step.n_because; i++)
        g_assert_true (step.because[i] >= 0 && step.because[i] < n_cells);
      if (step.conflict)
        g_assert_cmpint (step.n_because, >, 0);
      if (index < 200)
        assert_is_worded (solution->trace, index);
    }

  if (solution->painted == NULL || hp_trace_is_truncated (solution->trace))
    return;
  hp_trace_replay (solution->trace, hp_trace_get_length (solution->trace), marks);
  for (int cell = 0; cell < n_cells; cell++)
    g_assert_cmpint (marks[cell] == HP_MARK_PAINTED, ==, solution->painted[cell]);
}

static void
test_worked_example (gconstpointer data)
{
  g_autoptr (HpBoard) board = hp_boards_parse (WORKED_EXAMPLE);
  g_autoptr (GPtrArray) solutions = hp_boards_list_solutions (board, NULL);
  g_autoptr (HpSolution) solution = solve ((HpSolver){ GPOINTER_TO_INT (data), .trace = TRUE }, board, NULL);

  g_assert_cmpint (solution->verdict, ==, HP_VERDICT_SOLVED);
  g_assert_cmpfloat (solution->microseconds, >, 0);
  assert_is_among (board, solution->painted, solutions);
  assert_trace_holds (board, solution);
}

static HpVerdict
verdict_from_count (guint n_solutions)
{
  return n_solutions == 0 ? HP_VERDICT_NONE : n_solutions == 1 ? HP_VERDICT_UNIQUE : HP_VERDICT_MULTIPLE;
}

static void
test_agree_with_brute_force (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int n_verdicts[HP_VERDICT_MULTIPLE + 1] = { 0 };
  int n_searched = 0;

  for (int i = 0; i < 3000; i++)
    {
      g_autoptr (HpBoard) board = i % 8 == 7 ? hp_boards_everyday (rand, 6) : hp_boards_random (rand, 7);
      g_autofree guint8 *given = i % 3 == 0 ? hp_marks_random (rand, board, 0.1) : NULL;
      g_autoptr (GPtrArray) solutions = hp_boards_list_solutions (board, given);
      HpVerdict verdict = verdict_from_count (solutions->len);
      HpAlgorithm first = hp_board_count_cells (board) <= 25 ? HP_ALGORITHM_NAIVE : HP_ALGORITHM_BACKTRACK;

      if (verdict == HP_VERDICT_UNIQUE && hp_boards_allow_more_paint (board, given, solutions->pdata[0]))
        verdict = HP_VERDICT_MULTIPLE;
      for (HpAlgorithm algorithm = first; algorithm <= HP_ALGORITHM_FAST; algorithm++)
        {
          g_autoptr (HpSolution) solution =
              solve ((HpSolver){ algorithm, .unique = TRUE, .trace = i % 2 }, board, given);

          g_assert_cmpint (solution->verdict, ==, verdict);
          g_assert_cmpint (solution->painted != NULL, ==, solutions->len > 0);
          if (solution->painted != NULL)
            assert_is_among (board, solution->painted, solutions);
          if (solution->trace != NULL)
            assert_trace_holds (board, solution);
          n_searched += algorithm == HP_ALGORITHM_FAST && verdict == HP_VERDICT_MULTIPLE
                        && !hp_boards_allow_more_paint (board, given, solution->painted);
        }
      n_verdicts[verdict]++;
    }
  g_assert_cmpint (n_verdicts[HP_VERDICT_NONE], >, 200);
  g_assert_cmpint (n_verdicts[HP_VERDICT_UNIQUE], >, 200);
  g_assert_cmpint (n_verdicts[HP_VERDICT_MULTIPLE], >, 200);
  g_assert_cmpint (n_searched, >, 100);
}

static void
test_unique_among_all_paintings (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);
  int n_unique = 0;
  int n_only_by_needless_paint = 0;

  for (int i = 0; i < 2000; i++)
    {
      g_autoptr (HpBoard) board = i % 8 == 7 ? hp_boards_everyday (rand, 4) : hp_boards_random (rand, 4);
      g_autofree guint8 *given = i % 3 == 0 ? hp_marks_random (rand, board, 0.3) : NULL;
      g_autoptr (GPtrArray) all = hp_boards_list_all_solutions (board, given);
      g_autoptr (GPtrArray) repeated_only = hp_boards_list_solutions (board, given);

      for (HpAlgorithm algorithm = 0; algorithm <= HP_ALGORITHM_FAST; algorithm++)
        {
          g_autoptr (HpSolution) solution = solve ((HpSolver){ algorithm, .unique = TRUE }, board, given);

          g_assert_cmpint (solution->verdict, ==, verdict_from_count (all->len));
        }
      n_unique += all->len == 1;
      n_only_by_needless_paint += all->len > 1 && repeated_only->len == 1;
    }
  g_assert_cmpint (n_unique, >, 200);
  g_assert_cmpint (n_only_by_needless_paint, >, 200);
}

static void
test_unique_examples (void)
{
  static const struct
  {
    const char *board;
    HpVerdict verdict;
    guint8 given[25];
  } examples[] = {
    { "1", HP_VERDICT_UNIQUE },
    { "1 2", HP_VERDICT_MULTIPLE },
    { "1 2", HP_VERDICT_UNIQUE, { HP_MARK_PAINTED } },
    { "1 2", HP_VERDICT_UNIQUE, { HP_MARK_KEPT, HP_MARK_KEPT } },
    { "1 1 1", HP_VERDICT_UNIQUE },
    { "1 1 2 3 4 4", HP_VERDICT_UNIQUE },
    { "1 / 1 / 2 / 0", HP_VERDICT_MULTIPLE },
    { "1 6 4 2 5 / 4 4 6 2 3 / 1 3 1 5 2 / 6 2 3 5 6 / 5 1 1 4 6", HP_VERDICT_MULTIPLE },
    { "3 3 1 1 2 / 3 5 1 4 2 / 4 2 2 5 4 / 1 2 3 3 4 / 5 5 3 2 3", HP_VERDICT_UNIQUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autoptr (HpBoard) board = hp_boards_parse (examples[i].board);
      g_autoptr (HpSolution) solution =
          solve ((HpSolver){ HP_ALGORITHM_FAST, .unique = TRUE }, board, examples[i].given);

      if (solution->verdict != examples[i].verdict)
        g_test_fail_printf ("%s is called %s", examples[i].board, hp_verdict_get_name (solution->verdict));
    }
}

/* Beyond brute force. `backtrack` learns nothing, so it is a fair judge of those that do. */
static void
test_agree_on_hard_boards (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  int n_solvable = 0;

  for (int i = 0; i < 60; i++)
    {
      g_autoptr (HpBoard) board = hp_boards_search (rand, 8 + i % 4);
      g_autoptr (HpSolution) judge = solve ((HpSolver){ HP_ALGORITHM_BACKTRACK }, board, NULL);

      for (HpAlgorithm algorithm = HP_ALGORITHM_DEDUCE; algorithm <= HP_ALGORITHM_FAST; algorithm++)
        {
          g_autoptr (HpSolution) solution = solve ((HpSolver){ algorithm, .trace = TRUE }, board, NULL);

          g_assert_cmpint (solution->verdict, ==, judge->verdict);
          g_assert_true (solution->painted == NULL || hp_rules_are_met (board, solution->painted, NULL));
          assert_trace_holds (board, solution);
        }
      n_solvable += judge->verdict == HP_VERDICT_SOLVED;
    }
  g_assert_true (n_solvable >= 10 && n_solvable <= 50);
}

/* Hard enough for `fast` to drop clauses, and beyond any other judge. A turned board takes the search another way, so
 * a clause learnt wrongly would show as a change of verdict. */
static void
test_long_searches (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  int n_long = 0;
  int n_solvable = 0;

  for (int i = 0; i < 30; i++)
    {
      g_autoptr (HpBoard) board = hp_boards_search (rand, 16);
      g_autoptr (HpBoard) turned = hp_board_new (16, 16, NULL);
      g_autoptr (HpSolution) solution = solve ((HpSolver){ HP_ALGORITHM_FAST, .unique = TRUE }, board, NULL);
      g_autoptr (HpSolution) again = NULL;

      for (int cell = 0; cell < 16 * 16; cell++)
        turned->values[cell] = board->values[(15 - cell % 16) * 16 + cell / 16];
      again = solve ((HpSolver){ HP_ALGORITHM_FAST, .unique = TRUE }, turned, NULL);
      g_assert_cmpint (again->verdict, ==, solution->verdict);
      g_assert_true (solution->painted == NULL || hp_rules_are_met (board, solution->painted, NULL));
      n_long += solution->guesses > 2500;
      n_solvable += solution->painted != NULL;
    }
  g_assert_cmpint (n_long, >=, 3);
  g_assert_cmpint (n_solvable, >=, 3);
}

static void
test_solves_singles (gconstpointer data)
{
  g_autoptr (GPtrArray) boards = hp_boards_from_singles ("20x20dk", 5);

  for (guint i = 0; i < boards->len; i++)
    {
      HpSolver solver = { GPOINTER_TO_INT (data), .unique = TRUE, .trace = TRUE };
      g_autoptr (HpSolution) solution = solve (solver, boards->pdata[i], NULL);

      g_assert_cmpint (solution->verdict, ==, HP_VERDICT_UNIQUE);
      g_assert_true (hp_rules_are_met (boards->pdata[i], solution->painted, NULL));
      g_assert_false (hp_trace_is_truncated (solution->trace));
      assert_trace_holds (boards->pdata[i], solution);
    }
}

/* Four puzzles with numbers of their own, and blank lines between them. */
static HpBoard *
new_largest_board (void)
{
  const int side = HP_MAX_SIDE / 2 - 1;
  HpBoard *board = hp_board_new (HP_MAX_SIDE, HP_MAX_SIDE, NULL);

  for (int i = 0; i < 4; i++)
    {
      g_autoptr (HpBoard) part = hp_generate (side, side, HP_DIFFICULTY_MEDIUM, i, NULL, NULL);
      guint16 *corner = &board->values[(i / 2 * HP_MAX_SIDE + i % 2) * (HP_MAX_SIDE - side)];

      for (int cell = 0; cell < side * side; cell++)
        corner[cell / side * HP_MAX_SIDE + cell % side] = part->values[cell] + i * side;
    }
  return board;
}

static void
test_largest_board (void)
{
  g_autoptr (HpBoard) board = new_largest_board ();
  g_autoptr (HpSolution) solution = solve ((HpSolver){ HP_ALGORITHM_FAST, .trace = TRUE }, board, NULL);

  g_assert_cmpint (solution->verdict, ==, HP_VERDICT_SOLVED);
  g_assert_true (hp_rules_are_met (board, solution->painted, NULL));
  assert_trace_holds (board, solution);
}

static void
test_backtrack_shows_conflicts (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  int n_conflicts = 0;

  for (int i = 0; i < 20; i++)
    {
      g_autoptr (HpBoard) everyday = hp_boards_everyday (rand, 6);
      g_autoptr (HpSolution) solution = solve ((HpSolver){ HP_ALGORITHM_BACKTRACK, .trace = TRUE }, everyday, NULL);

      for (int index = 0; index < hp_trace_get_length (solution->trace); index++)
        {
          HpStep step = hp_trace_get_step (solution->trace, index);
          HpStep next;

          if (!step.conflict || step.action == HP_ACTION_UNDO)
            continue;
          next = hp_trace_get_step (solution->trace, index + 1);
          g_assert_true (next.action == HP_ACTION_UNDO && next.conflict && next.cell == step.cell);
          g_assert_cmpmem (next.because, next.n_because * sizeof (int), step.because, step.n_because * sizeof (int));
          n_conflicts++;
        }
    }
  g_assert_cmpint (n_conflicts, >, 10);
}

static void
test_times_out (gconstpointer data)
{
  g_autoptr (HpBoard) board = hp_boards_endless ();
  g_autoptr (HpSolution) solution =
      solve ((HpSolver){ GPOINTER_TO_INT (data), NULL, 0.05, .trace = TRUE }, board, NULL);

  g_assert_cmpint (solution->verdict, ==, HP_VERDICT_TIMEOUT);
  g_assert_null (solution->painted);
  assert_trace_holds (board, solution);
}

typedef struct
{
  GCancellable *cancellable;
  clockid_t clock; /* the solving thread's */
} Canceller;

static gint64
read_milliseconds (clockid_t clock)
{
  struct timespec now;

  g_assert_no_errno (clock_gettime (clock, &now));
  return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* The solver's CPU time shows that it is at work. */
static gpointer
cancel_once_busy (gpointer data)
{
  const Canceller *canceller = data;
  gint64 start = read_milliseconds (canceller->clock);

  while (read_milliseconds (canceller->clock) < start + 20)
    g_thread_yield ();
  g_cancellable_cancel (canceller->cancellable);
  return NULL;
}

static void
test_cancels (gconstpointer data)
{
  g_autoptr (HpBoard) board = hp_boards_endless ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  Canceller canceller = { cancellable };
  GThread *thread;

  g_assert_cmpint (pthread_getcpuclockid (pthread_self (), &canceller.clock), ==, 0);
  thread = g_thread_new (NULL, cancel_once_busy, &canceller);
  g_assert_null (hp_solve (&(HpSolver){ GPOINTER_TO_INT (data) }, board, NULL, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_thread_join (thread);
}

static void
test_truncates (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  g_autoptr (HpBoard) board = hp_boards_everyday (rand, 7);
  g_autoptr (HpSolution) solution = solve ((HpSolver){ HP_ALGORITHM_NAIVE, .trace = TRUE }, board, NULL);

  g_assert_true (hp_rules_are_met (board, solution->painted, NULL));
  g_assert_true (hp_trace_is_truncated (solution->trace));
  g_assert_cmpint (hp_trace_get_length (solution->trace), ==, HP_TRACE_MAX_STEPS);
}

static void
test_names (void)
{
  HpAlgorithm found;

  for (HpAlgorithm algorithm = 0; algorithm < HP_ALGORITHM_COMMAND; algorithm++)
    g_assert_true (hp_algorithm_from_name (hp_algorithm_get_name (algorithm), &found) && found == algorithm);
  g_assert_false (hp_algorithm_from_name ("command", &found));
}

static void
add_for (HpAlgorithm algorithm, const char *name, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/algorithms/%s/%s", hp_algorithm_get_name (algorithm), name);

  g_test_add_data_func (path, GINT_TO_POINTER (algorithm), test);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (HpAlgorithm algorithm = 0; algorithm < HP_ALGORITHM_COMMAND; algorithm++)
    {
      add_for (algorithm, "worked-example", test_worked_example);
      add_for (algorithm, "times-out", test_times_out);
      add_for (algorithm, "cancels", test_cancels);
      if (algorithm != HP_ALGORITHM_NAIVE)
        add_for (algorithm, "solves-singles", test_solves_singles);
    }
  g_test_add_func ("/algorithms/backtrack/shows-conflicts", test_backtrack_shows_conflicts);
  g_test_add_func ("/algorithms/fast/long-searches", test_long_searches);
  g_test_add_func ("/algorithms/fast/largest-board", test_largest_board);
  g_test_add_func ("/algorithms/naive/truncates-its-trace", test_truncates);
  g_test_add_func ("/algorithms/agree-with-brute-force", test_agree_with_brute_force);
  g_test_add_func ("/algorithms/unique/among-all-paintings", test_unique_among_all_paintings);
  g_test_add_func ("/algorithms/unique/examples", test_unique_examples);
  g_test_add_func ("/algorithms/names", test_names);
  g_test_add_func ("/algorithms/agree-on-hard-boards", test_agree_on_hard_boards);
  return g_test_run ();
}
