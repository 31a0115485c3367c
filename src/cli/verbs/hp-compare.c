#include "hp-inputs.h"
#include "hp-options.h"
#include "hp-output.h"
#include "hp-print-reading.h"
#include "hp-rules.h"
#include "hp-score.h"
#include "hp-stop.h"
#include "hp-verbs.h"

#include <glib/gi18n.h>

#define PROGRESS_MICROSECONDS (100 * G_TIME_SPAN_MILLISECOND)
/* A solver that has taken this long once may hold up the run, and is always announced. */
#define SLOW_MICROSECONDS 1000

typedef struct
{
  HpScore *scores;
  guint n_scores;
  gboolean shows_progress;
  gint64 next_progress;
} Contest;

static void
show_progress (Contest *contest, const HpScore *score, const HpOrigin *origin)
{
  gint64 now = g_get_monotonic_time ();
  g_autofree char *name = NULL;
  g_autofree char *text = NULL;

  if (now < contest->next_progress && score->boards > 0 && score->slowest < SLOW_MICROSECONDS)
    return;

  name = hp_score_dup_name (score);
  /* Translators: a board's number, its file, and the solver at work on it. */
  text = g_strdup_printf (_ ("Board %u of %s: %s…"), origin->number, origin->source, name);
  hp_cli_show_progress (text);
  contest->next_progress = now + PROGRESS_MICROSECONDS;
}

/* Only a solver's first wrong answer is explained; the table counts the rest. */
static HpExit
count_wrong (HpScore *score, const HpOrigin *origin, const char *reason)
{
  if (score->wrong++ == 0)
    {
      g_autofree char *title = hp_origin_dup_title (origin);
      g_autofree char *name = hp_score_dup_name (score);

      hp_cli_warn (title, "%s: %s", name, reason);
    }
  return HP_EXIT_UNSOLVED;
}

static HpExit
judge (HpScore *score, const HpPuzzle *puzzle, const HpOrigin *origin, const HpSolution *solution)
{
  HpBreach breach;

  hp_score_add_time (score, solution->microseconds);
  score->guesses += solution->guesses;
  score->undos += solution->undos;

  if (solution->verdict == HP_VERDICT_TIMEOUT)
    {
      score->timeouts++;
      return HP_EXIT_UNSOLVED;
    }
  if (solution->painted != NULL && !hp_rules_are_met (puzzle->board, solution->painted, &breach))
    {
      g_autofree char *reason = hp_breach_describe (&breach, puzzle->board);

      return count_wrong (score, origin, reason);
    }

  score->solved++;
  score->unsolvable += solution->verdict == HP_VERDICT_NONE;
  return HP_EXIT_DONE;
}

static HpExit
try_solver (HpScore *score, const HpPuzzle *puzzle, const HpOrigin *origin)
{
  g_autoptr (GError) error = NULL;
  gint64 began = g_get_monotonic_time ();
  g_autoptr (HpSolution) solution =
      hp_solve (&score->solver, puzzle->board, puzzle->given, hp_cli_get_cancellable (), &error);

  if (solution != NULL)
    return judge (score, puzzle, origin, solution);
  if (error->domain != HP_SOLVER_ERROR || error->code == HP_SOLVER_ERROR_COMMAND)
    return hp_cli_fail (NULL, error);

  hp_score_add_time (score, g_get_monotonic_time () - began);
  return count_wrong (score, origin, error->message);
}

static HpExit
compare_cb (const HpPuzzle *puzzle, const HpOrigin *origin, gpointer user_data)
{
  Contest *contest = user_data;
  HpExit highest = HP_EXIT_DONE;

  if (puzzle->reading != NULL)
    hp_cli_warn_of_doubts (origin->source, puzzle->reading);

  for (guint i = 0; i < contest->n_scores && highest <= HP_EXIT_UNSOLVED; i++)
    {
      HpExit status;

      if (contest->shows_progress)
        show_progress (contest, &contest->scores[i], origin);
      status = try_solver (&contest->scores[i], puzzle, origin);
      highest = MAX (highest, status);
    }
  return highest;
}

static HpExit
run_contest (const GArray *solvers, char **inputs, gboolean json)
{
  g_autofree HpScore *scores = g_new0 (HpScore, solvers->len);
  Contest contest = { scores, solvers->len, hp_cli_can_show_progress () };
  HpExit status;

  for (guint i = 0; i < solvers->len; i++)
    scores[i].solver = g_array_index (solvers, HpSolver, i);
  status = hp_cli_for_each_puzzle (inputs, compare_cb, &contest);
  hp_cli_clear_progress ();

  /* A run that was stopped still shows how far it came. */
  if (scores[0].boards > 0)
    (json ? hp_scores_emit : hp_scores_print) (scores, solvers->len);
  return status;
}

HpExit
hp_cli_compare (GOptionContext *context, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_auto (HpSolverOptions) options = { 0 };
  g_auto (GStrv) inputs = NULL;
  g_autoptr (GArray) solvers = NULL;
  gboolean json;

  g_option_context_set_description (context, _ ("Give --algorithm or --solver-command once for each solver. With\n"
                                                "neither, all four algorithms run."));
  hp_solver_options_init (&options, context);
  if (hp_cli_parse_options (context, argv, &json, &inputs, &error))
    solvers = hp_solver_options_get_all (&options, &error);
  if (solvers == NULL)
    return hp_cli_fail (NULL, error);
  if (inputs == NULL)
    return hp_cli_fail_usage (_ ("Name a file of boards, or - for standard input"));

  return run_contest (solvers, inputs, json);
}
