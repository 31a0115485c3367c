#include "hp-advice.h"
#include "hp-duration.h"
#include "hp-generator.h"
#include "hp-inputs.h"
#include "hp-json.h"
#include "hp-marks.h"
#include "hp-options.h"
#include "hp-output.h"
#include "hp-print-board.h"
#include "hp-print-reading.h"
#include "hp-verbs.h"

#include <glib/gi18n.h>

typedef struct
{
  HpSolver solver;
  gboolean json;
  gboolean grade;
} Request;

static const char *const action_names[] = {
  [HP_ACTION_PAINT] = "paint",
  [HP_ACTION_KEEP] = "keep",
  [HP_ACTION_UNDO] = "undo",
};

/* @trace: (nullable) */
static void
add_steps (GString *line, const HpBoard *board, const HpTrace *trace)
{
  if (trace == NULL)
    return;

  hp_json_open (line, "steps", '[');
  for (int i = 0; i < hp_trace_get_length (trace); i++)
    {
      HpStep step = hp_trace_get_step (trace, i);
      g_autofree char *text = hp_trace_describe_step (trace, i);

      hp_json_open (line, NULL, '{');
      hp_json_add_text (line, "action", action_names[step.action]);
      hp_json_add_cell (line, "cell", board, step.cell);
      hp_json_add_text (line, "technique", step.technique);
      hp_json_add_cells (line, "because", board, step.because, step.n_because);
      hp_json_add_text (line, "text", text);
      hp_json_close (line, '}');
    }
  hp_json_close (line, ']');
  hp_json_add_boolean (line, "truncated", hp_trace_is_truncated (trace));
}

/* @stats: (nullable) */
static void
add_stats (GString *line, const GArray *stats)
{
  if (stats == NULL)
    return;
  hp_json_open (line, "stats", '{');
  for (guint i = 0; i < stats->len; i++)
    hp_json_add_precise (line, g_array_index (stats, HpStat, i).name, g_array_index (stats, HpStat, i).value);
  hp_json_close (line, '}');
}

/* Returns: (transfer full): a line that has all but the outcome. */
static GString *
begin_line (const HpPuzzle *puzzle, const HpOrigin *origin)
{
  GString *line = hp_json_begin ();

  hp_json_add_text (line, "source", origin->source);
  hp_json_add_board (line, puzzle->board);
  if (puzzle->given != NULL)
    {
      g_autofree guint8 *hidden = g_malloc (hp_board_count_cells (puzzle->board));

      for (int cell = 0; cell < hp_board_count_cells (puzzle->board); cell++)
        hidden[cell] = puzzle->given[cell] == HP_MARK_PAINTED;
      hp_json_add_painting (line, "hidden", puzzle->board, hidden);
    }
  if (puzzle->reading != NULL)
    {
      g_autoptr (GArray) uncertain = hp_cli_list_uncertain (puzzle->reading);

      hp_json_add_cells (line, "uncertain", puzzle->board, (const int *) uncertain->data, uncertain->len);
    }
  return line;
}

static void
emit_solution (const HpPuzzle *puzzle, const HpOrigin *origin, const HpSolution *solution, const HpGrade *grade,
               const GArray *suspects)
{
  g_autoptr (GString) line = begin_line (puzzle, origin);

  hp_json_add_text (line, "verdict", hp_verdict_get_name (solution->verdict));
  hp_json_add_painting (line, "painted", puzzle->board, solution->painted);
  hp_json_add_real (line, "microseconds", solution->microseconds);
  if (grade != NULL)
    hp_json_add_text (line, "difficulty",
                      grade->verdict >= HP_VERDICT_SOLVED ? hp_difficulty_get_name (grade->difficulty) : NULL);
  if (suspects != NULL)
    hp_json_add_cells (line, "suspects", puzzle->board, (const int *) suspects->data, suspects->len);
  add_stats (line, solution->stats);
  add_steps (line, puzzle->board, solution->trace);
  hp_cli_emit (line);
}

static void
print_puzzle (const HpPuzzle *puzzle, const HpOrigin *origin)
{
  g_autofree char *title = hp_origin_dup_title (origin);

  hp_cli_print ("%s: %d×%d\n", title, puzzle->board->cols, puzzle->board->rows);
  if (puzzle->reading != NULL)
    hp_cli_print_reading (puzzle->reading);
  else
    hp_cli_print_board (puzzle->board, puzzle->given, NULL);
}

