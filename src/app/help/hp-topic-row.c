#include "hp-topic-row.h"

#include "hp-drawing.h"
#include "hp-example.h"
#include "hp-fold.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define CELL_SIDE 36
/* Room for the outer lines. */
#define RIM 2
/* With less room for its text, an example goes below. */
#define MIN_TEXT_WIDTH 190

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const HpExample *example = data;
  cairo_rectangle_t box = { RIM, RIM, width - 2 * RIM, height - 2 * RIM };

  hp_draw_board (cr, &(HpDrawing){
                         example->board,
                         example->notes,
                         hp_layout_fit (example->board->rows, example->board->cols, NULL, &box),
                         hp_palette_for_widget (GTK_WIDGET (area)),
                         HP_GROUND_PAPER,
                         gtk_widget_get_pango_context (GTK_WIDGET (area)),
                         -1,
                     });
}

static GtkWidget *
new_picture (const HpTopic *topic)
{
  HpExample *example = hp_example_new (topic);
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                  "content-width", example->board->cols * CELL_SIDE + 2 * RIM, "content-height",
                                  example->board->rows * CELL_SIDE + 2 * RIM, "halign", GTK_ALIGN_CENTER, "valign",
                                  GTK_ALIGN_CENTER, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_cb, example, (GDestroyNotify) hp_example_free);
  hp_palette_follow (area);
  return area;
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
