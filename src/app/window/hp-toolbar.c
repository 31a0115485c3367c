#include "hp-toolbar.h"

#include "hp-fold.h"
#include "hp-generator.h"
#include "hp-settings.h"

struct _HpToolbar
{
  AdwBin parent_instance;

  AdwSplitButton *new_button;
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkDropDown *difficulty;
};

G_DEFINE_FINAL_TYPE (HpToolbar, hp_toolbar, ADW_TYPE_BIN)

static void
close_popover_cb (HpToolbar *self)
{
  adw_split_button_popdown (self->new_button);
}

void
hp_toolbar_bind (HpToolbar *self, GSettings *settings)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  for (HpDifficulty difficulty = 0; difficulty < HP_DIFFICULTY_SEARCH; difficulty++)
    gtk_string_list_append (titles, hp_difficulty_get_title (difficulty));
  gtk_drop_down_set_model (self->difficulty, G_LIST_MODEL (titles));
  hp_settings_bind_choice (settings, "puzzle-difficulty", self->difficulty);
  g_settings_bind (settings, "puzzle-width", self->width, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "puzzle-height", self->height, "value", G_SETTINGS_BIND_DEFAULT);
}

static void
hp_toolbar_class_init (HpToolbarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HP_TYPE_FOLD);
  gtk_widget_class_set_template_from_resource (widget_class, HP_RESOURCES "/toolbar.ui");
  gtk_widget_class_bind_template_child (widget_class, HpToolbar, new_button);
  gtk_widget_class_bind_template_child (widget_class, HpToolbar, width);
  gtk_widget_class_bind_template_child (widget_class, HpToolbar, height);
  gtk_widget_class_bind_template_child (widget_class, HpToolbar, difficulty);
  gtk_widget_class_bind_template_callback (widget_class, close_popover_cb);
}

static void
hp_toolbar_init (HpToolbar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
