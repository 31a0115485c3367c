#include "hp-boards.h"

#include <glib/gstdio.h>
#include <utime.h>

/* It logs its id, and the last number of a board says what it does. */
#define SCRIPT                                                                                                         \
  "echo ready; while read -r a b c && read -r blank; do echo $$ >&2; case $c in "                                      \
  "2) echo '#..';; 3) exit 3;; 4) sleep 600;; 5) echo '...';; 6) echo 'what?';; 7) echo '#..'; exit;; "                \
  "8) printf '#..\\r\\n\\n';; 9) printf '#..\\n#..\\n';; esac; done"
#define GOOD 2
#define ANSWERS (-1)

static const struct Mishap
{
  const char *path;
  guint16 number;
  int code;
  gboolean restarts;
} mishaps[] = {
  { "/solver-session/stays", GOOD, ANSWERS, FALSE },
  { "/solver-session/crash", 3, HP_SOLVER_ERROR_CRASHED, TRUE },
  { "/solver-session/time-out", 4, ANSWERS, TRUE },
  { "/solver-session/wrong", 5, HP_SOLVER_ERROR_WRONG, FALSE },
  { "/solver-session/malformed", 6, HP_SOLVER_ERROR_WRONG, TRUE },
  { "/solver-session/leaves-after-answering", 7, ANSWERS, TRUE },
  { "/solver-session/blank-line", 8, ANSWERS, FALSE },
  { "/solver-session/extra-row", 9, HP_SOLVER_ERROR_WRONG, TRUE },
};

static HpSolution *
ask (HpSolverSession *session, const char *script, guint16 number, GError **error)
{
  g_autoptr (HpBoard) board = hp_board_new (1, 3, (const guint16[]){ 1, 1, number });
  g_autofree char *quoted = g_shell_quote (script);
  g_autofree char *command = g_strconcat ("sh -c ", quoted, NULL);
  HpSolver solver = { HP_ALGORITHM_COMMAND, command, number == 4 ? 0.05 : 0, .session = session };

  return hp_solve (&solver, board, NULL, NULL, error);
}

static gpointer
ask_in_thread (gpointer session)
{
  return ask (session, SCRIPT, GOOD, NULL);
}

/* The thread that starts it ends, as the player's does. */
static void
test_mishap (gconstpointer data)
{
  const struct Mishap *mishap = data;
  g_autoptr (HpSolverSession) session = hp_solver_session_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (HpSolution) before = g_thread_join (g_thread_new (NULL, ask_in_thread, session));
  g_autoptr (HpSolution) during = ask (session, SCRIPT, mishap->number, &error);
  g_autoptr (HpSolution) after = ask (session, SCRIPT, GOOD, NULL);

  g_assert_cmpint (error != NULL ? error->code : ANSWERS, ==, mishap->code);
  if (during != NULL)
    g_assert_cmpint (during->verdict, ==, mishap->number == 4 ? HP_VERDICT_TIMEOUT : HP_VERDICT_SOLVED);
  g_assert_cmpint (after->verdict, ==, HP_VERDICT_SOLVED);
  g_assert_cmpint (!g_str_equal (before->log, after->log), ==, mishap->restarts);
}

static void
test_not_ready (void)
{
  static const char *const cases[][2] = {
    { "echo hello; cat", "printed “hello”" },
    { "echo SyntaxError >&2; exit 1", "(exit status 1): SyntaxError" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (HpSolverSession) session = hp_solver_session_new ();
      g_autoptr (GError) error = NULL;

      g_assert_null (ask (session, cases[i][0], GOOD, &error));
      g_assert_error (error, HP_SOLVER_ERROR, HP_SOLVER_ERROR_COMMAND);
      g_assert_true (g_str_has_suffix (error->message, cases[i][1]));
    }
}

static void
test_ends_with_its_last_reference (void)
{
  HpSolverSession *session = hp_solver_session_new ();
  g_autoptr (HpSolution) solution = ask (session, SCRIPT "; sleep 600", GOOD, NULL);
  pid_t pid = (pid_t) g_ascii_strtoll (solution->log, NULL, 10);

  g_assert_no_errno (kill (pid, 0));
  hp_solver_session_unref (session);
  g_assert_cmpint (kill (pid, 0), ==, -1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (mishaps); i++)
    g_test_add_data_func (mishaps[i].path, &mishaps[i], test_mishap);
  g_test_add_func ("/solver-session/not-ready", test_not_ready);
  g_test_add_func ("/solver-session/ends", test_ends_with_its_last_reference);
  return g_test_run ();
}
