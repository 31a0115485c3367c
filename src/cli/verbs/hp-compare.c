#include "hp-csv.h"
#include "hp-formats.h"
#include "hp-inputs.h"
#include "hp-module.h"
#include "hp-options.h"
#include "hp-output.h"
#include "hp-plot.h"
#include "hp-print-board.h"
#include "hp-print-reading.h"
#include "hp-print-results.h"
#include "hp-verbs.h"
#include "hp-write.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define PROGRESS_MICROSECONDS (100 * G_TIME_SPAN_MILLISECOND)
/* A solver that has taken this long once may hold up the run, and is always announced. */
#define SLOW_MICROSECONDS 1000
#define MOST_REPEATS 1000000

/* A file that an option asks for. It is written when it is closed, and else left as it was. */
typedef struct
{
  char *path; /* NULL if it was not asked for */
  GString *content;
} OutFile;

/* A board, which under --repeat is kept for the other seeds. */
typedef struct
{
  HpBoard *board;
  guint8 *given;
  HpOrigin origin; /* its source is interned */
  gboolean has_failed;
} Entry;

typedef struct
{
  gboolean json;
  gboolean by_size;
  guint64 repeats; /* 0 for one run with no seed */
  char *measure;   /* (nullable) */
  OutFile csv;
  OutFile plot;
  OutFile failed;

  GArray *solvers; /* of HpSolver */
  GArray *entries;
  HpResults *results;
  HpCsv *rows;
  guint8 *has_warned; /* for each solver: that its steps could not be counted */
  gboolean has_ended; /* by a stop, or by a solver that cannot run */
  gboolean shows_progress;
  gint64 next_progress;
} Contest;

static gboolean
is_input (const GStatBuf *file, char **inputs)
{
  GStatBuf input;

  for (; *inputs != NULL; inputs++)
    if ((g_str_equal (*inputs, "-") ? fstat (STDIN_FILENO, &input) : g_stat (*inputs, &input)) == 0
        && input.st_dev == file->st_dev && input.st_ino == file->st_ino)
      return TRUE;
  return FALSE;
}

/* Is called before the work, so that a bad name costs no time. @inputs: the arguments, none of which it may replace. */
static gboolean
open_file (OutFile *self, char **inputs, GError **error)
{
  GStatBuf old;

  if (self->path == NULL)
    return TRUE;

  if (g_str_equal (self->path, "-") || (g_stat (self->path, &old) == 0 && is_input (&old, inputs)))
    {
      g_autofree char *name = g_filename_display_name (self->path);

      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("“%s” names an input. Give the results a file of their own."), name);
      return FALSE;
    }
  self->content = g_string_new (NULL);
  return hp_check_writable (self->path, error);
}

/* Reports a failure itself. */
static HpExit
close_file (OutFile *self)
{
  g_autoptr (GError) error = NULL;

  if (self->content == NULL || hp_write_file (self->path, self->content->str, self->content->len, &error))
    return HP_EXIT_DONE;
  return hp_cli_fail (NULL, error);
}

static void
clear_file (OutFile *self)
{
  g_autoptr (GString) content = g_steal_pointer (&self->content);

  g_clear_pointer (&self->path, g_free);
}

static void
clear_entry (gpointer data)
{
  Entry *entry = data;

  hp_board_unref (entry->board);
  g_free (entry->given);
}

static void
clear_contest (Contest *self)
{
  clear_file (&self->csv);
  clear_file (&self->plot);
  clear_file (&self->failed);
  g_clear_pointer (&self->solvers, g_array_unref);
  g_clear_pointer (&self->results, hp_results_free);
  g_clear_pointer (&self->entries, g_array_unref);
  g_clear_pointer (&self->rows, hp_csv_free);
  g_free (self->measure);
  g_free (self->has_warned);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Contest, clear_contest)

