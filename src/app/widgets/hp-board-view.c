#include "hp-board-view.h"

#include "hp-backdrop.h"
#include "hp-cell-widget.h"
#include "hp-drawing.h"
#include "hp-shapes.h"
#include "hp-watermark.h"

#include <glib/gi18n.h>

/* A larger board has cell widgets only in a patch of this side round the cursor. */
#define MAX_PATCH 25
#define MAX_DIGITS 4
/* Room for the outer lines and the cursor. */
#define RIM 6
#define MIN_SIDE 160
#define PICTURE_RADIUS 8
/* A white game would glare in the dark style. */
#define DARK_PICTURE_ALPHA 0.45
/* A window that shows no board is faded, which also keeps our copy of it from being taken for the game. */
#define FADED_ALPHA 0.4

struct _HpBoardView
{
  GtkWidget parent_instance;

  HpDocument *document;
  GSignalGroup *document_signals;
  HpBoard *board;
  HpNote *notes;
  gboolean is_clean;
  HpBackdrop backdrop;

  GPtrArray *cells;
  cairo_rectangle_int_t patch; /* in cells */
  int cursor;
  gboolean has_focus;
  gboolean wants_cursor; /* the focus comes by itself, and the cursor only when it is of use */
  char typed[MAX_DIGITS + 1];
};

G_DEFINE_FINAL_TYPE (HpBoardView, hp_board_view, GTK_TYPE_WIDGET)

static guint corrected_signal;

static cairo_rectangle_t
get_area (HpBoardView *self)
{
  return (cairo_rectangle_t){ HP_LABEL_ROOM, HP_LABEL_ROOM,
                              gtk_widget_get_width (GTK_WIDGET (self)) - HP_LABEL_ROOM - RIM,
                              gtk_widget_get_height (GTK_WIDGET (self)) - HP_LABEL_ROOM - RIM };
}

static HpLayout
get_layout (HpBoardView *self)
{
  cairo_rectangle_t area = get_area (self);

  return hp_layout_fit (self->board->rows, self->board->cols,
                        self->is_clean ? NULL : hp_document_get_reading (self->document), &area);
}

/* Whether @cell still waits to be typed in. */
static gboolean
is_blank (HpBoardView *self, int cell)
{
  return self->board->values[cell] == HP_BLANK && !(self->notes[cell].flags & HP_NOTE_PAINTED)
         && !hp_document_is_played_by_hand (self->document);
}

static void
draw_watermark (cairo_t *cr, const HpLayout *layout)
{
  int stride = hp_watermark_get_stride (layout->side);

  for (int row = 1; row < layout->box.rows; row += stride)
    for (int col = 1; col < layout->box.cols; col += stride)
      hp_watermark_draw_eyelet (cr, hp_layout_locate (layout, row, col).x, hp_layout_locate (layout, row, col).y);
}

static void
draw_picture (HpBoardView *self, cairo_t *cr, cairo_surface_t *picture, const HpDrawing *drawing)
{
  const HpLayout *layout = &drawing->layout;
  double alpha = drawing->palette.is_dark ? DARK_PICTURE_ALPHA : 1;

  cairo_save (cr);
  hp_trace_rounded_rectangle (cr, &layout->view, PICTURE_RADIUS);
  cairo_clip (cr);
  /* Round a screenshot's board are other programs' buttons and text, which should not call for attention. */
  if (layout->warped == NULL)
    {
      hp_backdrop_paint (&self->backdrop, cr, GTK_WIDGET (self), picture, &layout->from_picture, alpha * FADED_ALPHA);
      cairo_rectangle (cr, layout->box.x, layout->box.y, layout->box.width, layout->box.height);
      cairo_clip (cr);
    }
  hp_backdrop_paint (&self->backdrop, cr, GTK_WIDGET (self), picture, &layout->from_picture, alpha);
  cairo_restore (cr);
}

