#include "hp-benchmark.h"

#include "hp-csv.h"

#include <glib/gi18n.h>

/* Drawing after every board would disturb the timing. */
#define CHANGE_MILLISECONDS 250

struct _HpBenchmark
{
  GObject parent_instance;

  HpBoardSet set;
  GCancellable *cancellable; /* while it runs */
  guint change_source;

  HpResults *results;
  HpCsv *csv;
  char *complaint;
  char *log;
};

G_DEFINE_FINAL_TYPE (HpBenchmark, hp_benchmark, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed (gpointer data)
{
  HpBenchmark *self = data;

  self->change_source = 0;
  g_signal_emit (self, changed_signal, 0);
}

/* @complaint: (transfer full) */
static void
set_complaint (HpBenchmark *self, char *complaint, const char *log)
{
  g_free (self->complaint);
  g_free (self->log);
  self->complaint = complaint;
  self->log = g_strdup (log);
}

static void
progress_cb (gconstpointer data, gpointer user_data)
{
  const HpTrialProgress *progress = data;
  const HpTrial *trial = progress->trial;
  HpBenchmark *self = user_data;
  const char *solver = self->results->series[progress->solver].name;
  int side = progress->board->rows;
  /* The command that makes these boards again. */
  g_autofree char *source =
      g_strdup_printf ("generate --size %d --difficulty %s --count %u --seed %d", side,
                       hp_difficulty_get_name (self->set.difficulty), self->set.count, HP_BOARD_SET_SEED);

  hp_results_add (self->results, progress->solver, progress->board, trial);
  hp_csv_add (self->csv, solver, source, progress->number, progress->board, trial);
  /* The plot shows time-outs. */
  if (self->complaint == NULL && trial->complaint != NULL && trial->result != HP_TRIAL_TIMEOUT)
    set_complaint (
        self,
        /* Translators: a solver's name, the board that it failed on, and how. */
        g_strdup_printf (_ ("%s, board %u of size %d×%d: %s"), solver, progress->number, side, side, trial->complaint),
        trial->log);
  if (self->change_source == 0)
    self->change_source = g_timeout_add_once (CHANGE_MILLISECONDS, emit_changed, self);
}

void
hp_benchmark_stop (HpBenchmark *self)
{
  hp_cancel (&self->cancellable);
  g_clear_handle_id (&self->change_source, g_source_remove);
  emit_changed (self);
}

static void
ended_cb (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;

  hp_run_trials_finish (result, &error);
  if (hp_error_is_cancelled (error))
    return;
  if (error != NULL)
    {
      const HpSolution *failed = hp_solver_error_get_solution (error);

      set_complaint (self, g_strdup (error->message), failed != NULL ? failed->log : NULL);
    }
  hp_benchmark_stop (self);
}

HpBenchmark *
hp_benchmark_new (const HpSolver *solvers, guint n_solvers, const HpBoardSet *set)
{
  HpBenchmark *self = g_object_new (HP_TYPE_BENCHMARK, NULL);

  self->set = *set;
  self->results = hp_results_new (solvers, n_solvers);
  hp_run_trials_async (solvers, n_solvers, set, progress_cb, hp_cancel_and_renew (&self->cancellable), ended_cb, self);
  return self;
}

gboolean
hp_benchmark_is_running (HpBenchmark *self)
{
  return self->cancellable != NULL;
}

guint
hp_benchmark_count_done (HpBenchmark *self)
{
  return self->results->series[self->results->n_series - 1].total.times.count;
}

guint
hp_benchmark_count_runs (HpBenchmark *self)
{
  return hp_board_set_count_runs (&self->set);
}

const HpResults *
hp_benchmark_get_results (HpBenchmark *self)
{
  return self->results;
}

char *
hp_benchmark_dup_csv (HpBenchmark *self)
{
  return hp_csv_to_text (self->csv);
}

const char *
hp_benchmark_get_complaint (HpBenchmark *self)
{
  return self->complaint;
}

const char *
hp_benchmark_get_log (HpBenchmark *self)
{
  return self->log;
}

static void
hp_benchmark_finalize (GObject *object)
{
  HpBenchmark *self = HP_BENCHMARK (object);

  hp_cancel (&self->cancellable);
  g_clear_handle_id (&self->change_source, g_source_remove);
  hp_results_free (self->results);
  hp_csv_free (self->csv);
  set_complaint (self, NULL, NULL);
  G_OBJECT_CLASS (hp_benchmark_parent_class)->finalize (object);
}

static void
hp_benchmark_class_init (HpBenchmarkClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hp_benchmark_finalize;
  changed_signal = g_signal_new ("changed", HP_TYPE_BENCHMARK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
hp_benchmark_init (HpBenchmark *self)
{
  self->csv = hp_csv_new ();
}
