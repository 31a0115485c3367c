#include "hp-topic-row.h"

#include "hp-board-picture.h"
#include "hp-example.h"
#include "hp-fold.h"
#include "hp-puzzle-tasks.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define CELL_SIDE 36
/* With less room for its text, an example goes below. */
#define MIN_TEXT_WIDTH 190

static GtkWidget *
new_picture (const HpTopic *topic)
{
  g_autoptr (HpExample) example = hp_example_new (topic);

  return hp_board_picture_new (example->board, example->notes, example->board->cols * CELL_SIDE,
                               example->board->rows * CELL_SIDE);
}

static GtkWidget *
new_practise_button (const HpTopic *topic)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Practise"), "halign", GTK_ALIGN_START, "margin-top", 3, NULL);
  /* Translators: %s is the name of a technique, such as “Sandwich”. */
  g_autofree char *name = g_strdup_printf (_ ("Practise “%s”"), hp_topic_get_title (topic));

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", topic->technique);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "help.practise");
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return button;
}

static GtkWidget *
new_label (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0F,
                       NULL);
}

GtkWidget *
hp_topic_row_new (const HpTopic *topic)
{
  GtkWidget *title = new_label (hp_topic_get_title (topic));
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, "valign",
                                   GTK_ALIGN_CENTER, "width-request", MIN_TEXT_WIDTH, NULL);
  GtkWidget *content = topic->numbers != NULL ? g_object_new (HP_TYPE_FOLD, NULL) : adw_bin_new ();
  GtkWidget *row = g_object_new (ADW_TYPE_PREFERENCES_ROW, "activatable", FALSE, "child", content, NULL);

  gtk_widget_add_css_class (row, "topic");
  gtk_widget_add_css_class (title, "heading");
  gtk_box_append (GTK_BOX (words), title);
  gtk_box_append (GTK_BOX (words), new_label (_ (topic->text)));
  if (hp_can_practise (topic->technique))
    gtk_box_append (GTK_BOX (words), new_practise_button (topic));
  if (topic->numbers != NULL)
    {
      gtk_widget_set_parent (words, content);
      gtk_widget_set_parent (new_picture (topic), content);
    }
  else
    adw_bin_set_child (ADW_BIN (content), words);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, hp_topic_get_title (topic),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, _ (topic->text), -1);
  return row;
}
