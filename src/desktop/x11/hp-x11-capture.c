#include "hp-x11-capture.h"

#include <X11/Xutil.h>
#include <X11/extensions/XShm.h>
#include <X11/extensions/Xcomposite.h>
#include <X11/extensions/Xdamage.h>
#include <sys/shm.h>

struct _HpX11Capture
{
  HpX11Connection *connection;
  Window window;
  int damage_event;

  XWindowAttributes attributes; /* as of the last picture */
  gboolean outdated;            /* the window has been resized, hidden or shown since */
  Pixmap pixmap;
  XShmSegmentInfo segment;
  XImage *shared_image;

  gulong picture_serial;
  cairo_region_t *damage;
};

static guint32
scale_channel (gulong pixel, gulong mask)
{
  return mask == 0 ? 0 : (guint64) (pixel & mask) * 255 / mask;
}

static cairo_surface_t *
surface_from_image (XImage *image, const Visual *visual)
{
  int host_order = G_BYTE_ORDER == G_LITTLE_ENDIAN ? LSBFirst : MSBFirst;
  gboolean is_native = image->bits_per_pixel == 32 && image->byte_order == host_order && visual->red_mask == 0xff0000
                       && visual->blue_mask == 0xff;
  /* At depth 24 the fourth byte is not alpha. */
  cairo_format_t format = is_native && image->depth == 32 ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24;
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (format, image->width, image->height);
  guchar *data = cairo_image_surface_get_data (surface);
  gsize stride = cairo_image_surface_get_stride (surface);

  if (data == NULL)
    return NULL;

  for (int y = 0; y < image->height; y++)
    {
      guint32 *row = (guint32 *) (data + y * stride);

      if (is_native)
        memcpy (row, image->data + (gsize) y * image->bytes_per_line, sizeof (guint32) * image->width);
      else
        for (int x = 0; x < image->width; x++)
          {
            gulong pixel = XGetPixel (image, x, y);

            row[x] = scale_channel (pixel, visual->red_mask) << 16 | scale_channel (pixel, visual->green_mask) << 8
                     | scale_channel (pixel, visual->blue_mask);
          }
    }
  cairo_surface_mark_dirty (surface);
  return g_steal_pointer (&surface);
}

cairo_surface_t *
hp_x11_capture_area (HpX11Connection *connection, Window window, Visual *visual, const cairo_rectangle_int_t *area)
{
  XImage *image =
      XGetImage (connection->display, window, area->x, area->y, area->width, area->height, AllPlanes, ZPixmap);

  if (image == NULL)
    return NULL;

  cairo_surface_t *surface = surface_from_image (image, visual);
  XDestroyImage (image);
  return surface;
}

static void
drop_shared_image (HpX11Capture *self)
{
  if (self->shared_image == NULL)
    return;

  XShmDetach (self->connection->display, &self->segment);
  XDestroyImage (self->shared_image);
  shmdt (self->segment.shmaddr);
  self->shared_image = NULL;
}

static void
make_shared_image (HpX11Capture *self)
{
  Display *display = self->connection->display;
  XWindowAttributes *window = &self->attributes;

  if (!XShmQueryExtension (display))
    return;

  XImage *image = XShmCreateImage (display, window->visual, window->depth, ZPixmap, NULL, &self->segment, window->width,
                                   window->height);
  if (image == NULL)
    return;

  self->segment.shmid = shmget (IPC_PRIVATE, (gsize) image->bytes_per_line * image->height, IPC_CREAT | 0600);
  self->segment.shmaddr = shmat (self->segment.shmid, NULL, 0);
  if (self->segment.shmaddr == (char *) -1)
    XDestroyImage (image);
  else
    {
      image->data = self->segment.shmaddr;
      XShmAttach (display, &self->segment);
      XSync (display, False);
      self->shared_image = image;
    }
  /* The segment now goes with its last user, even after a crash. */
  shmctl (self->segment.shmid, IPC_RMID, NULL);
}

