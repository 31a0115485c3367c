#include "hp-csv.h"
#include "hp-formats.h"
#include "hp-inputs.h"
#include "hp-module.h"
#include "hp-options.h"
#include "hp-out-file.h"
#include "hp-output.h"
#include "hp-print-board.h"
#include "hp-print-reading.h"
#include "hp-print-results.h"
#include "hp-stop.h"
#include "hp-verbs.h"

#include <glib/gi18n.h>

#define PROGRESS_MICROSECONDS (100 * G_TIME_SPAN_MILLISECOND)
/* A solver that has taken this long once may hold up the run, and is always announced. */
#define SLOW_MICROSECONDS 1000

typedef struct
{
  gboolean json;
  gboolean by_size;
  HpOutFile csv;
  HpOutFile plot;
  HpOutFile failed;

  GArray *solvers; /* of HpSolver */
  HpResults *results;
  guint8 *has_warned; /* for each solver: that its steps could not be counted */
  gboolean shows_progress;
  gint64 next_progress;
} Contest;

static void
clear_contest (Contest *self)
{
  hp_out_file_clear (&self->csv);
  hp_out_file_clear (&self->plot);
  hp_out_file_clear (&self->failed);
  g_clear_pointer (&self->solvers, g_array_unref);
  g_clear_pointer (&self->results, hp_results_free);
  g_free (self->has_warned);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Contest, clear_contest)

static void
show_progress (Contest *self, const HpSeries *series, const HpOrigin *origin)
{
  const HpTimes *times = &series->total.times;
  gint64 now = g_get_monotonic_time ();
  g_autofree char *text = NULL;

  if (now < self->next_progress && times->count > 0 && times->slowest < SLOW_MICROSECONDS)
    return;

  /* Translators: a board's number, its file, and the solver at work on it. */
  text = g_strdup_printf (_ ("Board %u of %s: %s…"), origin->number, origin->source, series->name);
  hp_cli_show_progress (text);
  self->next_progress = now + PROGRESS_MICROSECONDS;
}

/* Only a solver's first complaint of each kind is explained; the table counts the rest. */
static gboolean
is_news (Contest *self, guint index, const HpTrial *trial)
{
  const HpScore *score = &self->results->series[index].total;

  if (trial->complaint == NULL)
    return FALSE;
  if (hp_trial_has_failed (trial))
    return (trial->result == HP_TRIAL_TIMEOUT ? score->timeouts : score->wrong) == 0;
  if (self->has_warned[index])
    return FALSE;
  return self->has_warned[index] = TRUE;
}

static void
pass_on_log (const char *log)
{
  if (log != NULL)
    hp_cli_pass_on (log, strlen (log));
}

static void
explain (const char *solver, const HpTrial *trial, const HpBoard *board, const HpOrigin *origin)
{
  g_autofree char *title = hp_origin_dup_title (origin);

  pass_on_log (trial->log);
  hp_cli_warn (title, "%s: %s", solver, trial->complaint);
  hp_cli_warn_of_wrong_answer (board, trial->painted);
}

static HpExit
try_solver (Contest *self, guint index, const HpPuzzle *puzzle, const HpOrigin *origin)
{
  const HpSeries *series = &self->results->series[index];
  g_autoptr (GError) error = NULL;
  g_autoptr (HpTrial) trial = NULL;

  if (self->shows_progress)
    show_progress (self, series, origin);
  trial = hp_trial_run (&g_array_index (self->solvers, HpSolver, index), puzzle->board, puzzle->given,
                        hp_cli_get_cancellable (), &error);
  if (trial == NULL)
    {
      const HpSolution *failed = hp_solver_error_get_solution (error);

      pass_on_log (failed != NULL ? failed->log : NULL);
      return hp_cli_fail (NULL, error);
    }

  if (is_news (self, index, trial))
    explain (series->name, trial, puzzle->board, origin);
  hp_results_add (self->results, index, puzzle->board, trial);
  if (self->csv.path != NULL)
    {
      g_autoptr (GString) row = g_string_new (NULL);

      hp_csv_append_trial (row, series->name, origin->source, origin->number, puzzle->board, trial);
      hp_out_file_write (&self->csv, row->str, row->len);
    }
  return hp_trial_has_failed (trial) ? HP_EXIT_UNSOLVED : HP_EXIT_DONE;
}

