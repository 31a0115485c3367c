#include "hp-board-picture.h"

#include "hp-drawing.h"

/* Room for the outer lines. */
#define RIM 2

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const HpBoard *board = data;
  cairo_rectangle_t box = { RIM, RIM, width - 2 * RIM, height - 2 * RIM };

  hp_draw_board (cr, &(HpDrawing){
                         board,
                         g_object_get_data (G_OBJECT (area), "notes"),
                         hp_layout_fit (board->rows, board->cols, NULL, 0, &box),
                         hp_palette_for_widget (GTK_WIDGET (area)),
                         HP_GROUND_PAPER,
                         gtk_widget_get_pango_context (GTK_WIDGET (area)),
                         -1,
                     });
}

GtkWidget *
hp_board_picture_new (const HpBoard *board, const HpNote *notes, int width, int height)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                  "content-width", width + 2 * RIM, "content-height", height + 2 * RIM, "halign",
                                  GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

  g_object_set_data_full (G_OBJECT (area), "notes", g_memdup2 (notes, hp_board_count_cells (board) * sizeof *notes),
                          g_free);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_cb, hp_board_ref (board),
                                  (GDestroyNotify) hp_board_unref);
  hp_palette_follow (area);
  return area;
}
