#include "hp-advice.h"
#include "hp-cli-board.h"
#include "hp-cli-input.h"
#include "hp-cli-options.h"
#include "hp-cli-output.h"
#include "hp-cli-reading.h"
#include "hp-cli-stop.h"
#include "hp-cli-verbs.h"
#include "hp-duration.h"
#include "hp-json-line.h"

#include <glib/gi18n.h>

typedef struct
{
  HpSolver solver;
  gboolean json;
} Request;

static const char *const action_names[] = {
  [HP_ACTION_PAINT] = "paint",
  [HP_ACTION_KEEP] = "keep",
  [HP_ACTION_UNDO] = "undo",
};

static void
add_steps (HpJsonLine *line, const HpBoard *board, const HpTrace *trace)
{
  hp_json_line_open (line, "steps", '[');
  for (int i = 0; i < hp_trace_get_length (trace); i++)
    {
      HpStep step = hp_trace_get_step (trace, i);
      g_autofree char *text = hp_trace_describe_step (trace, i);

      hp_json_line_open (line, NULL, '{');
      hp_json_line_add_string (line, "action", action_names[step.action]);
      hp_json_line_add_cell (line, "cell", board, step.cell);
      hp_json_line_add_string (line, "technique", step.technique);
      hp_json_line_add_cells (line, "because", board, step.because, step.n_because);
      hp_json_line_add_string (line, "text", text);
      hp_json_line_close (line, '}');
    }
  hp_json_line_close (line, ']');
  hp_json_line_add_boolean (line, "truncated", hp_trace_is_truncated (trace));
}

/* Returns: (transfer full): a line that has all but the outcome. */
static HpJsonLine *
begin_line (const HpPuzzle *puzzle)
{
  HpJsonLine *line = hp_json_line_new (puzzle->source);

  hp_json_line_add_board (line, puzzle->board);
  if (puzzle->reading != NULL)
    {
      g_autoptr (GArray) uncertain = hp_cli_list_uncertain (puzzle->reading);

      hp_json_line_add_cells (line, "uncertain", puzzle->board, (const int *) uncertain->data, uncertain->len);
    }
  return line;
}

static void
emit_solution (const HpPuzzle *puzzle, const HpSolution *solution, const GArray *suspects)
{
  g_autoptr (HpJsonLine) line = begin_line (puzzle);

  hp_json_line_add_string (line, "verdict", hp_verdict_get_name (solution->verdict));
  hp_json_line_add_painted (line, puzzle->board, solution->painted);
  hp_json_line_add_double (line, "microseconds", solution->microseconds);
  if (suspects != NULL)
    hp_json_line_add_cells (line, "suspects", puzzle->board, (const int *) suspects->data, suspects->len);
  if (solution->trace != NULL)
    add_steps (line, puzzle->board, solution->trace);
  hp_json_line_emit (line);
}

static void
print_puzzle (const HpPuzzle *puzzle)
{
  g_autofree char *title = hp_puzzle_dup_title (puzzle);

  hp_cli_print ("%s: %d×%d\n", title, puzzle->board->cols, puzzle->board->rows);
  if (puzzle->reading != NULL)
    hp_cli_print_reading (puzzle->reading);
  else
    hp_cli_print_board (puzzle->board, NULL, NULL);
}

static void
print_steps (const HpTrace *trace)
{
  int length = hp_trace_get_length (trace);

  for (int i = 0; i < length && !hp_cli_is_stopped (); i++)
    {
      g_autofree char *text = hp_trace_describe_step (trace, i);

      /* Translators: a step's number, the name of its technique, and its reason. */
      hp_cli_print (_ ("%4d. %s: %s\n"), i + 1, hp_trace_get_step_title (trace, i), text);
    }
  if (hp_trace_is_truncated (trace))
    hp_cli_print (ngettext ("Only %d step was kept.\n", "Only %d steps were kept.\n", length), length);
}

