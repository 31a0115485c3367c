#include "hp-tally.h"

#include "hp-duration.h"
#include "hp-shapes.h"

#include <glib/gi18n.h>

#define N_BARS 32

struct _HpTally
{
  GtkBox parent_instance;

  gboolean was_running;
  gboolean is_stale;
  gboolean counts_declared;
  guint wins;
  double total;
  double latest[N_BARS];

  GtkLabel *summary;
  GtkDrawingArea *plot;
};

G_DEFINE_FINAL_TYPE (HpTally, hp_tally, GTK_TYPE_BOX)

static void
draw_plot (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  HpTally *self = data;
  guint count = MIN (self->wins, N_BARS);
  double pitch = (double) width / N_BARS;
  double longest = 0;
  GdkRGBA colour;

  for (guint i = 0; i < count; i++)
    longest = MAX (longest, self->latest[i]);
  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &colour);

  for (guint i = 0; i < N_BARS; i++)
    {
      double share = i < count ? self->latest[(self->wins - count + i) % N_BARS] / longest : 0;
      double length = MAX (share * height, 3);
      guint place = gtk_widget_get_direction (GTK_WIDGET (area)) == GTK_TEXT_DIR_RTL ? N_BARS - 1 - i : i;

      hp_trace_rounded_rectangle (cr, &(cairo_rectangle_t){ place * pitch + 1, height - length, pitch - 2, length },
                                  1.5);
      cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, i < count ? 1 : 0.2);
      cairo_fill (cr);
    }
}

static void
add_win (HpTally *self, double seconds, gboolean was_declared)
{
  if (self->is_stale || was_declared != self->counts_declared)
    self->total = self->wins = 0;
  self->is_stale = FALSE;
  self->counts_declared = was_declared;
  self->latest[self->wins++ % N_BARS] = seconds;
  self->total += seconds;

  g_autofree char *mean = hp_format_duration (self->total / self->wins * G_USEC_PER_SEC);
  /* Translators: the number of games, and the time that one takes. */
  g_autofree char *text =
      g_strdup_printf (was_declared ? ngettext ("%u won · %s", "%u won · %s each", self->wins)
                                    : ngettext ("%u filled · %s", "%u filled · %s each", self->wins),
                       self->wins, mean);
  gtk_label_set_label (self->summary, text);
  gtk_widget_queue_draw (GTK_WIDGET (self->plot));
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

static void
play_changed_cb (HpTally *self, HpPlayController *controller)
{
  gboolean is_running = hp_play_controller_is_running (controller);

  if (is_running && !self->was_running && hp_play_controller_is_looping (controller))
    self->is_stale = TRUE;
  self->was_running = is_running;
}

void
hp_tally_bind (HpTally *self, HpPlayController *controller)
{
  g_signal_connect_object (controller, "game-won", G_CALLBACK (add_win), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "changed", G_CALLBACK (play_changed_cb), self, G_CONNECT_SWAPPED);
}

static void
hp_tally_class_init (HpTallyClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, HP_RESOURCES "/tally.ui");
  gtk_widget_class_bind_template_child (widget_class, HpTally, summary);
  gtk_widget_class_bind_template_child (widget_class, HpTally, plot);
}

static void
hp_tally_init (HpTally *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->plot, draw_plot, self, NULL);
}