/* Its steps and its own figures, if it has any. */
static void
print_work (const HpSolution *solution)
{
  const HpTrace *trace = solution->trace;
  int length = trace != NULL ? hp_trace_get_length (trace) : 0;

  for (int i = 0; i < length && !hp_cli_is_stopped (); i++)
    {
      g_autofree char *text = hp_trace_describe_step (trace, i);

      /* Translators: a step's number, the name of its technique, and its reason. */
      hp_cli_print (_ ("%4d. %s: %s\n"), i + 1, hp_trace_get_step_title (trace, i), text);
    }
  if (trace != NULL && hp_trace_is_truncated (trace))
    hp_cli_print (ngettext ("Only %d step was kept.\n", "Only %d steps were kept.\n", length), length);

  for (guint i = 0; solution->stats != NULL && i < solution->stats->len; i++)
    hp_cli_print ("%s: %.15g\n", g_array_index (solution->stats, HpStat, i).name,
                  g_array_index (solution->stats, HpStat, i).value);
}

static void
print_solution (const HpPuzzle *puzzle, const HpSolution *solution, const HpGrade *grade)
{
  g_autofree char *time = hp_format_duration (solution->microseconds);

  print_work (solution);
  switch (solution->verdict)
    {
    case HP_VERDICT_NONE:
      hp_cli_print (_ ("There is no solution (%s).\n"), time);
      break;
    case HP_VERDICT_TIMEOUT:
      hp_cli_print (_ ("Timed out after %s. Allow more with --timeout, or try another solver.\n"), time);
      break;
    case HP_VERDICT_UNIQUE:
      hp_cli_print (_ ("The only solution (%s):\n"), time);
      break;
    case HP_VERDICT_MULTIPLE:
      hp_cli_print (_ ("One of several solutions (%s):\n"), time);
      break;
    case HP_VERDICT_SOLVED:
    default:
      hp_cli_print (_ ("Solution (%s):\n"), time);
    }

  if (solution->painted != NULL)
    hp_cli_print_board (puzzle->board, solution->painted, NULL);
  if (grade != NULL && solution->painted != NULL)
    hp_cli_print (_ ("Difficulty: %s\n"), grade->verdict >= HP_VERDICT_SOLVED
                                              ? hp_difficulty_get_title (grade->difficulty)
                                              : _ ("not found in time"));
  hp_cli_print ("\n");
}

/* The game may have been played wrongly, which is likelier than a misreading.
 * Returns: (transfer full) (nullable): the fewest hidden cells without whose paint there is a solution. */
static GArray *
blame_paint (const HpPuzzle *puzzle, const HpOrigin *origin, double timeout)
{
  int n_cells = hp_board_count_cells (puzzle->board);
  g_autofree guint8 *consistent = g_malloc (n_cells);

  if (hp_find_consistent_marks (puzzle->board, NULL, puzzle->given, timeout, hp_cli_get_cancellable (), consistent)
      != HP_VERDICT_SOLVED)
    return NULL;

  GArray *suspects = g_array_new (FALSE, FALSE, sizeof (int));
  for (int cell = 0; cell < n_cells; cell++)
    if (consistent[cell] != puzzle->given[cell])
      g_array_append_val (suspects, cell);

  g_autofree char *title = hp_origin_dup_title (origin);
  g_autofree char *cells = hp_cli_describe_cells (puzzle->board, suspects);
  hp_cli_warn (title, _ ("No solution has all the paint that hides numbers. It is likeliest to be wrong at: %s"),
               cells);
  return suspects;
}

/* Returns: (transfer full) (nullable): the cells that stand in the way of a solution. */
static GArray *
blame_reading (const HpPuzzle *puzzle, const HpOrigin *origin)
{
  g_autofree float *confidence = g_new (float, hp_board_count_cells (puzzle->board));
  g_autofree char *cells = NULL;
  GArray *suspects;

  for (int cell = 0; cell < hp_board_count_cells (puzzle->board); cell++)
    confidence[cell] = puzzle->reading->cells[cell].confidence;
  suspects = hp_find_suspects (puzzle->board, puzzle->given, confidence, hp_cli_get_cancellable ());

  gboolean is_clear = hp_reading_count_flagged (puzzle->reading, HP_CELL_UNCERTAIN) == 0;
  if (is_clear || suspects == NULL || suspects->len == 0)
    {
      hp_cli_warn (origin->source, "%s",
                   is_clear ? _ ("This puzzle has no solution. Every number was read clearly.")
                            : _ ("The board as read has no solution. Compare it with the picture."));
      return suspects;
    }
  cells = hp_cli_describe_cells (puzzle->board, suspects);
  hp_cli_warn (origin->source, _ ("The board as read has no solution. The likeliest mistakes are at: %s"), cells);
  return suspects;
}

