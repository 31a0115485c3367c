#include "hp-playback-bar.h"

#include "hp-settings.h"

#include <glib/gi18n.h>
#include <math.h>

struct _HpPlaybackBar
{
  GtkBox parent_instance;

  GSettings *settings;
  HpPlayback *playback;
  GSignalGroup *playback_signals;
  GSimpleActionGroup *actions;

  GtkButton *play_button;
  GtkRange *scale;
  GtkLabel *counter;
};

G_DEFINE_FINAL_TYPE (HpPlaybackBar, hp_playback_bar, GTK_TYPE_BOX)

static void
seek_action (GSimpleAction *action, GVariant *steps, gpointer data)
{
  HpPlaybackBar *self = data;

  hp_playback_seek (self->playback, hp_playback_get_position (self->playback) + g_variant_get_int32 (steps));
}

static void
toggle_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HpPlaybackBar *self = data;

  if (hp_playback_is_playing (self->playback))
    hp_playback_seek (self->playback, hp_playback_get_position (self->playback));
  else
    hp_playback_play (self->playback, 0);
}

static const GActionEntry entries[] = {
  { "seek", seek_action, "i" },
  { "toggle", toggle_action },
};

static gboolean
scrubbed_cb (HpPlaybackBar *self, GtkScrollType scroll, double value)
{
  hp_playback_seek (self->playback, (int) lround (value));
  return GDK_EVENT_STOP;
}

static void
update (HpPlaybackBar *self)
{
  int end = self->playback != NULL ? hp_playback_get_end (self->playback) : 0;
  int position = end > 0 ? hp_playback_get_position (self->playback) : 0;
  int n_steps = MAX (end - 1, 0);
  gboolean playing = end > 0 && hp_playback_is_playing (self->playback);
  const char *verb = playing ? _ ("Pause") : _ ("Play Steps");
  g_autofree char *count = g_strdup_printf ("%d / %d", MIN (position, n_steps), n_steps);
  g_autofree char *longest = g_strdup_printf ("%d / %d", n_steps, n_steps);

  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), entries[i].name)), end > 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->scale), end > 0);
  gtk_range_set_range (self->scale, 0, MAX (end, 1));
  gtk_range_set_value (self->scale, position);
  gtk_label_set_width_chars (self->counter, (int) strlen (longest) - 1);
  gtk_label_set_label (self->counter, count);

  gtk_button_set_icon_name (self->play_button,
                            playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic");
  if (g_strcmp0 (gtk_widget_get_tooltip_text (GTK_WIDGET (self->play_button)), verb) != 0)
    {
      gtk_widget_set_tooltip_text (GTK_WIDGET (self->play_button), verb);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->play_button), GTK_ACCESSIBLE_PROPERTY_LABEL, verb, -1);
    }
}

static void
apply_speed (HpPlaybackBar *self)
{
  if (self->playback != NULL)
    g_object_set (self->playback, "speed", hp_settings_get_speed (self->settings), NULL);
}

void
hp_playback_bar_bind (HpPlaybackBar *self, GSettings *settings)
{
  self->settings = settings;
  g_signal_connect_object (settings, "changed::animation-speed", G_CALLBACK (apply_speed), self, G_CONNECT_SWAPPED);
  gtk_widget_insert_action_group (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))), "playback",
                                  G_ACTION_GROUP (self->actions));
  update (self);
}

void
hp_playback_bar_set_playback (HpPlaybackBar *self, HpPlayback *playback)
{
  if (!g_set_object (&self->playback, playback))
    return;

  g_signal_group_set_target (self->playback_signals, playback);
  apply_speed (self);
  update (self);
}

static void
hp_playback_bar_dispose (GObject *object)
{
  HpPlaybackBar *self = HP_PLAYBACK_BAR (object);

  g_clear_object (&self->playback_signals);
  g_clear_object (&self->playback);
  g_clear_object (&self->actions);
  G_OBJECT_CLASS (hp_playback_bar_parent_class)->dispose (object);
}

static void
hp_playback_bar_class_init (HpPlaybackBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hp_playback_bar_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, HP_RESOURCES "/playback-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, HpPlaybackBar, play_button);
  gtk_widget_class_bind_template_child (widget_class, HpPlaybackBar, scale);
  gtk_widget_class_bind_template_child (widget_class, HpPlaybackBar, counter);
  gtk_widget_class_bind_template_callback (widget_class, scrubbed_cb);
}

static void
hp_playback_bar_init (HpPlaybackBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* Media controls and their numbers are not mirrored. */
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      gtk_widget_set_direction (child, GTK_TEXT_DIR_LTR);
      if (GTK_IS_BUTTON (child))
        gtk_widget_set_direction (gtk_button_get_child (GTK_BUTTON (child)), GTK_TEXT_DIR_LTR);
    }
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);

  self->playback_signals = g_signal_group_new (HP_TYPE_PLAYBACK);
  g_signal_group_connect_swapped (self->playback_signals, "notify", G_CALLBACK (update), self);
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries), self);
}