static void
print_solution (const HpPuzzle *puzzle, const HpSolution *solution)
{
  g_autofree char *time = hp_format_duration (solution->microseconds);

  if (solution->trace != NULL)
    print_steps (solution->trace);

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
  hp_cli_print ("\n");
}

/* Returns: (transfer full) (nullable): the cells likeliest to be misread. */
static GArray *
blame_reading (const HpPuzzle *puzzle)
{
  g_autofree float *confidence = g_new (float, hp_board_count_cells (puzzle->board));
  g_autofree char *cells = NULL;
  GArray *suspects;

  for (int cell = 0; cell < hp_board_count_cells (puzzle->board); cell++)
    confidence[cell] = puzzle->reading->cells[cell].confidence;
  suspects = hp_find_suspects (puzzle->board, puzzle->given, confidence, hp_cli_get_cancellable ());

  if (suspects == NULL || suspects->len == 0)
    {
      hp_cli_warn (puzzle->source, _ ("The board as read has no solution. Compare it with the picture."));
      return suspects;
    }
  cells = hp_cli_describe_cells (puzzle->board, suspects);
  hp_cli_warn (puzzle->source, _ ("The board as read has no solution. The likeliest mistakes are at: %s"), cells);
  return suspects;
}

static HpExit
report_failure (const HpPuzzle *puzzle, const GError *error, gboolean json)
{
  g_autofree char *title = hp_puzzle_dup_title (puzzle);
  HpExit status = hp_cli_fail (title, error);

  /* Each board that the solver was tried on keeps its line. */
  if (json && status == HP_EXIT_UNSOLVED)
    {
      g_autoptr (HpJsonLine) line = begin_line (puzzle);

      hp_json_line_add_string (line, "error", error->message);
      hp_json_line_emit (line);
    }
  return status;
}

static HpExit
solve_cb (const HpPuzzle *puzzle, gpointer user_data)
{
  const Request *request = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (HpSolution) solution = NULL;
  g_autoptr (GArray) suspects = NULL;

  if (!request->json)
    print_puzzle (puzzle);
  if (puzzle->reading != NULL)
    hp_cli_warn_of_doubts (puzzle->source, puzzle->reading);

  solution = hp_solve (&request->solver, puzzle->board, puzzle->given, hp_cli_get_cancellable (), &error);
  if (solution == NULL)
    return report_failure (puzzle, error, request->json);

  if (solution->verdict == HP_VERDICT_NONE && puzzle->reading != NULL)
    suspects = blame_reading (puzzle);
  if (solution->verdict == HP_VERDICT_TIMEOUT && request->solver.algorithm == HP_ALGORITHM_COMMAND)
    {
      g_autofree char *title = hp_puzzle_dup_title (puzzle);

      hp_cli_warn (title, _ ("The solver command gave no answer in time, and was ended"));
    }

  if (request->json)
    emit_solution (puzzle, solution, suspects);
  else
    print_solution (puzzle, solution);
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
  Request request;
  const GOptionEntry entries[] = {
    { "unique", 0, 0, G_OPTION_ARG_NONE, &unique, N_ ("Say whether the solution is the only one") },
    { "explain", 0, 0, G_OPTION_ARG_NONE, &explain, N_ ("Print each step with its reason") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_set_description (context,
                                    _ ("The algorithm is fast unless another is named. For the reasons that a\n"
                                       "person would give, use --explain with --algorithm deduce."));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  hp_solver_options_init (&options, context);
  if (!hp_cli_parse_options (context, argv, &request.json, &inputs, &error)
      || !hp_solver_options_get_one (&options, &request.solver, &error))
    return hp_cli_fail (NULL, error);
  if (inputs == NULL)
    return hp_cli_fail_usage (_ ("Name a file, a picture, a link or a game id, or - for standard input"));

  request.solver.unique = unique;
  request.solver.trace = explain;
  return hp_cli_for_each_puzzle (inputs, solve_cb, &request);
}
