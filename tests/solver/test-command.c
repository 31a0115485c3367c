#include "hp-boards.h"
#include "hp-rules.h"

#include <fcntl.h>
#include <glib/gstdio.h>

#define BOARD "1 1 2 / 2 3 1 / 3 2 2"
#define ANSWER "printf '#..\\n...\\n..#\\n'"

static const struct Failure
{
  const char *name;
  const char *script;
  HpSolverError code;
  const char *message;
} failures[] = {
  { "signal", "kill -TERM $$", HP_SOLVER_ERROR_CRASHED, "crashed (Terminated)" },
  { "status", ANSWER "; printf 'first\\nlast \\033\\377\\n' >&2; exit 3", HP_SOLVER_ERROR_CRASHED,
    "crashed (exit status 3): last  �" },
  { "floods-output", "yes", HP_SOLVER_ERROR_FLOODED, "flooded" },
  { "floods-errors", "yes >&2", HP_SOLVER_ERROR_FLOODED, "flooded" },
  { "silent", "cat >/dev/null", HP_SOLVER_ERROR_WRONG, "answer is wrong. It has 0 rows instead of 3" },
  { "deaf", "echo ...", HP_SOLVER_ERROR_WRONG, "did not read the board" },
  { "echoes", "cat", HP_SOLVER_ERROR_WRONG, "Row 1 holds something other" },
  { "zero-byte", ANSWER "; printf '\\0'", HP_SOLVER_ERROR_WRONG, "Row 4 holds something other" },
  { "long-row", "printf '#..\\n....\\n..#'", HP_SOLVER_ERROR_WRONG, "Row 2 has 4 cells instead of 3" },
  { "extra-row", ANSWER "; echo ...", HP_SOLVER_ERROR_WRONG, "It has 4 rows" },
  { "breaks-a-rule", "printf '##.\\n...\\n..#'", HP_SOLVER_ERROR_WRONG, "are painted and touch" },
  { "gap", "printf '#..\\n\\n...\\n..#'", HP_SOLVER_ERROR_WRONG, "Row 2 has 0 cells" },
  { "step-word", "echo keep 0 1; echo pain 0 0; " ANSWER, HP_SOLVER_ERROR_WRONG, "Line 2, “pain 0 0”, is no step" },
  { "step-outside", "echo paint 3 0; " ANSWER, HP_SOLVER_ERROR_WRONG, "Line 1, “paint 3 0”, needs a row from 0 to 2" },
  { "step-negative", "echo paint 0 -1; " ANSWER, HP_SOLVER_ERROR_WRONG, "Line 1, “paint 0 -1”" },
  { "step-short", "echo undo 0; " ANSWER, HP_SOLVER_ERROR_WRONG, "Line 1, “undo 0”" },
  { "step-fraction", "echo guess 0 1.5; " ANSWER, HP_SOLVER_ERROR_WRONG, "Line 1, “guess 0 1.5”" },
  { "false-none", "echo none", HP_SOLVER_ERROR_WRONG, "the board has a solution" },
};

static char *
wrap_in_shell (const char *script)
{
  g_autofree char *quoted = g_shell_quote (script);

  return g_strconcat ("sh -c ", quoted, NULL);
}

static HpSolution *
run (const char *script, const HpBoard *board, const guint8 *given, double timeout, GError **error)
{
  g_autofree char *command = wrap_in_shell (script);

  return hp_solve (&(HpSolver){ HP_ALGORITHM_COMMAND, command, timeout, .trace = TRUE }, board, given, NULL, error);
}

static void
test_fails (gconstpointer data)
{
  const struct Failure *expected = data;
  g_autoptr (HpBoard) board = hp_boards_parse (BOARD);
  g_autoptr (GError) error = NULL;

  g_assert_null (run (expected->script, board, NULL, 0, &error));
  g_assert_error (error, HP_SOLVER_ERROR, (int) expected->code);
  if (strstr (error->message, expected->message) == NULL)
    g_test_fail_printf ("The message is: %s", error->message);
}

static void
test_cannot_start (void)
{
  static const char *const commands[] = { "", "'unclosed", "/nonexistent/solver" };
  g_autoptr (HpBoard) board = hp_boards_parse (BOARD);

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (hp_solve (&(HpSolver){ HP_ALGORITHM_COMMAND, commands[i] }, board, NULL, NULL, &error));
      g_assert_error (error, HP_SOLVER_ERROR, HP_SOLVER_ERROR_COMMAND);
    }
}

/* Loosely written, against the given marks and with needless paint, but within the rules. */
static void
test_loose_answer (void)
{
  g_autoptr (HpBoard) board = hp_boards_parse ("1 1 2 / 2 3 1 / 3 2 4");
  const guint8 given[9] = { HP_MARK_KEPT, HP_MARK_PAINTED };
  g_autoptr (HpSolution) solution = run ("printf '# . .\\r\\n. . . \\r\\n. . #\\r\\n\\r\\n\\n'", board, given, 0, NULL);
  const guint8 painted[9] = { [0] = 1, [8] = 1 };

  g_assert_cmpmem (solution->painted, 9, painted, 9);
  g_assert_cmpint (hp_trace_get_length (solution->trace), ==, 2);
}

