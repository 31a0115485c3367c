#include "hp-board-view.h"

#include "hp-cell-widget.h"
#include "hp-drawing.h"
#include "hp-watermark.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

/* A larger board has cell widgets only in a patch of this side round the cursor. */
#define MAX_PATCH 25
#define MAX_DIGITS 4
/* Room for the outer lines and the cursor. */
#define RIM 6
#define MIN_SIDE 160

struct _HpBoardView
{
  GtkWidget parent_instance;

  HpDocument *document;
  GSignalGroup *document_signals;
  HpBoard *board;
  guint16 *notes;

  GPtrArray *cells;
  cairo_rectangle_int_t patch; /* in cells */
  int cursor;
  gboolean has_focus;
  char typed[MAX_DIGITS + 1];
};

G_DEFINE_FINAL_TYPE (HpBoardView, hp_board_view, GTK_TYPE_WIDGET)

static guint corrected_signal;

static HpGrid
get_box (HpBoardView *self)
{
  HpGrid box = { .rows = self->board->rows, .cols = self->board->cols };
  double width = gtk_widget_get_width (GTK_WIDGET (self));
  double height = gtk_widget_get_height (GTK_WIDGET (self));
  double side = MAX (MIN ((width - 2 * RIM) / box.cols, (height - 2 * RIM) / box.rows), 1);

  box.width = side * box.cols;
  box.height = side * box.rows;
  box.x = round ((width - box.width) / 2);
  box.y = round ((height - box.height) / 2);
  return box;
}

/* Paints the part @from of the frame at @to. */
static void
paint_frame (cairo_t *cr, cairo_surface_t *frame, const HpGrid *from, const HpGrid *to, double alpha)
{
  /* Cairo notes things in a surface that it paints from, and other threads are reading this one. */
  cairo_surface_t *borrowed = cairo_image_surface_create_for_data (
      cairo_image_surface_get_data (frame), cairo_image_surface_get_format (frame),
      cairo_image_surface_get_width (frame), cairo_image_surface_get_height (frame),
      cairo_image_surface_get_stride (frame));

  cairo_save (cr);
  cairo_rectangle (cr, to->x, to->y, to->width, to->height);
  cairo_clip (cr);
  cairo_translate (cr, to->x, to->y);
  cairo_scale (cr, to->width / from->width, to->height / from->height);
  cairo_set_source_surface (cr, borrowed, -from->x, -from->y);
  cairo_paint_with_alpha (cr, alpha);
  cairo_restore (cr);
  cairo_surface_finish (borrowed);
  cairo_surface_destroy (borrowed);
}

/* Faded, which also keeps it from being taken for the game. */
static void
draw_frame_alone (cairo_t *cr, cairo_surface_t *frame, double width, double height)
{
  HpGrid from = { 0, 0, cairo_image_surface_get_width (frame), cairo_image_surface_get_height (frame) };
  double scale = MIN (width / from.width, height / from.height);
  HpGrid to = { (width - scale * from.width) / 2, (height - scale * from.height) / 2, scale * from.width,
                scale * from.height };

  paint_frame (cr, frame, &from, &to, 0.4);
}

static void
hp_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HpBoardView *self = HP_BOARD_VIEW (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  cairo_surface_t *frame = self->document != NULL ? hp_document_get_picture (self->document) : NULL;
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  if (self->board != NULL)
    {
      HpDrawing drawing = {
        self->board,
        self->notes,
        get_box (self),
        frame != NULL ? HP_GROUND_CAPTURE : HP_GROUND_PAPER,
        adw_style_manager_get_high_contrast (adw_style_manager_get_default ()),
      };

      if (frame != NULL)
        paint_frame (cr, frame, &hp_document_get_reading (self->document)->grid, &drawing.box, 1);
      hp_draw_board (cr, &drawing);
      if (self->has_focus)
        hp_draw_cursor (cr, &drawing.box, self->cursor, self->typed[0] != '\0' ? self->typed : NULL);
      hp_watermark_draw (cr, &drawing.box);
    }
  else if (frame != NULL)
    draw_frame_alone (cr, frame, width, height);
  cairo_destroy (cr);
}

