#include "hp-desktop.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <signal.h>

#define RED 0xc01c28
#define BLUE 0x1c71d8
#define LONG_ENOUGH (g_get_monotonic_time () + 20 * G_TIME_SPAN_SECOND)

/* A server of its own, with one red window at (100, 100). */
typedef struct
{
  GSubprocess *server;
  Display *display;
  Window window;
  HpDesktop *desktop;
  HpView *view;
} Fixture;

static Window
open_window (Fixture *fixture, int x, int y, gulong colour, const char *class_name)
{
  Display *display = fixture->display;
  Window window = XCreateSimpleWindow (display, DefaultRootWindow (display), x, y, 200, 100, 0, 0, colour);

  XSetClassHint (display, window, &(XClassHint){ (char *) class_name, (char *) class_name });
  XSelectInput (display, window, ButtonPressMask);
  XMapWindow (display, window);
  XSync (display, False);
  return window;
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  fixture->server =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, &error, "Xvfb", "-screen",
                        "0", "640x480x24", "-nolisten", "tcp", "-displayfd", "1", NULL);
  g_assert_no_error (error);

  g_autoptr (GDataInputStream) output = g_data_input_stream_new (g_subprocess_get_stdout_pipe (fixture->server));
  g_autofree char *number = g_data_input_stream_read_line (output, NULL, NULL, NULL);
  g_autofree char *name = g_strconcat (":", number, NULL);
  g_setenv ("DISPLAY", name, TRUE);
  fixture->display = XOpenDisplay (name);
  g_assert_nonnull (fixture->display);

  fixture->window = open_window (fixture, 100, 100, RED, "game");
  fixture->desktop = hp_desktop_open (NULL, &error);
  g_assert_no_error (error);
  fixture->view = hp_desktop_watch (fixture->desktop, fixture->window, &error);
  g_assert_no_error (error);
}

static void
stop_server (Fixture *fixture)
{
  g_clear_pointer (&fixture->display, XCloseDisplay);
  g_subprocess_send_signal (fixture->server, SIGTERM);
  g_subprocess_wait (fixture->server, NULL, NULL);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_object_unref (fixture->view);
  g_object_unref (fixture->desktop);
  stop_server (fixture);
  g_object_unref (fixture->server);
}

static guint32
capture_pixel (Fixture *fixture, int x)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (cairo_surface_t) frame = hp_view_capture (fixture->view, &error);

  g_assert_no_error (error);
  return ((const guint32 *) cairo_image_surface_get_data (frame))[x] & 0xffffff;
}

static void
repaint (Fixture *fixture, int x, gulong colour)
{
  XSetWindowBackground (fixture->display, fixture->window, colour);
  XClearArea (fixture->display, fixture->window, x, 0, 10, 10, False);
  XSync (fixture->display, False);
}

static gboolean
take_press (Fixture *fixture, XEvent *event)
{
  XSync (fixture->display, False);
  return XCheckTypedEvent (fixture->display, ButtonPress, event);
}

static void
test_lists_all_but_ours (Fixture *fixture, gconstpointer data)
{
  Window top = open_window (fixture, 0, 0, BLUE, "other");
  Window dialog = open_window (fixture, 0, 0, BLUE, "game");

  XSetTransientForHint (fixture->display, dialog, fixture->window);
  open_window (fixture, 0, 0, BLUE, HP_APP_ID);

  g_autoptr (GPtrArray) windows = hp_desktop_list_windows (fixture->desktop, NULL);
  g_assert_cmpuint (windows->len, ==, 2);
  g_assert_cmpuint (((HpWindowInfo *) windows->pdata[0])->id, ==, top);
  g_assert_cmpstr (((HpWindowInfo *) windows->pdata[1])->class_name, ==, "game");
  g_assert_true (hp_view_has_dialog (fixture->view));
}

static void
test_sees_through_a_cover (Fixture *fixture, gconstpointer data)
{
  open_window (fixture, 50, 50, BLUE, "cover");
  g_assert_cmphex (capture_pixel (fixture, 0), ==, RED);
}

static void
test_wakes_only_for_its_area (Fixture *fixture, gconstpointer data)
{
  const cairo_rectangle_int_t area = { 0, 0, 50, 50 };

  capture_pixel (fixture, 0);
  repaint (fixture, 100, BLUE);
  g_assert_cmpint (hp_view_wait (fixture->view, &area, g_get_monotonic_time () + 50000, NULL, NULL), ==,
                   HP_WAIT_TIMED_OUT);
  repaint (fixture, 0, BLUE);
  g_assert_cmpint (hp_view_wait (fixture->view, &area, LONG_ENOUGH, NULL, NULL), ==, HP_WAIT_CHANGED);
  g_assert_cmphex (capture_pixel (fixture, 0), ==, BLUE);
}

static void
test_presses_only_its_window (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = NULL;
  XEvent press;

  open_window (fixture, 200, 50, BLUE, "cover");
  capture_pixel (fixture, 0);
  g_assert_true (hp_view_take_pointer (fixture->view, 0, NULL, NULL));

  g_assert_true (hp_view_click (fixture->view, HP_CLICK_WINDOW, 20, 30, NULL));
  g_assert_true (take_press (fixture, &press));
  g_assert_cmpuint (press.xbutton.window, ==, fixture->window);
  g_assert_cmpint (press.xbutton.x, ==, 20);
  g_assert_cmpint (press.xbutton.y, ==, 30);

  g_assert_false (hp_view_click (fixture->view, HP_CLICK_WINDOW, 150, 30, &error));
  g_assert_error (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_BLOCKED);
  g_assert_false (take_press (fixture, &press));
}

