#include "hp-new-puzzle-button.h"

#include "hp-generator.h"
#include "hp-settings.h"

struct _HpNewPuzzleButton
{
  AdwBin parent_instance;

  AdwSplitButton *new_button;
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkDropDown *difficulty;
};

G_DEFINE_FINAL_TYPE (HpNewPuzzleButton, hp_new_puzzle_button, ADW_TYPE_BIN)

static void
close_popover_cb (HpNewPuzzleButton *self)
{
  adw_split_button_popdown (self->new_button);
}

void
hp_new_puzzle_button_bind (HpNewPuzzleButton *self, GSettings *settings)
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
hp_new_puzzle_button_class_init (HpNewPuzzleButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, HP_RESOURCES "/new-puzzle-button.ui");
  gtk_widget_class_bind_template_child (widget_class, HpNewPuzzleButton, new_button);
  gtk_widget_class_bind_template_child (widget_class, HpNewPuzzleButton, width);
  gtk_widget_class_bind_template_child (widget_class, HpNewPuzzleButton, height);
  gtk_widget_class_bind_template_child (widget_class, HpNewPuzzleButton, difficulty);
  gtk_widget_class_bind_template_callback (widget_class, close_popover_cb);
}

static void
hp_new_puzzle_button_init (HpNewPuzzleButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
