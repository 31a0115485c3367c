#include "hp-timer-button.h"

#include <math.h>

struct _HpTimerButton
{
  AdwBin parent_instance;

  HpSession *session;
  GSettings *settings;
  guint tick;

  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (HpTimerButton, hp_timer_button, ADW_TYPE_BIN)

static void tick_cb (gpointer self);

static void
update (HpTimerButton *self)
{
  HpDocument *document = hp_session_get_document (self->session);
  gboolean is_wanted = document != NULL && hp_document_is_played_by_hand (document)
                       && g_settings_get_boolean (self->settings, "show-timer");

  g_clear_handle_id (&self->tick, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), is_wanted);
  if (!is_wanted)
    return;

  const HpScorecard *scorecard = hp_document_get_scorecard (document);
  double seconds = hp_scorecard_get_seconds (scorecard);
  g_autofree char *time = hp_format_clock (seconds);

  gtk_label_set_label (self->label, time);
  if (scorecard->started != 0)
    self->tick = g_timeout_add_once ((guint) (1000 * (floor (seconds) + 1 - seconds)) + 1, tick_cb, self);
}

static void
tick_cb (gpointer self)
{
  HP_TIMER_BUTTON (self)->tick = 0;
  update (self);
}

void
hp_timer_button_bind (HpTimerButton *self, HpSession *session, GSettings *settings)
{
  self->session = session;
  self->settings = settings;
  g_signal_connect_object (session, "document-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::show-timer", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

static void
hp_timer_button_dispose (GObject *object)
{
  g_clear_handle_id (&HP_TIMER_BUTTON (object)->tick, g_source_remove);
  G_OBJECT_CLASS (hp_timer_button_parent_class)->dispose (object);
}

static void
hp_timer_button_class_init (HpTimerButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hp_timer_button_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, HP_RESOURCES "/timer-button.ui");
  gtk_widget_class_bind_template_child (widget_class, HpTimerButton, label);
}

static void
hp_timer_button_init (HpTimerButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
