/* Where the board lies in the view: fitted, zoomed and scrolled. */

#include "hp-board-view-private.h"

/* Room for the outer lines and the cursor. */
#define RIM 3
/* In cells: enough of a file's picture that a row which the reader left out would be noticed. */
#define SURROUND 0.6
/* In pixels, as are the sides of a cell. A narrower view gives all its width to the board. */
#define LABELS_WIDTH 400
#define EASY_SIDE 24
#define MAX_SIDE 120

gboolean
hp_board_view_has_labels (HpBoardView *self)
{
  return gtk_widget_get_width (GTK_WIDGET (self)) >= LABELS_WIDTH;
}

static double
get_inset (HpBoardView *self)
{
  return hp_board_view_has_labels (self) ? HP_LABEL_ROOM : RIM;
}

/* Returns: the layout in a view that is @zoom times as large. */
static HpLayout
fit (HpBoardView *self, double zoom, HpPoint corner)
{
  const HpReading *reading = self->is_clean ? NULL : hp_document_get_reading (self->document);
  double width = gtk_widget_get_width (GTK_WIDGET (self)) - get_inset (self) - RIM;
  double height = gtk_widget_get_height (GTK_WIDGET (self)) - get_inset (self) - RIM;
  /* Round a game's board are its own buttons, which would only confuse. */
  double margin = reading != NULL && hp_document_get_target (self->document) == NULL ? SURROUND : 0;
  cairo_rectangle_t area = { get_inset (self) + corner.x, get_inset (self) + corner.y, MAX (width, 1),
                             MAX (height, 1) };
  HpLayout whole = hp_layout_fit (self->board->rows, self->board->cols, reading, margin, &area);

  if (zoom <= 1)
    return whole;
  area.width = MAX (area.width, zoom * whole.view.width);
  area.height = MAX (area.height, zoom * whole.view.height);
  return hp_layout_fit (self->board->rows, self->board->cols, reading, margin, &area);
}

/* A board that would show no number starts zoomed in. */
static double
get_zoom (HpBoardView *self)
{
  double side = fit (self, 1, (HpPoint){ 0 }).side;

  return self->zoom > 0 ? self->zoom : side < HP_LEGIBLE_SIDE ? EASY_SIDE / side : 1;
}

HpLayout
hp_board_view_get_layout (HpBoardView *self)
{
  return fit (self, get_zoom (self),
              (HpPoint){ -gtk_adjustment_get_value (self->scroll[0]), -gtk_adjustment_get_value (self->scroll[1]) });
}

int
hp_board_view_find_cell (HpBoardView *self, double x, double y)
{
  if (self->board == NULL || MIN (x, y) < get_inset (self) || !gtk_widget_contains (GTK_WIDGET (self), x, y))
    return -1;

  HpLayout layout = hp_board_view_get_layout (self);
  return hp_layout_find_cell (&layout, x, y);
}

static void
scrolled_cb (GtkWidget *self)
{
  gtk_widget_queue_allocate (self);
  gtk_widget_queue_draw (self);
}

void
hp_board_view_set_scroll (HpBoardView *self, GtkOrientation way, GtkAdjustment *adjustment)
{
  if (self->scroll[way] != NULL)
    g_signal_handlers_disconnect_by_data (self->scroll[way], self);
  g_clear_object (&self->scroll[way]);
  self->scroll[way] = g_object_ref_sink (adjustment != NULL ? adjustment : gtk_adjustment_new (0, 0, 0, 0, 0, 0));
  g_signal_connect_object (self->scroll[way], "value-changed", G_CALLBACK (scrolled_cb), self, G_CONNECT_SWAPPED);
}

void
hp_board_view_configure_scroll (HpBoardView *self)
{
  cairo_rectangle_t view = self->board != NULL && get_zoom (self) > 1 ? fit (self, get_zoom (self), (HpPoint){ 0 }).view
                                                                      : (cairo_rectangle_t){ 0 };
  double ends[] = { view.x + view.width + RIM, view.y + view.height + RIM };

  for (GtkOrientation way = 0; way < G_N_ELEMENTS (ends); way++)
    {
      double page = gtk_widget_get_size (GTK_WIDGET (self), way);

      g_signal_handlers_block_by_func (self->scroll[way], scrolled_cb, self);
      gtk_adjustment_configure (self->scroll[way], gtk_adjustment_get_value (self->scroll[way]), 0,
                                MAX (ends[way], page), page / 10, page, page);
      g_signal_handlers_unblock_by_func (self->scroll[way], scrolled_cb, self);
    }
}

void
hp_board_view_scroll_to (HpBoardView *self, int cell)
{
  HpLayout layout = fit (self, get_zoom (self), (HpPoint){ 0 });
  int row = cell / self->board->cols;
  HpPoint middle = hp_layout_locate (&layout, row + 0.5, cell % self->board->cols + 0.5);
  double reach = layout.side / 2;

  gtk_adjustment_clamp_page (self->scroll[0], middle.x - reach - get_inset (self), middle.x + reach + RIM);
  gtk_adjustment_clamp_page (self->scroll[1], middle.y - reach - get_inset (self), middle.y + reach + RIM);
}

void
hp_board_view_zoom (HpBoardView *self, double factor)
{
  if (self->board == NULL)
    return;

  double before = get_zoom (self), middles[2];

  for (int way = 0; way < 2; way++)
    middles[way] = gtk_adjustment_get_value (self->scroll[way]) + gtk_adjustment_get_page_size (self->scroll[way]) / 2;
  self->zoom = MAX (MIN (before * factor, MAX_SIDE / fit (self, 1, (HpPoint){ 0 }).side), 1);
  hp_board_view_configure_scroll (self);
  for (int way = 0; way < 2; way++)
    gtk_adjustment_set_value (self->scroll[way], middles[way] * self->zoom / before
                                                     - gtk_adjustment_get_page_size (self->scroll[way]) / 2);
  scrolled_cb (GTK_WIDGET (self));
}
