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
};

G_DEFINE_FINAL_TYPE (HpChart, hp_chart, GTK_TYPE_BOX)

static char *
describe_effort (const HpSolution *solution)
{
  guint guesses = (guint) MIN (solution->guesses, G_MAXUINT);
  guint undos = (guint) MIN (solution->undos, G_MAXUINT);
  g_autofree char *guessed = g_strdup_printf (ngettext ("%u guess", "%u guesses", guesses), guesses);
  g_autofree char *undone = g_strdup_printf (ngettext ("%u undo", "%u undos", undos), undos);

  return g_strjoin (" · ", guessed, undone, solution->verdict == HP_VERDICT_NONE ? _ ("no solution") : NULL, NULL);
}

static void
show_row (const Row *row, HpComparison *comparison, HpAlgorithm algorithm)
{
  const HpSolution *solution = hp_comparison_get_solution (comparison, algorithm);
  const GError *error = hp_comparison_get_error (comparison, algorithm);

  gtk_widget_set_visible (row->box, hp_comparison_includes (comparison, algorithm));
  if (solution == NULL)
    {
      gtk_label_set_label (row->time, error != NULL ? _ ("Failed") : "…");
      gtk_label_set_label (row->detail, error != NULL ? error->message : "");
      gtk_progress_bar_set_fraction (row->bar, 0);
      return;
    }

  g_autofree char *time = hp_format_duration (solution->microseconds);
  g_autofree char *effort = algorithm != HP_ALGORITHM_COMMAND ? describe_effort (solution) : NULL;
  double share = log1p (solution->microseconds) / log1p (HP_COMPARISON_TIMEOUT * G_USEC_PER_SEC);

  gtk_label_set_label (row->time, solution->verdict == HP_VERDICT_TIMEOUT ? _ ("Timed out") : time);
  gtk_label_set_label (row->detail, effort != NULL ? effort : "");
  gtk_progress_bar_set_fraction (row->bar, MIN (share, 1));
}

static void
update (HpChart *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), self->comparison != NULL);
  for (HpAlgorithm algorithm = 0; self->comparison != NULL && algorithm <= HP_ALGORITHM_COMMAND; algorithm++)
    show_row (&self->rows[algorithm], self->comparison, algorithm);
}

void
hp_chart_compare (HpChart *self, const HpPosition *position, const char *command)
{
  if (position != NULL && self->comparison != NULL && hp_comparison_is_of (self->comparison, position, command))
    return;

  g_clear_object (&self->comparison);
  if (position != NULL)
    {
      self->comparison = hp_comparison_new (position, command);
      g_signal_connect_swapped (self->comparison, "changed", G_CALLBACK (update), self);
    }
  update (self);
}

static void
hp_chart_dispose (GObject *object)
{
  g_clear_object (&HP_CHART (object)->comparison);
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
