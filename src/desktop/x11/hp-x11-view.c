#include "hp-x11-view.h"

#include "hp-x11-capture.h"
#include "hp-x11-input-monitor.h"
#include "hp-x11-keys.h"
#include "hp-x11-pointer.h"
#include "hp-x11-windows.h"

#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <glib/gi18n.h>

typedef enum
{
  PING_UNSENT,
  PING_SENT,
  PING_ANSWERED,
} Ping;

struct _HpX11View
{
  HpView parent_instance;

  HpX11Connection *connection;
  Window window;
  Window unmapped;
  HpX11Capture *capture;
  HpX11InputMonitor *monitor; /* while the pointer is taken */
  int device;                 /* the pointer, likewise */
  Window press_target;        /* if the last input was a press */
  KeyCode borrowed_key;
  gboolean is_recording;
  gboolean is_lent; /* the pointer is the person's, and the monitor stays only to record */

  gboolean closed;
  gboolean has_news; /* a change that is not in the pixels */
  gboolean windows_changed;
  Window dialog;
  cairo_rectangle_int_t dialog_area; /* in its last picture */
  Ping ping;
  long ping_id;
};

G_DEFINE_FINAL_TYPE (HpX11View, hp_x11_view, HP_TYPE_VIEW)

static void
handle_event (HpX11View *self, XEvent *event)
{
  hp_x11_capture_handle_event (self->capture, event);
  if (self->monitor != NULL)
    hp_x11_input_monitor_handle_event (self->monitor, event);

  if (event->type == DestroyNotify && event->xdestroywindow.window == self->window)
    self->closed = TRUE;
  else if (hp_x11_event_changes_windows (self->connection, event))
    self->windows_changed = TRUE;
  else if (event->type == ClientMessage && self->ping == PING_SENT && event->xclient.data.l[1] == self->ping_id
           && (Window) event->xclient.data.l[2] == self->window)
    {
      self->ping = PING_ANSWERED;
      self->has_news = TRUE;
    }
}

static void
handle_events (HpX11View *self)
{
  while (!self->connection->lost && XPending (self->connection->display) > 0)
    {
      XEvent event;

      XNextEvent (self->connection->display, &event);
      handle_event (self, &event);
    }
}

static gboolean
check_window (HpX11View *self, GError **error)
{
  handle_events (self);
  if (!hp_x11_connection_check (self->connection, error))
    return FALSE;
  if (self->closed)
    g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_CLOSED, _ ("The game was closed."));
  return !self->closed;
}

static gboolean
check_all (HpX11View *self, GError **error)
{
  return check_window (self, error)
         && (self->monitor == NULL || self->is_lent || hp_x11_input_monitor_check (self->monitor, error));
}

static void
update_dialog (HpX11View *self)
{
  Window dialog = None;

  if (!self->windows_changed)
    return;
  self->windows_changed = FALSE;

  g_autoptr (GArray) top_levels = hp_x11_list_windows (self->connection);
  for (guint i = 0; i < top_levels->len; i++)
    {
      Window window = g_array_index (top_levels, gulong, i);
      Window owner;

      if (window != self->window && XGetTransientForHint (self->connection->display, window, &owner)
          && owner == self->window)
        dialog = window;
    }
  self->has_news |= dialog != self->dialog;
  self->dialog = dialog;
}

static gboolean
hp_x11_view_has_dialog (HpView *view)
{
  HpX11View *self = HP_X11_VIEW (view);

  handle_events (self);
  update_dialog (self);
  return self->dialog != None;
}

static cairo_surface_t *
hp_x11_view_capture (HpView *view, GError **error)
{
  HpX11View *self = HP_X11_VIEW (view);

  if (!check_window (self, error))
    return NULL;

  cairo_surface_t *picture = hp_x11_capture_get_frame (self->capture);
  if (picture == NULL && check_window (self, error))
    hp_block (error, _ ("The game is minimised or out of sight."));
  return picture;
}