static void
emit_failure (const HpPuzzle *puzzle, const HpOrigin *origin, const GError *error, const HpSolution *failed)
{
  g_autoptr (GString) line = begin_line (puzzle, origin);

  if (error->code == HP_SOLVER_ERROR_GAVE_UP)
    {
      hp_json_add_text (line, "verdict", "unknown");
      hp_json_add_painting (line, "painted", puzzle->board, NULL);
      hp_json_add_real (line, "microseconds", failed->microseconds);
    }
  else
    hp_json_add_text (line, "error", error->message);
  if (failed->painted != NULL)
    {
      g_autofree guint8 *broken = hp_painting_dup_breaches (puzzle->board, failed->painted);

      hp_json_add_painting (line, "answer", puzzle->board, failed->painted);
      hp_json_add_painting (line, "broken", puzzle->board, broken);
    }
  add_stats (line, failed->stats);
  add_steps (line, puzzle->board, failed->trace);
  hp_cli_emit (line);
}

static HpExit
report_failure (const HpPuzzle *puzzle, const HpOrigin *origin, const GError *error, gboolean json)
{
  g_autofree char *title = hp_origin_dup_title (origin);
  const HpSolution *failed = hp_solver_error_get_solution (error);
  HpExit status;

  if (!json && failed != NULL)
    print_work (failed);
  status = hp_cli_fail (title, error);
  if (failed == NULL || status != HP_EXIT_UNSOLVED)
    return status;

  hp_cli_warn_of_wrong_answer (puzzle->board, failed->painted);
  /* Each board that the solver was tried on keeps its line. */
  if (json)
    emit_failure (puzzle, origin, error, failed);
  return status;
}

static HpExit
solve_cb (const HpPuzzle *puzzle, const HpOrigin *origin, gpointer user_data)
{
  const Request *request = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (HpSolution) solution = NULL;
  g_autoptr (GArray) suspects = NULL;
  HpGrade grade = { HP_VERDICT_NONE };

  if (!request->json)
    print_puzzle (puzzle, origin);
  if (puzzle->reading != NULL)
    hp_cli_warn_of_doubts (origin->source, puzzle->reading);

  solution = hp_solve (&request->solver, puzzle->board, puzzle->given, hp_cli_get_cancellable (), &error);
  if (solution == NULL)
    return report_failure (puzzle, origin, error, request->json);

  if (request->grade && solution->painted != NULL)
    grade = hp_grade (puzzle->board, puzzle->given, request->solver.timeout, hp_cli_get_cancellable ());
  if (solution->verdict == HP_VERDICT_NONE && puzzle->given != NULL)
    suspects = blame_paint (puzzle, origin, request->solver.timeout);
  if (solution->verdict == HP_VERDICT_NONE && puzzle->reading != NULL && suspects == NULL)
    suspects = blame_reading (puzzle, origin);
  if (solution->verdict == HP_VERDICT_TIMEOUT && request->solver.algorithm == HP_ALGORITHM_COMMAND)
    {
      g_autofree char *title = hp_origin_dup_title (origin);

      hp_cli_warn (title, _ ("The solver command gave no answer in time, and was ended"));
    }

  if (request->json)
    emit_solution (puzzle, origin, solution, request->grade ? &grade : NULL, suspects);
  else
    print_solution (puzzle, solution, request->grade ? &grade : NULL);
  return solution->verdict >= HP_VERDICT_SOLVED ? HP_EXIT_DONE : HP_EXIT_UNSOLVED;
}

HpExit
hp_cli_solve (GOptionContext *context, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_auto (HpSolverOptions) options = { 0 };
  g_auto (GStrv) inputs = NULL;
  gboolean unique = FALSE;
  gboolean explain = FALSE;
  Request request = { 0 };
  const GOptionEntry entries[] = {
    { "unique", 0, 0, G_OPTION_ARG_NONE, &unique, N_ ("Say whether the solution is the only one") },
    { "grade", 0, 0, G_OPTION_ARG_NONE, &request.grade, N_ ("Say how hard the board is; implies --unique") },
    { "explain", 0, 0, G_OPTION_ARG_NONE, &explain, N_ ("Print each step with its reason") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_set_description (context,
                                    _ ("The algorithm is fast unless another is named. For the reasons that a\n"
                                       "person would give, use --explain with --algorithm deduce."));
  hp_solver_options_init (&options, context);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!hp_cli_parse_options (context, argv, &request.json, &inputs, &error)
      || !hp_solver_options_get_one (&options, &request.solver, &error))
    return hp_cli_fail (NULL, error);
  if (inputs == NULL)
    return hp_cli_fail_usage (_ ("Name a file, a picture, a link or a game id, or - for standard input"));

  request.solver.unique = unique || request.grade;
  request.solver.trace = explain;
  return hp_cli_for_each_puzzle (inputs, solve_cb, &request);
}