static void
test_no_press_on_a_stale_picture (Fixture *fixture, gconstpointer data)
{
  capture_pixel (fixture, 0);
  g_assert_true (hp_view_take_pointer (fixture->view, 0, NULL, NULL));
  XResizeWindow (fixture->display, fixture->window, 300, 300);
  XSync (fixture->display, False);

  g_assert_false (hp_view_click (fixture->view, HP_CLICK_WINDOW, 20, 30, NULL));
  capture_pixel (fixture, 0);
  g_assert_true (hp_view_click (fixture->view, HP_CLICK_WINDOW, 20, 30, NULL));
}

static void
test_tells_an_intercepted_press (Fixture *fixture, gconstpointer data)
{
  Window root = DefaultRootWindow (fixture->display);
  XEvent press;

  capture_pixel (fixture, 0);
  g_assert_true (hp_view_take_pointer (fixture->view, 0, NULL, NULL));

  /* A window manager's grab is passed over. */
  XGrabButton (fixture->display, Button1, AnyModifier, fixture->window, False, ButtonPressMask, GrabModeSync,
               GrabModeAsync, None, None);
  XSync (fixture->display, False);
  g_assert_true (hp_view_click (fixture->view, HP_CLICK_WINDOW, 20, 30, NULL));
  g_assert_false (hp_view_press_was_intercepted (fixture->view));
  g_assert_true (take_press (fixture, &press));

  XGrabButton (fixture->display, Button1, AnyModifier, root, False, ButtonPressMask, GrabModeAsync, GrabModeAsync, None,
               None);
  XSync (fixture->display, False);
  g_assert_true (hp_view_click (fixture->view, HP_CLICK_WINDOW, 20, 30, NULL));
  g_assert_true (hp_view_press_was_intercepted (fixture->view));
  g_assert_true (take_press (fixture, &press));
  g_assert_cmpuint (press.xbutton.window, ==, root);
}

static void
test_remote_click_steps_in (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  capture_pixel (fixture, 0);
  g_assert_true (hp_view_take_pointer (fixture->view, 0, NULL, NULL));
  for (int i = 0; i < 3; i++)
    g_assert_true (hp_view_click (fixture->view, HP_CLICK_WINDOW, 20, 30, NULL));

  XTestFakeButtonEvent (fixture->display, Button1, True, CurrentTime);
  XTestFakeButtonEvent (fixture->display, Button1, False, CurrentTime);
  XSync (fixture->display, False);
  g_assert_false (hp_view_click (fixture->view, HP_CLICK_WINDOW, 20, 30, &error));
  g_assert_error (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_STEPPED_IN);

  g_assert_true (hp_view_take_pointer (fixture->view, 0, NULL, NULL));
  g_assert_true (hp_view_click (fixture->view, HP_CLICK_WINDOW, 20, 30, NULL));
}

static void
assert_wait_ends_with (Fixture *fixture, HpDesktopError code)
{
  g_autoptr (GError) error = NULL;

  hp_view_wait (fixture->view, &(cairo_rectangle_int_t){ 0 }, LONG_ENOUGH, NULL, &error);
  g_assert_error (error, HP_DESKTOP_ERROR, (int) code);
  g_assert_null (hp_view_capture (fixture->view, NULL));
}

static void
test_window_closes (Fixture *fixture, gconstpointer data)
{
  capture_pixel (fixture, 0);
  XDestroyWindow (fixture->display, fixture->window);
  XSync (fixture->display, False);
  assert_wait_ends_with (fixture, HP_DESKTOP_ERROR_CLOSED);
}

static void
test_server_goes (Fixture *fixture, gconstpointer data)
{
  capture_pixel (fixture, 0);
  stop_server (fixture);
  assert_wait_ends_with (fixture, HP_DESKTOP_ERROR_UNUSABLE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_unsetenv ("WAYLAND_DISPLAY");
  signal (SIGPIPE, SIG_IGN);
  g_test_add ("/x11/lists-all-but-ours", Fixture, NULL, set_up, test_lists_all_but_ours, tear_down);
  g_test_add ("/x11/sees-through-a-cover", Fixture, NULL, set_up, test_sees_through_a_cover, tear_down);
  g_test_add ("/x11/wakes-only-for-its-area", Fixture, NULL, set_up, test_wakes_only_for_its_area, tear_down);
  g_test_add ("/x11/presses-only-its-window", Fixture, NULL, set_up, test_presses_only_its_window, tear_down);
  g_test_add ("/x11/no-press-on-a-stale-picture", Fixture, NULL, set_up, test_no_press_on_a_stale_picture, tear_down);
  g_test_add ("/x11/tells-an-intercepted-press", Fixture, NULL, set_up, test_tells_an_intercepted_press, tear_down);
  g_test_add ("/x11/remote-click-steps-in", Fixture, NULL, set_up, test_remote_click_steps_in, tear_down);
  g_test_add ("/x11/window-closes", Fixture, NULL, set_up, test_window_closes, tear_down);
  g_test_add ("/x11/server-goes", Fixture, NULL, set_up, test_server_goes, tear_down);
  return g_test_run ();
}