static HpWaitResult
hp_x11_view_wait (HpView *view, const cairo_rectangle_int_t *area, gint64 deadline, GCancellable *cancellable,
                  GError **error)
{
  HpX11View *self = HP_X11_VIEW (view);
  gboolean only_sleeps = area != NULL && (area->width == 0 || area->height == 0);

  while (!g_cancellable_set_error_if_cancelled (cancellable, error) && check_all (self, error))
    {
      if (!only_sleeps)
        {
          update_dialog (self);
          if (hp_x11_capture_take_change (self->capture, area) || self->has_news)
            {
              self->has_news = FALSE;
              return HP_WAIT_CHANGED;
            }
        }
      if (g_get_monotonic_time () >= deadline)
        return HP_WAIT_TIMED_OUT;
      hp_x11_connection_sleep (self->connection, deadline, cancellable);
    }
  return HP_WAIT_FAILED;
}

static void
hp_x11_view_release_pointer (HpView *view)
{
  HpX11View *self = HP_X11_VIEW (view);

  self->is_lent = self->is_recording;
  if (!self->is_lent)
    g_clear_pointer (&self->monitor, hp_x11_input_monitor_free);
  self->press_target = None;
  hp_x11_keys_give_back (self->connection, &self->borrowed_key);
}

static gboolean
hp_x11_view_take_pointer (HpView *view, gint64 rest, GCancellable *cancellable, GError **error)
{
  HpX11View *self = HP_X11_VIEW (view);
  int unused;

  if (!XTestQueryExtension (self->connection->display, &unused, &unused, &unused, &unused))
    {
      g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_UNUSABLE,
                           _ ("The X server lacks the XTEST extension, so nothing can be clicked."));
      return FALSE;
    }
  if (self->monitor == NULL && (self->monitor = hp_x11_input_monitor_new (self->connection, error)) == NULL)
    return FALSE;

  self->is_lent = FALSE;
  self->device = hp_x11_pointer_find_device (self->connection);

  gint64 deadline = g_get_monotonic_time () + rest - hp_x11_pointer_get_idle_time (self->connection);
  while (!g_cancellable_set_error_if_cancelled (cancellable, error) && check_window (self, error))
    {
      if (hp_x11_input_monitor_forgive (self->monitor) || hp_x11_pointer_query (self->connection).button_down)
        deadline = g_get_monotonic_time () + rest;
      if (!hp_x11_input_monitor_check (self->monitor, error))
        break;
      if (g_get_monotonic_time () >= deadline)
        return TRUE;
      hp_x11_connection_sleep (self->connection, deadline, cancellable);
    }
  hp_x11_view_release_pointer (view);
  return FALSE;
}

static gboolean
translate (HpX11View *self, Window from, Window to, int *x, int *y)
{
  Window child;

  return XTranslateCoordinates (self->connection->display, from, to, *x, *y, x, y, &child);
}

static gboolean
hp_x11_view_get_pointer (HpView *view, int *x, int *y)
{
  HpX11View *self = HP_X11_VIEW (view);
  HpX11Pointer pointer = hp_x11_pointer_query (self->connection);

  *x = pointer.x;
  *y = pointer.y;
  return translate (self, self->connection->root, self->window, x, y);
}

/* @x, @y: (inout): the aim, in the window and afterwards on the root. */
static gboolean
aim (HpX11View *self, int *x, int *y, HpX11Pointer *pointer, GError **error)
{
  g_return_val_if_fail (self->monitor != NULL, FALSE);

  gboolean button_down = hp_x11_input_monitor_inspect (self->monitor).button_down;

  /* This fails only for a window that is gone, whose notice has then arrived. */
  self->closed |= !translate (self, self->window, self->connection->root, x, y);
  if (!check_all (self, error))
    return FALSE;
  /* Moving would drag. It may also be our last press, held back by a grab, to be replayed wherever the pointer is. */
  if (button_down)
    return hp_block (error, _ ("A key or mouse button is held down."));

  *pointer = hp_x11_pointer_move (self->connection, *x, *y);
  /* Our own motion is among these, and needs no second look. */
  handle_events (self);
  hp_x11_input_monitor_expect (self->monitor, pointer->x, pointer->y);
  return TRUE;
}

