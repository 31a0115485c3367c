#include "hp-chart.h"

#include "hp-comparison.h"
#include "hp-duration.h"
#include "hp-settings.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct
{
  GtkWidget *box;
  GtkLabel *time;
  GtkProgressBar *bar;
  GtkLabel *detail;
} Row;

struct _HpChart
{
  GtkBox parent_instance;

  Row rows[HP_ALGORITHM_COMMAND + 1];
  HpComparison *comparison;
  HpSearch *search; /* (nullable): one that has ended */
};

G_DEFINE_FINAL_TYPE (HpChart, hp_chart, GTK_TYPE_BOX)

static guint
count_undo_steps (const HpTrace *trace)
{
  guint count = 0;

  for (int i = 0; i < hp_trace_get_length (trace); i++)
    count += hp_trace_get_step (trace, i).action == HP_ACTION_UNDO;
  return count;
}

/* One guess that is taken back may undo many cells, each a step in the list. */
static char *
describe_effort (const HpSolution *solution)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) parts = NULL;
  guint guesses = (guint) MIN (solution->guesses, G_MAXUINT);
  guint undos = (guint) MIN (solution->undos, G_MAXUINT);
  guint steps =
      solution->trace != NULL && !hp_trace_is_truncated (solution->trace) ? count_undo_steps (solution->trace) : 0;
  g_autofree char *guessed =
      g_strdup_printf (ngettext ("%u guess, %u taken back", "%u guesses, %u taken back", guesses), guesses, undos);
  g_autofree char *undone = g_strdup_printf (ngettext ("%u undo step", "%u undo steps", steps), steps);

  if (solution->has_counts)
    g_strv_builder_add (builder, guessed);
  if (steps > 0)
    g_strv_builder_add (builder, undone);
  if (solution->verdict == HP_VERDICT_NONE)
    g_strv_builder_add (builder, _ ("no solution"));
  for (guint i = 0; solution->stats != NULL && i < solution->stats->len; i++)
    {
      const HpStat *stat = &g_array_index (solution->stats, HpStat, i);
      g_autofree char *figure = g_strdup_printf ("%s %.15g", stat->name, stat->value);

      g_strv_builder_add (builder, figure);
    }
  parts = g_strv_builder_end (builder);
  return g_strjoinv (" · ", parts);
}

/* Recording steps takes time, and a first run is slow, so the search that is shown never stands in for the timed one.
 * Returns: (transfer full) (nullable) */
static char *
describe_shown_search (HpChart *self, HpAlgorithm algorithm)
{
  gboolean is_shown = self->search != NULL && hp_search_get_solver (self->search)->algorithm == algorithm;
  const HpSolution *solution = is_shown ? hp_search_get_solution (self->search) : NULL;

  if (solution == NULL)
    return NULL;

  g_autofree char *time = hp_format_duration (solution->microseconds);
  g_autofree char *effort = describe_effort (solution);

  /* Translators: a time, and counts such as “3 guesses, 1 taken back”. */
  return g_strstrip (g_strdup_printf (_ ("The run shown, with its steps recorded, took %s. %s"), time, effort));
}

static void
show_row (HpChart *self, HpAlgorithm algorithm)
{
  const Row *row = &self->rows[algorithm];
  const HpSolution *solution = hp_comparison_get_solution (self->comparison, algorithm);
  const GError *error = hp_comparison_get_error (self->comparison, algorithm);

  gtk_widget_set_visible (row->box, hp_comparison_includes (self->comparison, algorithm));
  if (solution == NULL)
    {
      gboolean gave_up = g_error_matches (error, HP_SOLVER_ERROR, HP_SOLVER_ERROR_GAVE_UP);

      gtk_label_set_label (row->time, gave_up ? _ ("Gave up") : error != NULL ? _ ("Failed") : "…");
      gtk_label_set_label (row->detail, error != NULL ? error->message : "");
      gtk_progress_bar_set_fraction (row->bar, 0);
      return;
    }

  g_autofree char *time = hp_format_duration (solution->microseconds);
  g_autofree char *effort = describe_effort (solution);
  g_autofree char *shown = describe_shown_search (self, algorithm);
  g_autofree char *detail = g_strchug (g_strjoin ("\n", effort, shown, NULL));
  double share = log1p (solution->microseconds) / log1p (HP_COMPARISON_TIMEOUT * G_USEC_PER_SEC);

  gtk_label_set_label (row->time, solution->verdict == HP_VERDICT_TIMEOUT ? _ ("Timed out") : time);
  gtk_label_set_label (row->detail, detail);
  gtk_progress_bar_set_fraction (row->bar, MIN (share, 1));
}

static void
update (HpChart *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), self->comparison != NULL);
  for (HpAlgorithm algorithm = 0; self->comparison != NULL && algorithm <= HP_ALGORITHM_COMMAND; algorithm++)
    show_row (self, algorithm);
}

void
hp_chart_compare (HpChart *self, const HpPosition *position, const HpSolver *own)
{
  if (position != NULL && self->comparison != NULL && hp_comparison_is_of (self->comparison, position, own))
    return;

  g_clear_object (&self->comparison);
  if (position != NULL)
    {
      self->comparison = hp_comparison_new (position, own);
      g_signal_connect_swapped (self->comparison, "changed", G_CALLBACK (update), self);
    }
  update (self);
}

void
hp_chart_set_search (HpChart *self, HpSearch *search)
{
  /* The player's searches have no figures. */
  if (search != NULL && (hp_search_get_solver (search) == NULL || hp_search_get_state (search) == HP_SEARCH_RUNNING))
    search = NULL;
  if (g_set_object (&self->search, search))
    update (self);
}

static void
hp_chart_dispose (GObject *object)
{
  g_clear_object (&HP_CHART (object)->comparison);
  g_clear_object (&HP_CHART (object)->search);
  G_OBJECT_CLASS (hp_chart_parent_class)->dispose (object);
}

static void
hp_chart_class_init (HpChartClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = hp_chart_dispose;
}

static void
hp_chart_init (HpChart *self)
{
  for (HpAlgorithm algorithm = 0; algorithm <= HP_ALGORITHM_COMMAND; algorithm++)
    {
      g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (HP_RESOURCES "/chart-row.ui");
      Row *row = &self->rows[algorithm];

      row->box = GTK_WIDGET (gtk_builder_get_object (builder, "box"));
      row->time = GTK_LABEL (gtk_builder_get_object (builder, "time"));
      row->bar = GTK_PROGRESS_BAR (gtk_builder_get_object (builder, "bar"));
      row->detail = GTK_LABEL (gtk_builder_get_object (builder, "detail"));
      gtk_label_set_label (GTK_LABEL (gtk_builder_get_object (builder, "name")), hp_algorithm_get_title (algorithm));
      gtk_box_append (GTK_BOX (self), row->box);
    }
}
