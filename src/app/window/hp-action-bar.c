#include "hp-action-bar.h"

#include "hp-fold.h"

#include <glib/gi18n.h>

struct _HpActionBar
{
  AdwBin parent_instance;

  HpSession *session;

  GtkWidget *play_button;
};

G_DEFINE_FINAL_TYPE (HpActionBar, hp_action_bar, ADW_TYPE_BIN)

/* On a board that is no live game, it could only say why it does nothing. */
static void
update_style (HpActionBar *self)
{
  HpDocument *document = hp_session_get_document (self->session);
  gboolean is_suggested = !gtk_widget_has_css_class (self->play_button, "destructive-action")
                          && (document == NULL || hp_document_get_target (document) != NULL);

  (is_suggested ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (self->play_button, "suggested-action");
}

static void
play_changed_cb (HpActionBar *self, HpPlayController *controller)
{
  gboolean stops = hp_play_controller_get_state (controller) != HP_PLAY_STATE_OFF;
  GtkWidget *button = self->play_button;
  int width = -1;

  if (stops == gtk_widget_has_css_class (button, "destructive-action"))
    return;

  /* Stop is as wide as the button that it replaces, so that no control moves under the pointer. */
  if (stops)
    gtk_widget_measure (button, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
  gtk_widget_set_size_request (button, width, -1);

  (stops ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (button, "destructive-action");
  update_style (self);
  gtk_button_set_label (GTK_BUTTON (button), stops ? _ ("Stop") : _ ("Solve & Click"));
  gtk_widget_set_tooltip_text (button, stops ? _ ("Give the Mouse Back") : _ ("Win This Game With the Mouse"));
}

void
hp_action_bar_bind (HpActionBar *self, HpSession *session)
{
  HpPlayController *controller = hp_session_get_play_controller (session);
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->session = session;
  update_style (self);
  g_signal_connect_object (session, "notify::document", G_CALLBACK (update_style), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "changed", G_CALLBACK (play_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (motion, "motion", G_CALLBACK (hp_play_controller_prolong), controller, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
}

static void
hp_action_bar_class_init (HpActionBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HP_TYPE_FOLD);
  gtk_widget_class_set_template_from_resource (widget_class, HP_RESOURCES "/action-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, HpActionBar, play_button);
}

static void
hp_action_bar_init (HpActionBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