static void
draw_board (HpBoardView *self, cairo_t *cr, cairo_surface_t *picture)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean shows_cursor = self->has_focus && (self->wants_cursor || is_blank (self, self->cursor));
  HpDrawing drawing = {
    self->board,
    self->notes,
    get_layout (self),
    hp_palette_for_widget (widget),
    picture != NULL ? HP_GROUND_PICTURE : HP_GROUND_PAPER,
    gtk_widget_get_pango_context (widget),
    shows_cursor ? self->cursor : -1,
  };

  if (picture != NULL)
    draw_picture (self, cr, picture, &drawing);
  hp_draw_board (cr, &drawing);
  hp_draw_labels (cr, &drawing);
  if (shows_cursor)
    hp_draw_cursor (cr, &drawing, self->cursor, self->typed[0] != '\0' ? self->typed : NULL);
  /* Elsewhere our window is known by its class. */
  if (!(hp_desktop_get_abilities () & HP_ABILITY_WINDOWS))
    draw_watermark (cr, &drawing.layout);
}

static void
hp_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HpBoardView *self = HP_BOARD_VIEW (widget);
  cairo_surface_t *picture = self->document != NULL ? hp_document_get_picture (self->document) : NULL;
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));

  if (self->board != NULL)
    draw_board (self, cr, self->is_clean ? NULL : picture);
  else if (picture != NULL)
    {
      cairo_rectangle_t area = get_area (self);
      cairo_matrix_t matrix = hp_fit_picture (picture, &area);

      hp_backdrop_paint (&self->backdrop, cr, widget, picture, &matrix, FADED_ALPHA);
    }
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
      HpLayout layout = get_layout (self);
      int cell = get_cell_of_widget (self, i);
      int row = cell / self->board->cols;
      HpPoint middle = hp_layout_locate (&layout, row + 0.5, cell % self->board->cols + 0.5);
      double side = layout.side;

      gtk_widget_size_allocate (
          self->cells->pdata[i],
          &(GtkAllocation){ (int) (middle.x - side / 2), (int) (middle.y - side / 2), (int) side, (int) side }, -1);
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
      gboolean is_new = before == NULL || before->rows != self->board->rows || before->cols != self->board->cols;

      if (is_new)
        rebuild_cells (self, self->board->rows, self->board->cols);
      update_cells (self, is_new);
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
  hp_backdrop_clear (&self->backdrop);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  g_signal_group_set_target (self->document_signals, document);
  self->wants_cursor = FALSE;
  self->cursor = 0;
  document_changed_cb (self);
  /* A live game's next board leaves the focus where the person has put it. */
  if (self->board != NULL && hp_document_get_target (document) == NULL)
    update_cells (self, TRUE);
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
  self->wants_cursor = TRUE;
  self->cursor = CLAMP (row, 0, self->board->rows - 1) * self->board->cols + CLAMP (col, 0, self->board->cols - 1);
  update_cells (self, TRUE);
}

static void
move_by (HpBoardView *self, int cells)
{
  int cell = CLAMP (self->cursor + cells, 0, hp_board_count_cells (self->board) - 1);

  move_cursor (self, cell / self->board->cols, cell % self->board->cols);
}

static void
press (HpBoardView *self, double x, double y, HpMark mark)
{
  if (self->board == NULL)
    return;

  HpLayout layout = get_layout (self);
  int cell = hp_layout_find_cell (&layout, x, y);

  if (cell < 0)
    return;
  move_by (self, cell - self->cursor);
  if (hp_document_is_played_by_hand (self->document))
    {
      self->wants_cursor = FALSE;
      hp_document_toggle_mark (self->document, cell, mark);
    }
}

static void
pressed_cb (HpBoardView *self, int n_presses, double x, double y, GtkGestureSingle *click)
{
  gboolean keeps = gtk_gesture_single_get_current_button (click) != GDK_BUTTON_PRIMARY
                   || gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (click)) & GDK_SHIFT_MASK;

  press (self, x, y, keeps ? HP_MARK_KEPT : HP_MARK_PAINTED);
}

