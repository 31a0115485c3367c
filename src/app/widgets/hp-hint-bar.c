#include "hp-hint-bar.h"

#include <glib/gi18n.h>

struct _HpHintBar
{
  GtkBox parent_instance;

  GtkWidget *chain;
  GtkLabel *counter;
  GtkWidget *help_button;
  GtkLabel *help_label;
};

G_DEFINE_FINAL_TYPE (HpHintBar, hp_hint_bar, GTK_TYPE_BOX)

void
hp_hint_bar_show (HpHintBar *self, HpStagedHint *staged)
{
  const HpHint *hint = hp_staged_hint_get_hint (staged);
  HpHintStage stage = hp_staged_hint_get_stage (staged);
  g_autofree char *count = g_strdup_printf ("%u / %u", hp_staged_hint_get_link (staged), hint->chain->len + 1);
  /* Translators: %s is the name of a technique, such as “Sandwich”. */
  g_autofree char *help = g_strdup_printf (_ ("About “%s”"), hint->title);

  gtk_widget_set_visible (self->chain, stage == HP_HINT_STAGE_MOVE && hint->chain->len > 1);
  gtk_label_set_label (self->counter, count);
  gtk_widget_set_visible (self->help_button, stage >= HP_HINT_STAGE_TECHNIQUE && hint->technique != NULL);
  gtk_label_set_label (self->help_label, stage >= HP_HINT_STAGE_TECHNIQUE ? help : "");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->help_button), "s",
                                    hint->technique != NULL ? hint->technique : "");
}

static void
hp_hint_bar_class_init (HpHintBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, HP_RESOURCES "/hint-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, HpHintBar, chain);
  gtk_widget_class_bind_template_child (widget_class, HpHintBar, counter);
  gtk_widget_class_bind_template_child (widget_class, HpHintBar, help_button);
  gtk_widget_class_bind_template_child (widget_class, HpHintBar, help_label);
}

static void
hp_hint_bar_init (HpHintBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