static void
show_progress (Contest *self, const HpSeries *series, const HpOrigin *origin, guint seed)
{
  const HpSample *times = &series->total.times;
  gint64 now = g_get_monotonic_time ();
  g_autofree char *text = NULL;

  if (now < self->next_progress && times->count > 0 && times->most < SLOW_MICROSECONDS)
    return;

  if (seed > 0)
    /* Translators: a seed, a board's number, its file, and the solver at work on it. */
    text = g_strdup_printf (_ ("Seed %u, board %u of %s: %s…"), seed, origin->number, origin->source, series->name);
  else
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
  if (trial->seed > 0)
    /* Translators: a solver's name, its seed, and what went wrong. */
    hp_cli_warn (title, _ ("%s, seed %u: %s"), solver, trial->seed, trial->complaint);
  else
    hp_cli_warn (title, "%s: %s", solver, trial->complaint);
  hp_cli_warn_of_wrong_answer (board, trial->painted);
}

static HpExit
try_solver (Contest *self, guint index, const Entry *entry, guint seed)
{
  HpSolver solver = g_array_index (self->solvers, HpSolver, index);
  const HpSeries *series = &self->results->series[index];
  g_autoptr (GError) error = NULL;
  g_autoptr (HpTrial) trial = NULL;

  if (self->shows_progress)
    show_progress (self, series, &entry->origin, seed);
  solver.seed = seed;
  trial = hp_trial_run (&solver, entry->board, entry->given, hp_cli_get_cancellable (), &error);
  if (trial == NULL)
    {
      const HpSolution *failed = hp_solver_error_get_solution (error);

      pass_on_log (failed != NULL ? failed->log : NULL);
      return hp_cli_fail (NULL, error);
    }

  if (is_news (self, index, trial))
    explain (series->name, trial, entry->board, &entry->origin);
  hp_results_add (self->results, index, entry->board, trial);
  if (self->csv.path != NULL)
    hp_csv_add (self->rows, series->name, entry->origin.source, entry->origin.number, entry->board, trial);
  return hp_trial_has_failed (trial) ? HP_EXIT_UNSOLVED : HP_EXIT_DONE;
}

static HpExit
try_solvers (Contest *self, Entry *entry, guint seed)
{
  gboolean had_failed = entry->has_failed;
  HpExit highest = HP_EXIT_DONE;

  for (guint i = 0; i < self->solvers->len && highest <= HP_EXIT_UNSOLVED; i++)
    {
      HpExit status = try_solver (self, i, entry, seed);

      entry->has_failed |= status == HP_EXIT_UNSOLVED;
      highest = MAX (highest, status);
    }
  if (entry->has_failed && !had_failed && self->failed.path != NULL)
    {
      g_autofree char *text = hp_board_to_text (entry->board, entry->given);

      g_string_append_printf (self->failed.content, "%s\n", text);
    }
  self->has_ended = highest > HP_EXIT_UNSOLVED;
  return highest;
}

static HpExit
compare_cb (const HpPuzzle *puzzle, const HpOrigin *origin, gpointer user_data)
{
  Contest *self = user_data;
  Entry entry = { puzzle->board, puzzle->given, *origin };
  HpExit status;

  if (puzzle->reading != NULL)
    hp_cli_warn_of_doubts (origin->source, puzzle->reading);
  status = try_solvers (self, &entry, self->repeats > 0);
  if (self->repeats > 1)
    {
      entry.board = hp_board_ref (puzzle->board);
      entry.given = g_memdup2 (puzzle->given, (guint) hp_board_count_cells (puzzle->board));
      entry.origin.source = g_intern_string (origin->source);
      g_array_append_val (self->entries, entry);
    }
  return status;
}

/* A session is started anew for each seed, so all boards have one seed before any has the next. */
static HpExit
run_trials (Contest *self, char **inputs)
{
  HpExit highest = hp_cli_for_each_puzzle (inputs, compare_cb, self);

  for (guint seed = 2; seed <= self->repeats; seed++)
    for (guint i = 0; i < self->entries->len && !self->has_ended; i++)
      {
        HpExit status = try_solvers (self, &g_array_index (self->entries, Entry, i), seed);

        highest = MAX (highest, status);
      }
  hp_cli_clear_progress ();
  return highest;
}