static int
get_cell_of_widget (HpBoardView *self, guint index)
{
  return (self->patch.y + (int) index / self->patch.width) * self->board->cols + self->patch.x
         + (int) index % self->patch.width;
}

static void
hp_board_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HpBoardView *self = HP_BOARD_VIEW (widget);

  for (guint i = 0; i < self->cells->len; i++)
    {
      HpGrid box = get_box (self);
      double side = box.width / box.cols;
      int cell = get_cell_of_widget (self, i);
      int row = cell / box.cols;

      gtk_widget_size_allocate (self->cells->pdata[i],
                                &(GtkAllocation){ (int) (box.x + cell % box.cols * side), (int) (box.y + row * side),
                                                  (int) side, (int) side },
                                -1);
    }
}

static int
slide_to_hold (int start, int length, int position)
{
  return CLAMP (start, position - length + 1, position);
}

/* Only the cursor's cell can take the focus, so that Tab passes the board in one step. */
static void
update_cells (HpBoardView *self, gboolean take_focus)
{
  const HpBoard *board = self->board;
  cairo_rectangle_int_t before = self->patch;

  self->patch.x = slide_to_hold (self->patch.x, self->patch.width, self->cursor % board->cols);
  self->patch.y = slide_to_hold (self->patch.y, self->patch.height, self->cursor / board->cols);
  if (self->patch.x != before.x || self->patch.y != before.y)
    gtk_widget_queue_allocate (GTK_WIDGET (self));

  for (guint i = 0; i < self->cells->len; i++)
    {
      int cell = get_cell_of_widget (self, i);

      hp_cell_widget_describe (self->cells->pdata[i], cell / board->cols, cell % board->cols, board->values[cell],
                               self->notes[cell]);
      gtk_widget_set_focusable (self->cells->pdata[i], cell == self->cursor);
      if (cell == self->cursor && take_focus)
        gtk_widget_grab_focus (self->cells->pdata[i]);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
rebuild_cells (HpBoardView *self, int rows, int cols)
{
  self->cursor = 0;
  self->patch = (cairo_rectangle_int_t){ 0, 0, MIN (cols, MAX_PATCH), MIN (rows, MAX_PATCH) };
  g_ptr_array_set_size (self->cells, 0);
  for (int i = 0; i < self->patch.width * self->patch.height; i++)
    {
      GtkWidget *cell = g_object_new (HP_TYPE_CELL_WIDGET, NULL);

      gtk_widget_set_parent (cell, GTK_WIDGET (self));
      g_ptr_array_add (self->cells, cell);
    }
}

static void
document_changed_cb (HpBoardView *self)
{
  const HpPosition *position = self->document != NULL ? hp_document_get_position (self->document) : NULL;
  g_autoptr (HpBoard) before = self->board;

  self->board = position != NULL ? hp_board_ref (position->board) : NULL;
  g_free (self->notes);
  self->notes = position != NULL ? hp_notes_from_document (self->document) : NULL;

  if (self->board == NULL)
    g_ptr_array_set_size (self->cells, 0);
  else
    {
      if (before == NULL || before->rows != self->board->rows || before->cols != self->board->cols)
        rebuild_cells (self, self->board->rows, self->board->cols);
      update_cells (self, FALSE);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
hp_board_view_set_document (HpBoardView *self, HpDocument *document)
{
  if (!g_set_object (&self->document, document))
    return;

  /* Digits typed for one board must not land on the next. */
  self->typed[0] = '\0';
  g_signal_group_set_target (self->document_signals, document);
  document_changed_cb (self);
}

static void
commit (HpBoardView *self)
{
  guint16 number = (guint16) g_ascii_strtoull (self->typed, NULL, 10);

  self->typed[0] = '\0';
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (number == 0)
    return;
  hp_document_correct (self->document, self->cursor, number);
  g_signal_emit (self, corrected_signal, 0, self->cursor);
}

static void
move_cursor (HpBoardView *self, int row, int col)
{
  commit (self);
  self->cursor = CLAMP (row, 0, self->board->rows - 1) * self->board->cols + CLAMP (col, 0, self->board->cols - 1);
  update_cells (self, TRUE);
}

static void
pressed_cb (HpBoardView *self, int n_presses, double x, double y)
{
  if (self->board == NULL)
    return;

  HpGrid box = get_box (self);
  if (x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height)
    move_cursor (self, (int) ((y - box.y) * box.rows / box.height), (int) ((x - box.x) * box.cols / box.width));
}

static gboolean
navigate (HpBoardView *self, guint keyval)
{
  static const struct
  {
    guint keyval;
    guint keypad;
    int down;
    int across;
  } moves[] = {
    { GDK_KEY_Up, GDK_KEY_KP_Up, -1, 0 },
    { GDK_KEY_Down, GDK_KEY_KP_Down, 1, 0 },
    { GDK_KEY_Left, GDK_KEY_KP_Left, 0, -1 },
    { GDK_KEY_Right, GDK_KEY_KP_Right, 0, 1 },
    { GDK_KEY_Home, GDK_KEY_KP_Home, 0, -HP_MAX_SIDE },
    { GDK_KEY_End, GDK_KEY_KP_End, 0, HP_MAX_SIDE },
    { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, -HP_MAX_SIDE, 0 },
    { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, HP_MAX_SIDE, 0 },
  };
  int cols = self->board->cols;

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    if (keyval == moves[i].keyval || keyval == moves[i].keypad)
      {
        move_cursor (self, self->cursor / cols + moves[i].down, self->cursor % cols + moves[i].across);
        return TRUE;
      }
  return FALSE;
}

static gboolean
key_pressed_cb (HpBoardView *self, guint keyval, guint keycode, GdkModifierType state)
{
  int digit = g_unichar_digit_value (gdk_keyval_to_unicode (keyval));
  gsize length = strlen (self->typed);

  if (self->board == NULL || state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  if (digit >= 0 && (length == MAX_DIGITS || (length == 0 && digit == 0)))
    gtk_widget_error_bell (GTK_WIDGET (self));
  else if (digit >= 0)
    g_snprintf (self->typed + length, 2, "%d", digit);
  else if (length > 0 && keyval == GDK_KEY_BackSpace)
    self->typed[length - 1] = '\0';
  else if (length > 0 && keyval == GDK_KEY_Escape)
    self->typed[0] = '\0';
  else if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter)
    commit (self);
  else
    return navigate (self, keyval);

  gtk_widget_queue_draw (GTK_WIDGET (self));
  return GDK_EVENT_STOP;
}

static void
focus_changed_cb (HpBoardView *self, GParamSpec *pspec, GtkEventControllerFocus *focus)
{
  self->has_focus = gtk_event_controller_focus_contains_focus (focus);
  commit (self);
}

static void
hp_board_view_dispose (GObject *object)
{
  HpBoardView *self = HP_BOARD_VIEW (object);

  hp_board_view_set_document (self, NULL);
  G_OBJECT_CLASS (hp_board_view_parent_class)->dispose (object);
}

static void
hp_board_view_finalize (GObject *object)
{
  g_ptr_array_unref (HP_BOARD_VIEW (object)->cells);
  g_object_unref (HP_BOARD_VIEW (object)->document_signals);
  G_OBJECT_CLASS (hp_board_view_parent_class)->finalize (object);
}

static void
hp_board_view_class_init (HpBoardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hp_board_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = hp_board_view_finalize;
  widget_class->snapshot = hp_board_view_snapshot;
  widget_class->size_allocate = hp_board_view_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);

  corrected_signal = g_signal_new ("corrected", HP_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                   1, G_TYPE_INT);
}

static void
add_controller (HpBoardView *self, gpointer controller, const char *signal, GCallback callback)
{
  g_signal_connect_swapped (controller, signal, callback, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

static void
hp_board_view_init (HpBoardView *self)
{
  self->cells = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  self->document_signals = g_signal_group_new (HP_TYPE_DOCUMENT);
  g_signal_group_connect_swapped (self->document_signals, "changed", G_CALLBACK (document_changed_cb), self);
  gtk_widget_set_size_request (GTK_WIDGET (self), MIN_SIDE, MIN_SIDE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Board"), -1);

  add_controller (self, gtk_gesture_click_new (), "pressed", G_CALLBACK (pressed_cb));
  add_controller (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (key_pressed_cb));
  add_controller (self, gtk_event_controller_focus_new (), "notify::contains-focus", G_CALLBACK (focus_changed_cb));
  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}
