#include "hp-action-bar.h"

#include "hp-fold.h"
#include "hp-new-puzzle-button.h"

#include <glib/gi18n.h>

struct _HpActionBar
{
  AdwBin parent_instance;

  HpSession *session;

  GtkWidget *play_button;
  HpNewPuzzleButton *new_puzzle;
};

G_DEFINE_FINAL_TYPE (HpActionBar, hp_action_bar, ADW_TYPE_BIN)

typedef enum
{
  JOB_NONE = 1 << 0,
  JOB_LIVE = 1 << 1,
  JOB_FILE = 1 << 2,
  JOB_BY_HAND = 1 << 3,
  JOB_UNREAD = 1 << 4, /* a picture in which no board was found */
} Job;

static const struct
{
  const char *id;
  Job jobs;
} controls[] = {
  { "detect", JOB_NONE | JOB_LIVE | JOB_UNREAD },
  { "solve", JOB_LIVE | JOB_FILE },
  { "play_button", JOB_LIVE },
  { "own_hint", JOB_FILE | JOB_BY_HAND },
  { "check", JOB_BY_HAND },
  { "undo", JOB_FILE | JOB_BY_HAND },
  { "live_hint", JOB_LIVE },
  { "auto_play", JOB_LIVE },
  { "overlay", JOB_LIVE },
  { "by_hand", JOB_FILE },
  { "new_puzzle", JOB_NONE | JOB_BY_HAND | JOB_UNREAD },
};

static Job
get_job (HpSession *session)
{
  HpDocument *document = hp_session_get_document (session);

  /* Stop must be in sight, whatever is shown. */
  if (hp_play_controller_get_state (hp_session_get_play_controller (session)) != HP_PLAY_STATE_OFF
      && (document == NULL || hp_document_get_target (document) != NULL))
    return JOB_LIVE;
  if (document == NULL)
    return JOB_NONE;
  if (hp_document_get_target (document) != NULL)
    return JOB_LIVE;
  if (hp_document_get_position (document) == NULL)
    return JOB_UNREAD;
  return hp_document_is_played_by_hand (document) ? JOB_BY_HAND : JOB_FILE;
}

static void
show_controls (HpActionBar *self)
{
  Job job = get_job (self->session);

  for (gsize i = 0; i < G_N_ELEMENTS (controls); i++)
    gtk_widget_set_visible (
        GTK_WIDGET (gtk_widget_get_template_child (GTK_WIDGET (self), HP_TYPE_ACTION_BAR, controls[i].id)),
        (controls[i].jobs & job) != 0);
}

static void
play_changed_cb (HpActionBar *self, HpPlayController *controller)
{
  gboolean stops = hp_play_controller_get_state (controller) != HP_PLAY_STATE_OFF;
  GtkWidget *button = self->play_button;
  int width = -1;

  show_controls (self);
  if (stops == gtk_widget_has_css_class (button, "destructive-action"))
    return;

  /* Stop is as wide as the button that it replaces, so that no control moves under the pointer. */
  if (stops)
    gtk_widget_measure (button, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
  gtk_widget_set_size_request (button, width, -1);

  (stops ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (button, "destructive-action");
  (stops ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (button, "suggested-action");
  gtk_button_set_label (GTK_BUTTON (button), stops ? _ ("Stop") : _ ("Solve & Click"));
  gtk_widget_set_tooltip_text (button, stops ? _ ("Give the Mouse Back") : _ ("Win This Game With the Mouse"));
}

void
hp_action_bar_bind (HpActionBar *self, HpSession *session, GSettings *settings)
{
  HpPlayController *controller = hp_session_get_play_controller (session);
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->session = session;
  hp_new_puzzle_button_bind (self->new_puzzle, settings);
  show_controls (self);
  g_signal_connect_object (session, "document-changed", G_CALLBACK (show_controls), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "changed", G_CALLBACK (play_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (motion, "motion", G_CALLBACK (hp_play_controller_prolong), controller, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
}

static void
hp_action_bar_class_init (HpActionBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HP_TYPE_FOLD);
  g_type_ensure (HP_TYPE_NEW_PUZZLE_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class, HP_RESOURCES "/action-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, HpActionBar, play_button);
  gtk_widget_class_bind_template_child (widget_class, HpActionBar, new_puzzle);
  for (gsize i = 0; i < G_N_ELEMENTS (controls); i++)
    gtk_widget_class_bind_template_child_full (widget_class, controls[i].id, FALSE, 0);
}

static void
hp_action_bar_init (HpActionBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