/* Only the run can tell which figures there are. */
static HpExit
save_plot (Contest *self)
{
  const char *measure = self->measure != NULL ? self->measure : HP_MEASURE_TIME;
  g_autoptr (GString) known = g_string_new (HP_MEASURE_TIME ", " HP_MEASURE_SOLVED);

  if (g_str_equal (measure, HP_MEASURE_TIME) || g_str_equal (measure, HP_MEASURE_SOLVED)
      || hp_results_find_figure (self->results, measure) >= 0)
    {
      g_autofree char *svg = hp_cli_get_graphics ()->plot_to_svg (self->results, measure);

      g_string_append (self->plot.content, svg);
      return close_file (&self->plot);
    }

  for (guint i = 0; i < self->results->names->len; i++)
    g_string_append_printf (known, ", %s", (const char *) self->results->names->pdata[i]);
  hp_cli_warn (NULL, _ ("There is no plot, since no solver gave the figure “%s”. These can be plotted: %s"), measure,
               known->str);
  return HP_EXIT_BAD_INPUT;
}

static HpExit
run_contest (Contest *self, char **inputs)
{
  g_autoptr (GError) error = NULL;
  HpExit highest;

  if (!open_file (&self->csv, inputs, &error) || !open_file (&self->plot, inputs, &error)
      || !open_file (&self->failed, inputs, &error))
    return hp_cli_fail (NULL, error);

  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (self->entries, clear_entry);
  self->results = hp_results_new ((const HpSolver *) self->solvers->data, self->solvers->len);
  self->rows = hp_csv_new ();
  self->has_warned = g_malloc0 (self->solvers->len);
  self->shows_progress = hp_cli_can_show_progress ();
  highest = run_trials (self, inputs);

  /* A run that was stopped still shows how far it came. */
  if (self->results->series[0].total.times.count == 0)
    return highest;
  if (self->csv.path != NULL)
    {
      g_autofree char *csv = hp_csv_to_text (self->rows);

      g_string_append (self->csv.content, csv);
    }

  const HpExit savings[] = { close_file (&self->csv), close_file (&self->failed),
                             self->plot.path != NULL ? save_plot (self) : HP_EXIT_DONE };
  for (gsize i = 0; i < G_N_ELEMENTS (savings); i++)
    highest = MAX (highest, savings[i]);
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
  g_autofree char *repeats = NULL;
  const GOptionEntry entries[] = {
    { "repeat", 0, 0, G_OPTION_ARG_STRING, &repeats, N_ ("Run each board this often, with the seeds 1 to N"),
      N_ ("N") },
    { "by-size", 0, 0, G_OPTION_ARG_NONE, &self.by_size, N_ ("Give each size of board a line of its own") },
    { "csv", 0, 0, G_OPTION_ARG_FILENAME, &self.csv.path, N_ ("Save a row for each run"), N_ ("FILE") },
    { "plot", 0, 0, G_OPTION_ARG_FILENAME, &self.plot.path, N_ ("Save a plot against board size"), N_ ("FILE.svg") },
    { "measure", 0, 0, G_OPTION_ARG_STRING, &self.measure,
      /* Translators: leave the four names as they are. */
      N_ ("Plot time, solved, guesses, undos or a solver’s own figure (time)"), N_ ("NAME") },
    { "save-failed", 0, 0, G_OPTION_ARG_FILENAME, &self.failed.path, N_ ("Save the boards that a solver failed on"),
      N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_set_description (context, _ ("Give --algorithm, --solver-command or --solver-session once for each\n"
                                                "solver. With none of them, all four algorithms run."));
  hp_solver_options_init (&options, context);
  hp_solver_options_add_name (context);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (hp_cli_parse_options (context, argv, &self.json, &inputs, &error)
      && hp_cli_parse_number ("--repeat", repeats, 1, MOST_REPEATS, &self.repeats, &error))
    self.solvers = hp_solver_options_get_all (&options, &error);
  if (self.solvers == NULL)
    return hp_cli_fail (NULL, error);
  if (inputs == NULL)
    return hp_cli_fail_usage (_ ("Name a file of boards, or - for standard input"));
  if (self.measure != NULL && self.plot.path == NULL)
    return hp_cli_fail_usage (_ ("--measure needs --plot"));
  if (self.plot.path != NULL
      && g_regex_match_simple ("\\.(png|pdf|jpe?g|eps)$", self.plot.path, G_REGEX_CASELESS | G_REGEX_RAW, 0))
    return hp_cli_fail_usage (_ ("The plot is an SVG picture, so give --plot a name that ends in .svg"));

  return run_contest (&self, inputs);
}