static void
test_steps (void)
{
  g_autoptr (HpBoard) board = hp_boards_parse (BOARD);
  g_autoptr (HpSolution) solution = run ("test -n \"$HITORI_PILOT_STEPS\" && printf 'guess 0 1  try {cell} %%s\\r\\n"
                                         "paint 1 0\\nundo 1 0\\nundo 0 1\\npaint 1 1\\n'; echo aloud >&2; " ANSWER,
                                         board, NULL, 0, NULL);
  g_autofree char *text = hp_trace_describe_step (solution->trace, 0);
  guint8 marks[9];

  g_assert_cmpstr (text, ==, "Paint row 1, column 2: try {cell} %s");
  g_assert_cmpstr (hp_trace_get_step (solution->trace, 0).technique, ==, "guess");
  g_assert_cmpuint (solution->guesses, ==, 1);
  g_assert_cmpuint (solution->undos, ==, 1);
  g_assert_cmpstr (solution->log, ==, "aloud\n");
  hp_trace_replay (solution->trace, G_MAXINT, marks);
  for (int cell = 0; cell < 9; cell++)
    g_assert_cmpint (marks[cell] == HP_MARK_PAINTED, ==, solution->painted[cell]);
}

/* They take more bytes than would be a flood. */
static void
test_many_steps (void)
{
  g_autoptr (HpBoard) board = hp_boards_parse (BOARD);
  g_autoptr (HpSolution) solution =
      run ("yes 'guess 0 0 for a reason that takes some room' | head -n 120000; " ANSWER, board, NULL, 0, NULL);

  g_assert_cmpuint (solution->guesses, ==, 120000);
  g_assert_cmpint (hp_trace_get_length (solution->trace), ==, HP_TRACE_MAX_STEPS);
  g_assert_true (hp_trace_is_truncated (solution->trace));
}

static void
test_wrong_answer_is_kept (void)
{
  g_autoptr (HpBoard) board = hp_boards_parse (BOARD);
  g_autoptr (GError) error = NULL;
  g_autoptr (GError) copy = NULL;
  const guint8 painted[9] = { 1, 1 };

  g_assert_null (run ("echo oops >&2; printf '##.\\n...\\n...'", board, NULL, 0, &error));
  copy = g_error_copy (error);
  g_clear_error (&error);
  g_assert_cmpmem (hp_solver_error_get_solution (copy)->painted, 9, painted, 9);
  g_assert_cmpstr (hp_solver_error_get_solution (copy)->log, ==, "oops\n");
}

static void
test_blanks (void)
{
  g_autoptr (HpBoard) board = hp_boards_parse ("0 1 3 / 3 0 2");
  const guint8 given[6] = { HP_MARK_PAINTED };
  g_autoptr (HpSolution) solution =
      run ("test \"$(cat)\" = '4 1 3\n3 5 2' && printf '...\\n...'", board, given, 0, NULL);
  const guint8 painted[6] = { 1 };

  g_assert_cmpmem (solution->painted, 6, painted, 6);
}

static void
test_true_none (void)
{
  g_autoptr (HpBoard) board = hp_boards_parse ("1 1 1 1");
  g_autoptr (HpSolution) solution = run ("echo none", board, NULL, 0, NULL);

  g_assert_cmpint (solution->verdict, ==, HP_VERDICT_NONE);
}

static void
test_largest_input_unread (void)
{
  g_autoptr (HpBoard) board = hp_board_new (HP_MAX_SIDE, HP_MAX_SIDE, NULL);
  g_autoptr (HpSolution) solution =
      run ("exec <&-; yes $(printf %100s | tr ' ' .) | head -n 100", board, NULL, 0, NULL);

  g_assert_cmpint (solution->verdict, ==, HP_VERDICT_SOLVED);
}

typedef struct
{
  const char *command;
  GCancellable *cancellable;
} Job;

static gpointer
solve_in_thread (gpointer data)
{
  const Job *job = data;
  g_autoptr (HpBoard) board = hp_boards_parse (BOARD);

  return hp_solve (&(HpSolver){ HP_ALGORITHM_COMMAND, job->command }, board, NULL, job->cancellable, NULL);
}

/* Returns: 1 for a byte, or 0 once no process holds the pipe open. */
static gssize
read_byte (int fd)
{
  char byte;

  g_assert_cmpint (g_poll (&(GPollFD){ fd, G_IO_IN }, 1, 60000), ==, 1);
  return read (fd, &byte, 1);
}

/* @data: how the command goes on, once it has started processes in its own group, in another group with an empty
 * environment, and in another session. They all hold one named pipe open. */
