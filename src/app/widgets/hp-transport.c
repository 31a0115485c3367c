#include "hp-transport.h"

#include <glib/gi18n.h>
#include <math.h>

struct _HpTransport
{
  GtkBox parent_instance;

  HpReplay *replay;
  GSimpleActionGroup *actions;

  GtkButton *play_button;
  GtkRange *scale;
  GtkLabel *counter;
};

G_DEFINE_FINAL_TYPE (HpTransport, hp_transport, GTK_TYPE_BOX)

static void
seek_action (GSimpleAction *action, GVariant *steps, gpointer data)
{
  HpTransport *self = data;

  hp_replay_seek (self->replay, hp_replay_get_position (self->replay) + g_variant_get_int32 (steps));
}

static void
toggle_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HpTransport *self = data;

  if (hp_replay_is_playing (self->replay))
    hp_replay_seek (self->replay, hp_replay_get_position (self->replay));
  else
    hp_replay_play (self->replay);
}

static const GActionEntry entries[] = {
  { "seek", seek_action, "i" },
  { "toggle", toggle_action },
};

static gboolean
scrubbed_cb (HpTransport *self, GtkScrollType scroll, double value)
{
  hp_replay_seek (self->replay, (int) lround (value));
  return GDK_EVENT_STOP;
}

static void
replay_changed_cb (HpTransport *self)
{
  int end = hp_replay_get_end (self->replay);
  int n_steps = MAX (end - 1, 0);
  gboolean playing = hp_replay_is_playing (self->replay);
  const char *verb = playing ? _ ("Pause") : _ ("Play Steps");
  g_autofree char *count = g_strdup_printf ("%d / %d", MIN (hp_replay_get_position (self->replay), n_steps), n_steps);
  g_autofree char *longest = g_strdup_printf ("%d / %d", n_steps, n_steps);

  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), entries[i].name)), end > 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->scale), end > 0);
  gtk_range_set_range (self->scale, 0, MAX (end, 1));
  gtk_range_set_value (self->scale, hp_replay_get_position (self->replay));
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

GActionGroup *
hp_transport_bind (HpTransport *self, HpReplay *replay)
{
  self->replay = g_object_ref (replay);
  g_signal_connect_object (replay, "changed", G_CALLBACK (replay_changed_cb), self, G_CONNECT_SWAPPED);
  replay_changed_cb (self);
  return G_ACTION_GROUP (self->actions);
}

static void
hp_transport_finalize (GObject *object)
{
  HpTransport *self = HP_TRANSPORT (object);

  g_clear_object (&self->replay);
  g_clear_object (&self->actions);
  G_OBJECT_CLASS (hp_transport_parent_class)->finalize (object);
}

static void
hp_transport_class_init (HpTransportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hp_transport_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, HP_RESOURCES "/transport.ui");
  gtk_widget_class_bind_template_child (widget_class, HpTransport, play_button);
  gtk_widget_class_bind_template_child (widget_class, HpTransport, scale);
  gtk_widget_class_bind_template_child (widget_class, HpTransport, counter);
  gtk_widget_class_bind_template_callback (widget_class, scrubbed_cb);
}

static void
hp_transport_init (HpTransport *self)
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

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries), self);
}
