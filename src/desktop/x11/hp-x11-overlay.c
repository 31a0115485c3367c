#include "hp-x11-overlay.h"

#include "hp-x11-windows.h"

#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <X11/extensions/Xrandr.h>
#include <X11/extensions/shape.h>
#include <cairo-xlib.h>
#include <glib-unix.h>
#include <math.h>

struct _HpX11Overlay
{
  HpOverlay parent_instance;

  HpX11Connection *connection;
  guint watch;
  Window game; /* None on a shared screen */
  Window window;
  XVisualInfo visual;
  Pixmap shape; /* None while there is a compositor */
  int width;    /* of the picture; 0 while there is none */
  int height;

  /* With no game to follow, in the X server's pixels. */
  int monitor_x, monitor_y;
  int x, y;
  double zoom; /* of a picture */
};

G_DEFINE_FINAL_TYPE (HpX11Overlay, hp_x11_overlay, HP_TYPE_OVERLAY)

static Window
find_top_level (HpX11Connection *connection, Window window)
{
  Window root, parent;
  Window *children;
  guint n_children;

  while (XQueryTree (connection->display, window, &root, &parent, &children, &n_children))
    {
      g_clear_pointer (&children, XFree);
      if (parent == root)
        return window;
      window = parent;
    }
  return None;
}

static void
cut_out (HpX11Overlay *self, XRectangle area)
{
  XShapeCombineRectangles (self->connection->display, self->window, ShapeBounding, 0, 0, &area, 1, ShapeSubtract,
                           Unsorted);
}

static void
cut_out_with_title_bar (HpX11Overlay *self, Window window)
{
  cairo_rectangle_int_t area;

  if (!hp_x11_window_locate (self->connection, window, self->game, &area))
    return;

  hp_x11_window_add_decoration (self->connection, window, &area);
  cut_out (self, (XRectangle){ area.x, area.y, area.width, area.height });
}

/* Mutter and KWin keep an override-redirect window above all that they manage, however it is stacked. */
static void
cut_out_covers (HpX11Overlay *self)
{
  Display *display = self->connection->display;
  g_autoptr (GArray) top_levels = hp_x11_list_windows (self->connection);

  XShapeCombineMask (display, self->window, ShapeBounding, 0, 0, self->shape, ShapeSet);
  /* Mutter goes on drawing the last holes of a window that has become whole again. */
  cut_out (self, (XRectangle){ 0, 0, 1, 1 });
  for (guint i = top_levels->len; i-- > 0 && g_array_index (top_levels, gulong, i) != self->game;)
    if (hp_x11_window_is_shown (self->connection, g_array_index (top_levels, gulong, i)))
      cut_out_with_title_bar (self, g_array_index (top_levels, gulong, i));
}

/* It lies just above the game, so whatever covers the game covers it too. */
static void
follow_game (HpX11Overlay *self)
{
  Display *display = self->connection->display;
  XWindowChanges place = { .sibling = find_top_level (self->connection, self->game), .stack_mode = Above };
  XWindowAttributes game;
  Window child;

  if (XGetWindowAttributes (display, self->game, &game) && hp_x11_window_is_shown (self->connection, self->game)
      && game.width == self->width && game.height == self->height
      && XTranslateCoordinates (display, self->game, self->connection->root, 0, 0, &place.x, &place.y, &child))
    {
      XConfigureWindow (display, self->window, CWX | CWY | CWSibling | CWStackMode, &place);
      cut_out_covers (self);
      XMapWindow (display, self->window);
    }
  else
    XUnmapWindow (display, self->window);
}

static void
follow (HpX11Overlay *self)
{
  Display *display = self->connection->display;

  if (self->game != None)
    follow_game (self);
  else if (self->width == 0)
    XUnmapWindow (display, self->window);
  else
    {
      XMoveWindow (display, self->window, self->x, self->y);
      XMapRaised (display, self->window);
    }
}