/* A named pixmap keeps its last picture for ever, so it is named anew after each resize or map. */
static gboolean
refocus (HpX11Capture *self)
{
  Display *display = self->connection->display;

  drop_shared_image (self);
  if (self->pixmap != None)
    XFreePixmap (display, self->pixmap);
  self->pixmap = None;

  if (!XGetWindowAttributes (display, self->window, &self->attributes) || self->attributes.map_state != IsViewable)
    return FALSE;
  self->pixmap = XCompositeNameWindowPixmap (display, self->window);
  make_shared_image (self);
  self->outdated = FALSE;
  return TRUE;
}

static cairo_surface_t *
read_pixels (HpX11Capture *self)
{
  XWindowAttributes *window = &self->attributes;
  int border = window->border_width;

  if (self->shared_image != NULL
      && XShmGetImage (self->connection->display, self->pixmap, self->shared_image, border, border, AllPlanes))
    return surface_from_image (self->shared_image, window->visual);

  /* A remote server cannot share memory. */
  drop_shared_image (self);
  return hp_x11_capture_area (self->connection, self->pixmap, window->visual,
                              &(cairo_rectangle_int_t){ border, border, window->width, window->height });
}

cairo_surface_t *
hp_x11_capture_get_frame (HpX11Capture *self)
{
  cairo_surface_t *picture = NULL;

  cairo_region_subtract (self->damage, self->damage);
  /* A second try covers a resize whose event is still on its way. */
  for (int attempt = 0; attempt < 2 && picture == NULL; attempt++)
    {
      if (self->outdated && !refocus (self))
        return NULL;
      self->picture_serial = XNextRequest (self->connection->display);
      picture = read_pixels (self);
      self->outdated = picture == NULL;
    }
  return picture;
}

static void
outdate (HpX11Capture *self)
{
  self->outdated = TRUE;
  cairo_region_union_rectangle (self->damage, &(cairo_rectangle_int_t){ 0, 0, G_MAXINT16, G_MAXINT16 });
}

static gboolean
needs_new_pixmap (HpX11Capture *self, const XEvent *event)
{
  if (event->type == ConfigureNotify)
    return event->xconfigure.width != self->attributes.width || event->xconfigure.height != self->attributes.height;
  /* A window manager may hide and show its frame alone. The window is then told only that it is visible again. */
  if (event->type == VisibilityNotify)
    return event->xany.serial >= self->picture_serial;
  return event->type == MapNotify || event->type == UnmapNotify;
}

void
hp_x11_capture_handle_event (HpX11Capture *self, const XEvent *event)
{
  if (event->type == self->damage_event)
    {
      const XRectangle *area = &((const XDamageNotifyEvent *) event)->area;

      if (event->xany.serial >= self->picture_serial)
        cairo_region_union_rectangle (self->damage,
                                      &(cairo_rectangle_int_t){ area->x, area->y, area->width, area->height });
    }
  else if (event->xany.window == self->window && needs_new_pixmap (self, event))
    outdate (self);
}

gboolean
hp_x11_capture_take_change (HpX11Capture *self, const cairo_rectangle_int_t *area)
{
  gboolean changed = area == NULL ? !cairo_region_is_empty (self->damage)
                                  : cairo_region_contains_rectangle (self->damage, area) != CAIRO_REGION_OVERLAP_OUT;

  if (changed)
    cairo_region_subtract (self->damage, self->damage);
  return changed;
}

gboolean
hp_x11_capture_size_holds (HpX11Capture *self)
{
  return !self->outdated;
}

HpX11Capture *
hp_x11_capture_new (HpX11Connection *connection, Window window)
{
  HpX11Capture *self = g_new0 (HpX11Capture, 1);
  int event_base, error_base;

  self->connection = connection;
  self->window = window;
  self->outdated = TRUE;
  self->damage = cairo_region_create ();

  /* Unless a window is redirected, its covered parts read as black. */
  XCompositeRedirectWindow (connection->display, window, CompositeRedirectAutomatic);
  XDamageQueryExtension (connection->display, &event_base, &error_base);
  self->damage_event = event_base + XDamageNotify;
  XDamageCreate (connection->display, window, XDamageReportRawRectangles);
  return self;
}

/* What the server holds goes with the connection. */
void
hp_x11_capture_free (HpX11Capture *self)
{
  drop_shared_image (self);
  cairo_region_destroy (self->damage);
  g_free (self);
}