static void
test_leaves_nothing (gconstpointer data)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "pipe", NULL);
  g_autofree char *script = g_strdup_printf ("exec 3>'%s'; linger='echo; exec sleep 600'; "
                                             "{ sh -c \"$linger\" & env -i timeout 600 sh -c \"$linger\" & "
                                             "setsid sh -c \"$linger\" & } | head -n 3 >/dev/null; echo >&3; %s",
                                             path, (const char *) data);
  g_autofree char *command = wrap_in_shell (script);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (HpSolution) solution = NULL;
  gboolean answers = g_str_equal (data, ANSWER);
  Job job = { command, cancellable };
  GThread *thread;
  int fd;

  g_assert_no_errno (mkfifo (path, 0600));
  fd = g_open (path, O_RDONLY | O_NONBLOCK | O_CLOEXEC, 0);
  thread = g_thread_new (NULL, solve_in_thread, &job);
  g_assert_cmpint (read_byte (fd), ==, 1);
  if (!answers)
    g_cancellable_cancel (cancellable);
  solution = g_thread_join (thread);
  g_assert_cmpint (solution != NULL && solution->verdict == HP_VERDICT_SOLVED, ==, answers);
  g_assert_cmpint (read_byte (fd), ==, 0);

  g_close (fd, NULL);
  g_assert_no_errno (g_remove (path));
  g_assert_no_errno (g_remove (folder));
}

static void
test_times_out (void)
{
  g_autoptr (HpBoard) board = hp_boards_parse (BOARD);
  g_autoptr (HpSolution) solution = run (ANSWER "; exec >&- 2>&-; sleep 6000", board, NULL, 0.05, NULL);

  g_assert_cmpint (solution->verdict, ==, HP_VERDICT_TIMEOUT);
}

static int
count_open_files (void)
{
  g_autoptr (GDir) files = g_dir_open ("/proc/self/fd", 0, NULL);
  int count = 0;

  while (g_dir_read_name (files) != NULL)
    count++;
  return count;
}

/* GLib lets go of a child in a thread of its own, so the last few may still be open. */
static void
test_closes_its_files (void)
{
  g_autoptr (HpBoard) board = hp_boards_parse (BOARD);
  int before = count_open_files ();

  for (int i = 0; i < 30; i++)
    hp_solution_free (run (ANSWER, board, NULL, 0, NULL));
  g_assert_cmpint (count_open_files (), <, before + 15);
}

static void
test_cancelled (void)
{
  g_autoptr (HpBoard) board = hp_boards_parse (BOARD);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (hp_solve (&(HpSolver){ HP_ALGORITHM_COMMAND, "sleep 1000" }, board, NULL, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* @data: its file's name. */
static void
test_example (gconstpointer data)
{
  g_autofree char *path = g_build_filename (EXAMPLES, data, NULL);
  g_autofree char *command = g_shell_quote (path);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  /* Either answer is checked, so an error would show a wrong one. */
  for (int i = 0; i < 10; i++)
    {
      g_autoptr (HpBoard) board = i % 2 ? hp_boards_everyday (rand, 10) : hp_boards_random (rand, 5);
      g_autoptr (GError) error = NULL;
      g_autoptr (HpSolution) solution =
          hp_solve (&(HpSolver){ HP_ALGORITHM_COMMAND, command }, board, NULL, NULL, &error);

      g_assert_no_error (error);
      g_assert_true (solution->verdict == HP_VERDICT_NONE || hp_rules_are_met (board, solution->painted, NULL));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (failures); i++)
    {
      g_autofree char *path = g_strconcat ("/command/fails/", failures[i].name, NULL);

      g_test_add_data_func (path, &failures[i], test_fails);
    }
  g_test_add_func ("/command/cannot-start", test_cannot_start);
  g_test_add_func ("/command/loose-answer", test_loose_answer);
  g_test_add_func ("/command/steps", test_steps);
  g_test_add_func ("/command/many-steps", test_many_steps);
  g_test_add_func ("/command/wrong-answer-is-kept", test_wrong_answer_is_kept);
  g_test_add_func ("/command/blanks", test_blanks);
  g_test_add_func ("/command/true-none", test_true_none);
  g_test_add_func ("/command/largest-input-unread", test_largest_input_unread);
  g_test_add_data_func ("/command/leaves-nothing/after-answering", ANSWER, test_leaves_nothing);
  g_test_add_data_func ("/command/leaves-nothing/after-cancelling", "sleep 600", test_leaves_nothing);
  g_test_add_func ("/command/times-out", test_times_out);
  g_test_add_func ("/command/closes-its-files", test_closes_its_files);
  g_test_add_func ("/command/cancelled", test_cancelled);
  g_test_add_data_func ("/command/example/backtracker", "solver.py", test_example);
  g_test_add_data_func ("/command/example/clingo", "clingo_solver.py", test_example);
  return g_test_run ();
}