/* Following reads replies, which can leave new events queued with nothing left to wake the main loop. */
static void
follow_until_quiet (HpX11Overlay *self, gboolean needed)
{
  while (!self->connection->lost)
    {
      XEvent event;

      if (XPending (self->connection->display) > 0)
        {
          XNextEvent (self->connection->display, &event);
          needed |= event.type != ConfigureNotify || event.xconfigure.window != self->window;
        }
      else if (needed)
        {
          needed = FALSE;
          follow (self);
        }
      else
        return;
    }
}

static gboolean
connection_ready_cb (int fd, GIOCondition condition, gpointer data)
{
  HpX11Overlay *self = data;

  follow_until_quiet (self, FALSE);
  if (self->connection->lost)
    self->watch = 0;
  return !self->connection->lost;
}

/* With no compositor nothing is translucent, so the window is cut down to the solid pixels.
 * Returns: (transfer full): @picture with those made opaque. */
static cairo_surface_t *
cut_to_shape (HpX11Overlay *self, cairo_surface_t *picture)
{
  Display *display = self->connection->display;
  cairo_surface_t *opaque = cairo_image_surface_create (CAIRO_FORMAT_RGB24, self->width, self->height);
  const guint32 *from = (const guint32 *) cairo_image_surface_get_data (picture);
  guint32 *to = (guint32 *) cairo_image_surface_get_data (opaque);
  gsize mask_stride = (self->width + 7) / 8;
  g_autofree guchar *mask = g_malloc0 (mask_stride * self->height);

  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++, from++, to++)
      {
        guint32 alpha = *from >> 24;

        if (alpha < 128)
          continue;
        mask[y * mask_stride + x / 8] |= 1 << x % 8;
        for (int shift = 0; shift < 24; shift += 8)
          *to |= (*from >> shift & 0xff) * 255 / alpha << shift;
      }
  cairo_surface_mark_dirty (opaque);

  self->shape = XCreateBitmapFromData (display, self->window, (char *) mask, self->width, self->height);
  return opaque;
}

/* As the background, the picture is repainted by the server itself. */
static void
set_background (HpX11Overlay *self, cairo_surface_t *picture)
{
  Display *display = self->connection->display;
  Pixmap pixmap = XCreatePixmap (display, self->window, self->width, self->height, self->visual.depth);
  cairo_surface_t *target = cairo_xlib_surface_create (display, pixmap, self->visual.visual, self->width, self->height);
  cairo_t *cr = cairo_create (target);

  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_scale (cr, self->zoom, self->zoom);
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_finish (target);
  cairo_surface_destroy (target);

  XSetWindowBackgroundPixmap (display, self->window, pixmap);
  XFreePixmap (display, pixmap);
  XClearWindow (display, self->window);
}

static void
hp_x11_overlay_show (HpOverlay *overlay, const HpOverlayPicture *picture)
{
  HpX11Overlay *self = HP_X11_OVERLAY (overlay);

  self->width = picture != NULL ? (int) lround (self->zoom * cairo_image_surface_get_width (picture->image)) : 0;
  self->height = picture != NULL ? (int) lround (self->zoom * cairo_image_surface_get_height (picture->image)) : 0;
  if (self->shape != None)
    XFreePixmap (self->connection->display, self->shape);
  self->shape = None;
  if (picture != NULL)
    {
      self->x = self->monitor_x + (int) lround (self->zoom * picture->x);
      self->y = self->monitor_y + (int) lround (self->zoom * picture->y);
      cairo_surface_flush (picture->image);
      XResizeWindow (self->connection->display, self->window, self->width, self->height);
      if (self->game == None || (self->visual.depth == 32 && hp_x11_connection_is_composited (self->connection)))
        set_background (self, picture->image);
      else
        {
          g_autoptr (cairo_surface_t) opaque = cut_to_shape (self, picture->image);

          set_background (self, opaque);
        }
    }
  follow_until_quiet (self, TRUE);
}