static void
save_board (HpOutFile *file, const HpPuzzle *puzzle)
{
  g_autofree char *text = hp_board_to_text (puzzle->board, puzzle->given);

  hp_out_file_write (file, text, strlen (text));
  hp_out_file_write (file, "\n", 1);
}

static HpExit
compare_cb (const HpPuzzle *puzzle, const HpOrigin *origin, gpointer user_data)
{
  Contest *self = user_data;
  HpExit highest = HP_EXIT_DONE;
  gboolean has_failed = FALSE;

  if (puzzle->reading != NULL)
    hp_cli_warn_of_doubts (origin->source, puzzle->reading);

  for (guint i = 0; i < self->solvers->len && highest <= HP_EXIT_UNSOLVED; i++)
    {
      HpExit status = try_solver (self, i, puzzle, origin);

      has_failed |= status == HP_EXIT_UNSOLVED;
      highest = MAX (highest, status);
    }
  if (has_failed)
    save_board (&self->failed, puzzle);
  return highest;
}

static HpExit
run_contest (Contest *self, char **inputs)
{
  HpOutFile *files[] = { &self->csv, &self->plot, &self->failed };
  g_autoptr (GError) error = NULL;
  HpExit highest;

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    if (!hp_out_file_open (files[i], inputs, &error))
      return hp_cli_fail (NULL, error);
  hp_out_file_write (&self->csv, HP_CSV_HEADER, strlen (HP_CSV_HEADER));

  self->results = hp_results_new ((const HpSolver *) self->solvers->data, self->solvers->len);
  self->has_warned = g_malloc0 (self->solvers->len);
  self->shows_progress = hp_cli_can_show_progress ();
  highest = hp_cli_for_each_puzzle (inputs, compare_cb, self);
  hp_cli_clear_progress ();

  /* A run that was stopped still shows how far it came. */
  if (self->results->series[0].total.times.count == 0)
    return highest;
  if (self->plot.path != NULL)
    {
      g_autofree char *svg = hp_cli_get_graphics ()->plot_to_svg (self->results);

      hp_out_file_write (&self->plot, svg, strlen (svg));
    }
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      HpExit status = hp_out_file_close (files[i]);

      highest = MAX (highest, status);
    }
  (self->json ? hp_cli_emit_results : hp_cli_print_results) (self->results, self->by_size);
  return highest;
}

HpExit
hp_cli_compare (GOptionContext *context, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_auto (HpSolverOptions) options = { 0 };
  g_auto (GStrv) inputs = NULL;
  g_auto (Contest) self = { 0 };
  const GOptionEntry entries[] = {
    { "by-size", 0, 0, G_OPTION_ARG_NONE, &self.by_size, N_ ("Give each size of board a line of its own") },
    { "csv", 0, 0, G_OPTION_ARG_FILENAME, &self.csv.path, N_ ("Save a row for each solver and board"), N_ ("FILE") },
    { "plot", 0, 0, G_OPTION_ARG_FILENAME, &self.plot.path, N_ ("Save a plot of time against board size"),
      N_ ("FILE.svg") },
    { "save-failed", 0, 0, G_OPTION_ARG_FILENAME, &self.failed.path, N_ ("Save the boards that a solver failed on"),
      N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_set_description (context, _ ("Give --algorithm, --solver-command or --solver-session once for each\n"
                                                "solver. With none of them, all four algorithms run."));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  hp_solver_options_init (&options, context);
  if (hp_cli_parse_options (context, argv, &self.json, &inputs, &error))
    self.solvers = hp_solver_options_get_all (&options, &error);
  if (self.solvers == NULL)
    return hp_cli_fail (NULL, error);
  if (inputs == NULL)
    return hp_cli_fail_usage (_ ("Name a file of boards, or - for standard input"));
  if (self.plot.path != NULL
      && g_regex_match_simple ("\\.(png|pdf|jpe?g|eps)$", self.plot.path, G_REGEX_CASELESS | G_REGEX_RAW, 0))
    return hp_cli_fail_usage (_ ("The plot is an SVG picture, so give --plot a name that ends in .svg"));

  return run_contest (&self, inputs);
}
