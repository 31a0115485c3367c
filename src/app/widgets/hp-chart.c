#include "hp-chart.h"

#include "hp-duration.h"
#include "hp-settings.h"
#include "hp-think.h"

#include <glib/gi18n.h>
#include <math.h>

#define TIME_LIMIT 2.0

typedef struct
{
  GtkWidget *row;
  GtkLabel *time;
  GtkProgressBar *bar;
  GtkLabel *detail;
} Lane;

struct _HpChart
{
  GtkBox parent_instance;

  Lane lanes[HP_ALGORITHM_COMMAND + 1];
  HpBoard *board;
  char *command;
  GCancellable *job;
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
lap_cb (gpointer owner, gpointer letter)
{
  const HpLap *lap = letter;
  const Lane *lane = &HP_CHART (owner)->lanes[lap->algorithm];

  if (lap->solution == NULL)
    {
      gtk_label_set_label (lane->time, _ ("Failed"));
      gtk_label_set_label (lane->detail, lap->error->message);
      return;
    }

  g_autofree char *time = hp_format_duration (lap->solution->microseconds);
  g_autofree char *effort = lap->algorithm != HP_ALGORITHM_COMMAND ? describe_effort (lap->solution) : NULL;
  gtk_label_set_label (lane->time, lap->solution->verdict == HP_VERDICT_TIMEOUT ? _ ("Timed out") : time);
  gtk_label_set_label (lane->detail, effort != NULL ? effort : "");
  gtk_progress_bar_set_fraction (lane->bar,
                                 MIN (log1p (lap->solution->microseconds) / log1p (TIME_LIMIT * G_USEC_PER_SEC), 1));
}

void
hp_chart_race (HpChart *self, const HpReading *reading, const char *command)
{
  g_autoptr (HpBoard) board = reading != NULL ? hp_reading_dup_board (reading) : NULL;

  if (g_strcmp0 (command, self->command) == 0
      && (board == NULL || self->board == NULL ? board == self->board : hp_board_equal (board, self->board)))
    return;

  hp_job_abandon (&self->job);
  g_clear_pointer (&self->board, hp_board_unref);
  self->board = g_steal_pointer (&board);
  g_free (self->command);
  self->command = g_strdup (command);

  gtk_widget_set_visible (self->lanes[HP_ALGORITHM_COMMAND].row, command != NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (self->lanes); i++)
    {
      gtk_label_set_label (self->lanes[i].time, reading != NULL ? "…" : "");
      gtk_label_set_label (self->lanes[i].detail, "");
      gtk_progress_bar_set_fraction (self->lanes[i].bar, 0);
    }
  if (reading != NULL)
    hp_think_compare (&self->job, &(HpSolver){ .command = command, .timeout = TIME_LIMIT }, reading, lap_cb, self);
}

static void
hp_chart_finalize (GObject *object)
{
  HpChart *self = HP_CHART (object);

  g_clear_pointer (&self->board, hp_board_unref);
  g_free (self->command);
  G_OBJECT_CLASS (hp_chart_parent_class)->finalize (object);
}

static void
hp_chart_dispose (GObject *object)
{
  hp_job_abandon (&HP_CHART (object)->job);
  G_OBJECT_CLASS (hp_chart_parent_class)->dispose (object);
}

static void
hp_chart_class_init (HpChartClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = hp_chart_dispose;
  G_OBJECT_CLASS (klass)->finalize = hp_chart_finalize;
}

static void
hp_chart_init (HpChart *self)
{
  for (HpAlgorithm algorithm = 0; algorithm <= HP_ALGORITHM_COMMAND; algorithm++)
    {
      g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (HP_RESOURCES "/chart-lane.ui");
      Lane *lane = &self->lanes[algorithm];

      lane->row = GTK_WIDGET (gtk_builder_get_object (builder, "row"));
      lane->time = GTK_LABEL (gtk_builder_get_object (builder, "time"));
      lane->bar = GTK_PROGRESS_BAR (gtk_builder_get_object (builder, "bar"));
      lane->detail = GTK_LABEL (gtk_builder_get_object (builder, "detail"));
      gtk_label_set_label (GTK_LABEL (gtk_builder_get_object (builder, "name")), hp_algorithm_get_title (algorithm));
      gtk_widget_set_visible (lane->row, algorithm != HP_ALGORITHM_COMMAND);
      gtk_box_append (GTK_BOX (self), lane->row);
    }
}