/* A finger has no second button. Its touch has painted the cell already. */
static void
long_pressed_cb (HpBoardView *self, double x, double y)
{
  press (self, x, y, HP_MARK_KEPT);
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

static void
type_digit (HpBoardView *self, int digit)
{
  gsize length = strlen (self->typed);

  if (length == MAX_DIGITS || (length == 0 && digit == 0))
    {
      gtk_widget_error_bell (GTK_WIDGET (self));
      return;
    }

  g_snprintf (self->typed + length, 2, "%d", digit);
  /* In a printed puzzle, no number is larger than the longer side. */
  if (is_blank (self, self->cursor)
      && 10 * g_ascii_strtoll (self->typed, NULL, 10) > MAX (self->board->rows, self->board->cols))
    move_by (self, 1);
}

/* Space or Return. */
static void
enter (HpBoardView *self, gboolean is_space, gboolean with_shift)
{
  if (self->typed[0] == '\0' && hp_document_is_played_by_hand (self->document))
    hp_document_toggle_mark (self->document, self->cursor, with_shift ? HP_MARK_KEPT : HP_MARK_PAINTED);
  else if (is_space || is_blank (self, self->cursor))
    move_by (self, 1);
  else
    commit (self);
}

static gboolean
key_pressed_cb (HpBoardView *self, guint keyval, guint keycode, GdkModifierType state)
{
  int digit = g_unichar_digit_value (gdk_keyval_to_unicode (keyval));
  gsize length = strlen (self->typed);

  if (self->board == NULL || state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  if (digit >= 0)
    type_digit (self, digit);
  else if (length > 0 && keyval == GDK_KEY_BackSpace)
    self->typed[length - 1] = '\0';
  else if (keyval == GDK_KEY_BackSpace)
    move_by (self, -1);
  else if (length > 0 && keyval == GDK_KEY_Escape)
    self->typed[0] = '\0';
  else if (keyval == GDK_KEY_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter
           || keyval == GDK_KEY_ISO_Enter)
    enter (self, keyval == GDK_KEY_space, (state & GDK_SHIFT_MASK) != 0);
  else
    return navigate (self, keyval);

  self->wants_cursor = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return GDK_EVENT_STOP;
}

static void
focus_changed_cb (HpBoardView *self, GParamSpec *pspec, GtkEventControllerFocus *focus)
{
  self->has_focus = gtk_event_controller_focus_contains_focus (focus);
  commit (self);
}

/* Only the keyboard comes this way. */
static gboolean
hp_board_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  HP_BOARD_VIEW (widget)->wants_cursor = TRUE;
  return GTK_WIDGET_CLASS (hp_board_view_parent_class)->focus (widget, direction);
}

static void
hp_board_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HP_BOARD_VIEW (object)->is_clean = g_value_get_boolean (value);
  gtk_widget_queue_allocate (GTK_WIDGET (object));
  gtk_widget_queue_draw (GTK_WIDGET (object));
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
  G_OBJECT_CLASS (klass)->set_property = hp_board_view_set_property;
  widget_class->focus = hp_board_view_focus;
  widget_class->snapshot = hp_board_view_snapshot;
  widget_class->size_allocate = hp_board_view_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);

  g_object_class_install_property (G_OBJECT_CLASS (klass), 1,
                                   g_param_spec_boolean ("clean", NULL, NULL, FALSE, G_PARAM_WRITABLE));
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

  add_controller (self, g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0, NULL), "pressed", G_CALLBACK (pressed_cb));
  add_controller (self, g_object_new (GTK_TYPE_GESTURE_LONG_PRESS, "touch-only", TRUE, NULL), "pressed",
                  G_CALLBACK (long_pressed_cb));
  add_controller (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (key_pressed_cb));
  add_controller (self, gtk_event_controller_focus_new (), "notify::contains-focus", G_CALLBACK (focus_changed_cb));
  hp_palette_follow (GTK_WIDGET (self));
}