static gboolean
hp_x11_view_move (HpView *view, int x, int y, GError **error)
{
  HpX11Pointer pointer;

  return aim (HP_X11_VIEW (view), &x, &y, &pointer, error);
}

/* A press meant for one button must not meet its neighbour. */
static gboolean
dialog_is_as_pictured (HpX11View *self)
{
  cairo_rectangle_int_t area;

  return hp_x11_window_locate (self->connection, self->dialog, self->window, &area)
         && memcmp (&area, &self->dialog_area, sizeof area) == 0;
}

static gboolean
aim_and_press (HpX11View *self, Window target, HpPress press, int x, int y, GError **error)
{
  HpX11Pointer pointer;

  if (!aim (self, &x, &y, &pointer, error))
    return FALSE;
  if (!hp_x11_capture_size_holds (self->capture))
    return hp_block (error, _ ("The game is minimised or out of sight."));
  if (pointer.x != x || pointer.y != y)
    return hp_block (error, _ ("Part of the board is off the screen."));
  if (pointer.button_down || pointer.modifier_down)
    return hp_block (error, _ ("A key or mouse button is held down."));

  g_autoptr (GArray) path = hp_x11_pointer_find_path (self->connection, &pointer, target);

  if (path == NULL || (target != self->window && !dialog_is_as_pictured (self)))
    return hp_block (error, _ ("Another window covers the game."));
  if (hp_x11_pointer_is_grabbed (self->connection, self->unmapped))
    return hp_block (error, _ ("A menu or another program holds the pointer."));

  if (!hp_x11_pointer_click (self->connection, self->device, press, path))
    return hp_block (error, press.button == HP_BUTTON_LEFT ? _ ("The primary mouse button is turned off.")
                                                           : _ ("The secondary mouse button is turned off."));

  hp_x11_input_monitor_expect_press (self->monitor);
  self->press_target = target;
  self->ping = PING_UNSENT;
  return TRUE;
}

static gboolean
hp_x11_view_press (HpView *view, HpClickTarget target, HpPress press, int x, int y, GError **error)
{
  HpX11View *self = HP_X11_VIEW (view);

  /* No window can move or appear between the checks and the press while the server is ours. */
  hp_x11_connection_grab_server (self->connection);
  gboolean pressed = aim_and_press (self, target == HP_CLICK_DIALOG ? self->dialog : self->window, press, x, y, error);
  hp_x11_connection_ungrab_server (self->connection);
  return pressed;
}

static gboolean
hp_x11_view_send_key (HpView *view, guint keysym, gboolean control, GError **error)
{
  HpX11View *self = HP_X11_VIEW (view);

  self->ping = PING_UNSENT;
  self->press_target = None;
  return check_all (self, error)
         && hp_x11_keys_send (self->connection, self->window, keysym, control, &self->borrowed_key, error);
}

static void
hp_x11_view_record_presses (HpView *view, GArray *presses)
{
  HpX11View *self = HP_X11_VIEW (view);

  self->is_recording = presses != NULL && self->monitor != NULL;
  if (self->monitor != NULL)
    hp_x11_input_monitor_record (self->monitor, self->window, presses);
}

static gboolean
hp_x11_view_has_menu (HpView *view)
{
  HpX11View *self = HP_X11_VIEW (view);

  return hp_x11_pointer_is_grabbed (self->connection, self->unmapped);
}

static void
hp_x11_view_raise (HpView *view)
{
  HpX11View *self = HP_X11_VIEW (view);

  hp_x11_window_raise (self->connection, self->window);
}

static gboolean
hp_x11_view_is_responding (HpView *view)
{
  HpX11View *self = HP_X11_VIEW (view);

  handle_events (self);
  if (self->ping == PING_UNSENT)
    {
      self->ping = PING_SENT;
      hp_x11_connection_send_message (self->connection, self->window, FALSE, "WM_PROTOCOLS",
                                      (long[5]){ (long) hp_x11_connection_get_atom (self->connection, "_NET_WM_PING"),
                                                 ++self->ping_id, (long) self->window });
    }
  return self->ping == PING_ANSWERED;
}

