#include "hp-x11-connection.h"

#include <X11/Xlibint.h>
#include <glib/gi18n.h>

#define MAX_PROPERTY_ITEMS 4096

/* XOpenDisplay() waits for the server while it holds a lock that every connection needs. During another thread's
 * grab, neither could go on. */
G_LOCK_DEFINE_STATIC (server);

static Bool
drop_error (Display *display, XErrorEvent *event, xError *wire)
{
  return False;
}

static int
ignore_io_error (Display *display)
{
  return 0;
}

static void
note_loss (Display *display, void *data)
{
  HpX11Connection *self = data;

  self->lost = TRUE;
}

static gpointer
prepare_xlib (gpointer unused)
{
  XInitThreads ();
  /* The default handler exits before a connection's own exit handler is asked. */
  XSetIOErrorHandler (ignore_io_error);
  return NULL;
}

HpX11Connection *
hp_x11_connection_open (GError **error)
{
  static GOnce once = G_ONCE_INIT;
  const char *name = g_getenv ("DISPLAY");

  if (name == NULL || *name == '\0')
    {
      g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_UNUSABLE,
                           _ ("There is no display: neither DISPLAY nor WAYLAND_DISPLAY is set. Run this inside a "
                              "desktop session."));
      return NULL;
    }

  g_once (&once, prepare_xlib, NULL);
  G_LOCK (server);
  Display *display = XOpenDisplay (name);
  G_UNLOCK (server);
  if (display == NULL)
    {
      g_set_error (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_UNUSABLE,
                   _ ("The display “%s” cannot be opened. Check DISPLAY and XAUTHORITY."), name);
      return NULL;
    }

  HpX11Connection *self = g_new0 (HpX11Connection, 1);
  self->display = display;
  self->root = DefaultRootWindow (display);
  XSetIOErrorExitHandler (display, note_loss, self);
  /* XSetErrorHandler() is one for the process, and GDK swaps it at will; this hook is the connection's own. */
  for (int code = 1; code <= LastExtensionError; code++)
    XESetWireToError (display, code, drop_error);
  return self;
}

void
hp_x11_connection_close (HpX11Connection *self)
{
  XCloseDisplay (self->display);
  g_free (self);
}

gboolean
hp_x11_connection_check (HpX11Connection *self, GError **error)
{
  if (self->lost)
    g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_UNUSABLE, _ ("The X server went away."));
  return !self->lost;
}

void
hp_x11_connection_sleep (HpX11Connection *self, gint64 deadline, GCancellable *cancellable)
{
  GPollFD sources[2] = { { ConnectionNumber (self->display), G_IO_IN } };

  if (XPending (self->display) > 0 || self->lost)
    return;

  gint64 microseconds = CLAMP (deadline - g_get_monotonic_time (), 0, G_TIME_SPAN_HOUR);
  gboolean can_cancel = g_cancellable_make_pollfd (cancellable, &sources[1]);

  g_poll (sources, can_cancel ? 2 : 1, (int) ((microseconds + 999) / 1000));
  if (can_cancel)
    g_cancellable_release_fd (cancellable);
}

Atom
hp_x11_connection_get_atom (HpX11Connection *self, const char *name)
{
  /* Xlib caches these, so only the first call asks the server. */
  return XInternAtom (self->display, name, False);
}

/* Returns: the data, for XFree(); or NULL if the property is missing or its items are not @format bits wide. */
static guchar *
read_property (HpX11Connection *self, Window window, const char *property, int format, gulong *count)
{
  Atom type;
  int found_format;
  gulong left;
  guchar *data = NULL;

  if (XGetWindowProperty (self->display, window, hp_x11_connection_get_atom (self, property), 0, MAX_PROPERTY_ITEMS,
                          False, AnyPropertyType, &type, &found_format, count, &left, &data)
      != Success)
    return NULL;
  if (found_format != format)
    g_clear_pointer (&data, XFree);
  return data;
}

GArray *
hp_x11_connection_read_numbers (HpX11Connection *self, Window window, const char *property)
{
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (gulong));
  gulong count;
  guchar *data = read_property (self, window, property, 32, &count);

  if (data != NULL)
    {
      g_array_append_vals (numbers, data, count);
      XFree (data);
    }
  return numbers;
}

char *
hp_x11_connection_read_text (HpX11Connection *self, Window window, const char *property)
{
  gulong count;
  guchar *data = read_property (self, window, property, 8, &count);
  char *text = g_strdup ((char *) data);

  g_clear_pointer (&data, XFree);
  return text;
}

void
hp_x11_connection_grab_server (HpX11Connection *self)
{
  G_LOCK (server);
  XGrabServer (self->display);
}

void
hp_x11_connection_ungrab_server (HpX11Connection *self)
{
  XUngrabServer (self->display);
  XFlush (self->display);
  G_UNLOCK (server);
}

gboolean
hp_x11_connection_is_composited (HpX11Connection *self)
{
  g_autofree char *selection = g_strdup_printf ("_NET_WM_CM_S%d", DefaultScreen (self->display));

  return XGetSelectionOwner (self->display, hp_x11_connection_get_atom (self, selection)) != None;
}

void
hp_x11_connection_send_message (HpX11Connection *self, Window window, gboolean to_manager, const char *type,
                                const long data[5])
{
  XEvent event = { .xclient = {
                       .type = ClientMessage,
                       .window = window,
                       .message_type = hp_x11_connection_get_atom (self, type),
                       .format = 32,
                   } };

  memcpy (event.xclient.data.l, data, sizeof event.xclient.data.l);
  XSendEvent (self->display, to_manager ? self->root : window, False,
              to_manager ? SubstructureRedirectMask | SubstructureNotifyMask : NoEventMask, &event);
  XFlush (self->display);
}
