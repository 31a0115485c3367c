/* The pointer and the keys on a board. */

#include "hp-board-view-private.h"

#include <math.h>

static void
commit (HpBoardView *self)
{
  guint16 number = (guint16) g_ascii_strtoull (self->typed, NULL, 10);

  self->typed[0] = '\0';
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (number == 0)
    return;
  hp_document_correct (self->document, self->cursor, number);
  g_signal_emit_by_name (self, "corrected", self->cursor);
}

static void
move_cursor (HpBoardView *self, int row, int col)
{
  commit (self);
  self->wants_cursor = TRUE;
  self->cursor = CLAMP (row, 0, self->board->rows - 1) * self->board->cols + CLAMP (col, 0, self->board->cols - 1);
  hp_board_view_update_cells (self, TRUE);
  hp_board_view_scroll_to (self, self->cursor);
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
  int cell = hp_board_view_find_cell (self, x, y);

  self->dragged_to = (HpPoint){ cell >= 0 ? x : NAN, y };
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
drag_began_cb (HpBoardView *self, double x, double y, GtkGestureSingle *drag)
{
  gboolean keeps = gtk_gesture_single_get_current_button (drag) != GDK_BUTTON_PRIMARY
                   || gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (drag)) & GDK_SHIFT_MASK;

  press (self, x, y, keeps ? HP_MARK_KEPT : HP_MARK_PAINTED);
}

/* A quick hand crosses several cells between two events. A click that slips over a line marks no second cell. */
static void
dragged_cb (HpBoardView *self, double across, double down, GtkGestureDrag *drag)
{
  if (isnan (self->dragged_to.x) || self->board == NULL || !hp_document_is_played_by_hand (self->document))
    return;

  double step = hp_board_view_get_layout (self).side / 2;
  HpPoint from = self->dragged_to, to;

  if (hypot (across, down) < step)
    return;
  gtk_gesture_drag_get_start_point (drag, &to.x, &to.y);
  self->dragged_to = to = (HpPoint){ to.x + across, to.y + down };
  for (int n_steps = (int) (hypot (to.x - from.x, to.y - from.y) / step) + 1, i = 1; i <= n_steps; i++)
    {
      int cell = hp_board_view_find_cell (self, from.x + (to.x - from.x) * i / n_steps,
                                          from.y + (to.y - from.y) * i / n_steps);

      if (cell >= 0)
        hp_document_extend_stroke (self->document, cell);
    }
}

/* A finger has no second button. Its touch has painted the cell already. */
static void
long_pressed_cb (HpBoardView *self, double x, double y)
{
  press (self, x, y, HP_MARK_KEPT);
}

static void
point_at (HpBoardView *self, int cell)
{
  if (cell != self->pointed)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->pointed = cell;
}

static void
moved_cb (HpBoardView *self, double x, double y)
{
  point_at (self, self->board != NULL && hp_document_is_played_by_hand (self->document)
                      ? hp_board_view_find_cell (self, x, y)
                      : -1);
}

static void
left_cb (HpBoardView *self)
{
  point_at (self, -1);
}

static gboolean
wheel_cb (HpBoardView *self, double across, double down, GtkEventController *wheel)
{
  if (!(gtk_event_controller_get_current_event_state (wheel) & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;
  hp_board_view_zoom (self, pow (HP_ZOOM_STEP, -CLAMP (down, -1, 1)));
  return GDK_EVENT_STOP;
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

  if (!hp_document_takes_numbers (self->document) || length == HP_MAX_DIGITS || (length == 0 && digit == 0))
    {
      gtk_widget_error_bell (GTK_WIDGET (self));
      return;
    }

  g_snprintf (self->typed + length, 2, "%d", digit);
  /* In a printed puzzle, no number is larger than the longer side. */
  if (hp_board_view_is_blank (self, self->cursor)
      && 10 * g_ascii_strtoll (self->typed, NULL, 10) > MAX (self->board->rows, self->board->cols))
    move_by (self, 1);
}

/* Space or Return. */
static void
enter (HpBoardView *self, gboolean is_space, gboolean with_shift)
{
  if (self->typed[0] == '\0' && hp_document_is_played_by_hand (self->document))
    hp_document_toggle_mark (self->document, self->cursor, with_shift ? HP_MARK_KEPT : HP_MARK_PAINTED);
  else if (is_space || hp_board_view_is_blank (self, self->cursor))
    move_by (self, 1);
  else
    commit (self);
}

static gboolean
key_pressed_cb (HpBoardView *self, guint keyval, guint keycode, GdkModifierType state)
{
  int digit = g_unichar_digit_value (gdk_keyval_to_unicode (keyval));
  gsize length = strlen (self->typed);

  if (self->board == NULL || hp_document_is_paused (self->document) || state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  /* A shortcut is on its way, and must find the number in place. */
  if (keyval == GDK_KEY_Control_L || keyval == GDK_KEY_Control_R)
    commit (self);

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

static void
add_controller (HpBoardView *self, gpointer controller, const char *signal, GCallback callback)
{
  g_signal_connect_swapped (controller, signal, callback, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

void
hp_board_view_add_controllers (HpBoardView *self)
{
  GtkGesture *drag = g_object_new (GTK_TYPE_GESTURE_DRAG, "button", 0, NULL);
  GtkEventController *motion = gtk_event_controller_motion_new ();

  add_controller (self, drag, "drag-begin", G_CALLBACK (drag_began_cb));
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (dragged_cb), self);
  add_controller (self, g_object_new (GTK_TYPE_GESTURE_LONG_PRESS, "touch-only", TRUE, NULL), "pressed",
                  G_CALLBACK (long_pressed_cb));
  add_controller (self, motion, "motion", G_CALLBACK (moved_cb));
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (left_cb), self);
  add_controller (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL), "scroll",
                  G_CALLBACK (wheel_cb));
  add_controller (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (key_pressed_cb));
  add_controller (self, gtk_event_controller_focus_new (), "notify::contains-focus", G_CALLBACK (focus_changed_cb));
}