static gboolean
hp_x11_view_press_was_intercepted (HpView *view)
{
  HpX11View *self = HP_X11_VIEW (view);

  if (self->press_target == None)
    return FALSE;
  XSync (self->connection->display, False);
  handle_events (self);
  return hp_x11_input_monitor_get_pressed_window (self->monitor) != self->press_target;
}

static cairo_surface_t *
hp_x11_view_capture_dialog (HpView *view, int *x, int *y)
{
  HpX11View *self = HP_X11_VIEW (view);
  XWindowAttributes dialog;
  cairo_rectangle_int_t inside;

  if (!XGetWindowAttributes (self->connection->display, self->dialog, &dialog)
      || !hp_x11_window_locate (self->connection, self->dialog, self->dialog, &inside)
      || !hp_x11_window_locate (self->connection, self->dialog, self->window, &self->dialog_area))
    return NULL;

  *x = self->dialog_area.x;
  *y = self->dialog_area.y;
  return hp_x11_capture_area (self->connection, self->dialog, dialog.visual, &inside);
}

static void
hp_x11_view_close_dialog (HpView *view)
{
  HpX11View *self = HP_X11_VIEW (view);

  self->ping = PING_UNSENT;
  hp_x11_connection_send_message (
      self->connection, self->dialog, FALSE, "WM_PROTOCOLS",
      (long[5]){ (long) hp_x11_connection_get_atom (self->connection, "WM_DELETE_WINDOW") });
}

static void
hp_x11_view_finalize (GObject *object)
{
  HpX11View *self = HP_X11_VIEW (object);

  hp_x11_view_release_pointer (HP_VIEW (self));
  hp_x11_capture_free (self->capture);
  hp_x11_connection_close (self->connection);
  G_OBJECT_CLASS (hp_x11_view_parent_class)->finalize (object);
}

static void
hp_x11_view_class_init (HpX11ViewClass *klass)
{
  HpViewClass *view_class = HP_VIEW_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hp_x11_view_finalize;
  view_class->capture = hp_x11_view_capture;
  view_class->wait = hp_x11_view_wait;
  view_class->take_pointer = hp_x11_view_take_pointer;
  view_class->release_pointer = hp_x11_view_release_pointer;
  view_class->get_pointer = hp_x11_view_get_pointer;
  view_class->move = hp_x11_view_move;
  view_class->press = hp_x11_view_press;
  view_class->send_key = hp_x11_view_send_key;
  view_class->raise = hp_x11_view_raise;
  view_class->is_responding = hp_x11_view_is_responding;
  view_class->press_was_intercepted = hp_x11_view_press_was_intercepted;
  view_class->record_presses = hp_x11_view_record_presses;
  view_class->has_menu = hp_x11_view_has_menu;
  view_class->has_dialog = hp_x11_view_has_dialog;
  view_class->capture_dialog = hp_x11_view_capture_dialog;
  view_class->close_dialog = hp_x11_view_close_dialog;
}

static void
hp_x11_view_init (HpX11View *self)
{
  self->windows_changed = TRUE;
}

HpView *
hp_x11_view_new (Window window, GError **error)
{
  HpX11Connection *connection = hp_x11_connection_open (error);
  XWindowAttributes attributes;

  if (connection == NULL)
    return NULL;

  g_autoptr (HpX11View) self = g_object_new (HP_TYPE_X11_VIEW, NULL);
  self->connection = connection;
  self->window = window;
  self->unmapped = XCreateWindow (connection->display, connection->root, 0, 0, 1, 1, 0, 0, InputOnly, NULL, 0, NULL);
  self->capture = hp_x11_capture_new (connection, window);
  XSelectInput (connection->display, connection->root, SubstructureNotifyMask | PropertyChangeMask);
  XSelectInput (connection->display, window, StructureNotifyMask | VisibilityChangeMask);
  self->closed = !XGetWindowAttributes (connection->display, window, &attributes);

  return check_window (self, error) ? HP_VIEW (g_steal_pointer (&self)) : NULL;
}