static void
hp_x11_overlay_finalize (GObject *object)
{
  HpX11Overlay *self = HP_X11_OVERLAY (object);

  g_clear_handle_id (&self->watch, g_source_remove);
  hp_x11_connection_close (self->connection);
  G_OBJECT_CLASS (hp_x11_overlay_parent_class)->finalize (object);
}

static void
hp_x11_overlay_class_init (HpX11OverlayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hp_x11_overlay_finalize;
  HP_OVERLAY_CLASS (klass)->show = hp_x11_overlay_show;
}

static void
hp_x11_overlay_init (HpX11Overlay *self)
{
  self->zoom = 1;
}

/* Override-redirect keeps the window manager from placing or focusing it; the empty input shape lets clicks through. */
static void
create_window (HpX11Overlay *self)
{
  Display *display = self->connection->display;
  int screen = DefaultScreen (display);
  Atom shadowless_type = hp_x11_connection_get_atom (self->connection, "_NET_WM_WINDOW_TYPE_DND");

  if (!XMatchVisualInfo (display, screen, 32, TrueColor, &self->visual))
    self->visual = (XVisualInfo){ .visual = DefaultVisual (display, screen), .depth = DefaultDepth (display, screen) };

  XSetWindowAttributes attributes = {
    .override_redirect = True,
    .colormap = XCreateColormap (display, self->connection->root, self->visual.visual, AllocNone),
  };
  self->window = XCreateWindow (display, self->connection->root, 0, 0, 1, 1, 0, self->visual.depth, InputOutput,
                                self->visual.visual, CWOverrideRedirect | CWColormap | CWBorderPixel, &attributes);
  XShapeCombineRectangles (display, self->window, ShapeInput, 0, 0, NULL, 0, ShapeSet, Unsorted);
  XStoreName (display, self->window, "hitori-pilot-overlay");
  XChangeProperty (display, self->window, hp_x11_connection_get_atom (self->connection, "_NET_WM_WINDOW_TYPE"), XA_ATOM,
                   32, PropModeReplace, (guchar *) &shadowless_type, 1);
}

HpOverlay *
hp_x11_overlay_new (guint64 game, GError **error)
{
  HpX11Connection *connection = hp_x11_connection_open (error);

  if (connection == NULL)
    return NULL;

  HpX11Overlay *self = g_object_new (HP_TYPE_X11_OVERLAY, NULL);
  self->connection = connection;
  self->game = game;
  create_window (self);
  if (game != None)
    {
      XSelectInput (connection->display, connection->root, SubstructureNotifyMask | PropertyChangeMask);
      XSelectInput (connection->display, game, StructureNotifyMask | PropertyChangeMask);
    }
  self->watch = g_unix_fd_add (ConnectionNumber (connection->display), G_IO_IN, connection_ready_cb, self);
  return HP_OVERLAY (self);
}

gboolean
hp_x11_overlay_choose_monitor (HpX11Overlay *self, const cairo_rectangle_int_t *monitor)
{
  int count = 0, n_fitting = 0;
  XRRMonitorInfo *candidates = XRRGetMonitors (self->connection->display, self->connection->root, True, &count);

  for (int i = 0; i < count && monitor->width > 0; i++)
    {
      const XRRMonitorInfo *candidate = &candidates[i];
      double zoom = (double) candidate->width / monitor->width;

      if (fabs (candidate->x - zoom * monitor->x) < zoom && fabs (candidate->y - zoom * monitor->y) < zoom
          && fabs (candidate->height - zoom * monitor->height) < zoom)
        {
          self->monitor_x = candidate->x;
          self->monitor_y = candidate->y;
          self->zoom = zoom;
          n_fitting++;
        }
    }
  g_clear_pointer (&candidates, XRRFreeMonitors);
  return n_fitting == 1 && self->visual.depth == 32;
}
