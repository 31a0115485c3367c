#include "hp-notice.h"

#include "hp-announce.h"

#define SECONDS 10

struct _HpNotice
{
  AdwBin parent_instance;

  guint timeout;

  GtkWidget *box;
  GtkLabel *label;
  GtkWidget *button;
};

G_DEFINE_FINAL_TYPE (HpNotice, hp_notice, ADW_TYPE_BIN)

static void
hp_notice_hide (HpNotice *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  gtk_widget_hide (self->box);
}

void
hp_notice_withdraw_offer (HpNotice *self)
{
  if (gtk_widget_get_visible (self->button))
    hp_notice_hide (self);
}

static void
time_is_up_cb (gpointer self)
{
  HP_NOTICE (self)->timeout = 0;
  hp_notice_hide (self);
}

static void
sensitive_changed_cb (HpNotice *self)
{
  if (self->timeout != 0 && !gtk_widget_get_sensitive (self->button))
    hp_notice_hide (self);
}

void
hp_notice_show (HpNotice *self, const char *text, const char *label, const char *detailed_action)
{
  g_autofree char *action = NULL;
  g_autoptr (GVariant) target = NULL;

  /* GTK would set the name first, and warn of the missing target. */
  if (detailed_action != NULL)
    g_action_parse_detailed_name (detailed_action, &action, &target, NULL);
  hp_notice_hide (self);
  gtk_label_set_label (self->label, text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->label), text);
  gtk_widget_set_visible (self->button, label != NULL);
  gtk_button_set_label (GTK_BUTTON (self->button), label != NULL ? label : "");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->button), NULL);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (self->button), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->button), action);
  gtk_widget_show (self->box);
  hp_announce (GTK_WIDGET (self), text);
  self->timeout = g_timeout_add_once (SECONDS * 1000, time_is_up_cb, self);
}

static void
hp_notice_dispose (GObject *object)
{
  g_clear_handle_id (&HP_NOTICE (object)->timeout, g_source_remove);
  G_OBJECT_CLASS (hp_notice_parent_class)->dispose (object);
}

static void
hp_notice_class_init (HpNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hp_notice_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, HP_RESOURCES "/notice.ui");
  gtk_widget_class_bind_template_child (widget_class, HpNotice, box);
  gtk_widget_class_bind_template_child (widget_class, HpNotice, label);
  gtk_widget_class_bind_template_child (widget_class, HpNotice, button);
  gtk_widget_class_bind_template_callback (widget_class, hp_notice_hide);
  gtk_widget_class_bind_template_callback (widget_class, sensitive_changed_cb);
}

static void
hp_notice_init (HpNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
