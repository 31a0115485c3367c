#include "hp-portal-frames.h"

#include <string.h>

struct _HpPortalFrames
{
  GMutex mutex;
  GCond changed;
  HpScreenState state;
  HpRawFrame lent;
  cairo_surface_t *copy;
  gboolean copy_is_current;
  GError *end;
};

HpPortalFrames *
hp_portal_frames_new (void)
{
  HpPortalFrames *self = g_new0 (HpPortalFrames, 1);

  g_mutex_init (&self->mutex);
  g_cond_init (&self->changed);
  return self;
}

void
hp_portal_frames_free (HpPortalFrames *self)
{
  g_clear_pointer (&self->copy, cairo_surface_destroy);
  g_clear_error (&self->end);
  g_cond_clear (&self->changed);
  g_mutex_clear (&self->mutex);
  g_free (self);
}

static void
announce (HpPortalFrames *self)
{
  self->state.news++;
  g_cond_broadcast (&self->changed);
}

void
hp_portal_frames_lend_frame (HpPortalFrames *self, const HpRawFrame *frame)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  self->copy_is_current = FALSE;
  if (frame == NULL)
    {
      self->lent.data = NULL;
      return;
    }

  self->lent = *frame;
  self->state.width = frame->width;
  self->state.height = frame->height;
  self->state.frame_count++;
  announce (self);
}

void
hp_portal_frames_set_pointer (HpPortalFrames *self, HpPixel pointer)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  if (self->state.has_pointer && self->state.pointer.x == pointer.x && self->state.pointer.y == pointer.y)
    return;

  self->state.has_pointer = TRUE;
  self->state.pointer_was_seen |= !hp_pixel_is_elsewhere (pointer);
  self->state.pointer = pointer;
  announce (self);
}

void
hp_portal_frames_count_stop_key (HpPortalFrames *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  self->state.stop_key_count++;
  announce (self);
}

void
hp_portal_frames_end (HpPortalFrames *self, HpDesktopError code, const char *message)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  if (self->end == NULL)
    self->end = g_error_new_literal (HP_DESKTOP_ERROR, code, message);
  announce (self);
}

gboolean
hp_portal_frames_get_state (HpPortalFrames *self, HpScreenState *state, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  *state = self->state;
  if (self->end != NULL)
    g_propagate_error (error, g_error_copy (self->end));
  return self->end == NULL;
}

static void
cancelled_cb (GCancellable *cancellable, HpPortalFrames *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  g_cond_broadcast (&self->changed);
}

gboolean
hp_portal_frames_await (HpPortalFrames *self, HpScreenState *state, gint64 deadline, GCancellable *cancellable,
                        GError **error)
{
  gulong handler = cancellable ? g_cancellable_connect (cancellable, G_CALLBACK (cancelled_cb), self, NULL) : 0;

  g_mutex_lock (&self->mutex);
  while (self->state.news == state->news && self->end == NULL && !g_cancellable_is_cancelled (cancellable))
    if (!g_cond_wait_until (&self->changed, &self->mutex, deadline))
      break;
  g_mutex_unlock (&self->mutex);
  g_cancellable_disconnect (cancellable, handler);

  return !g_cancellable_set_error_if_cancelled (cancellable, error) && hp_portal_frames_get_state (self, state, error);
}

static gboolean
has_cairo_order (const HpRawFrame *frame)
{
  return G_BYTE_ORDER == G_LITTLE_ENDIAN && frame->layout.size == 4 && frame->layout.red == 16 && frame->x_step == 4;
}

static guint32
to_cairo_pixel (const HpRawFrame *frame, const guint8 *bytes)
{
  const HpPixelLayout *layout = &frame->layout;
  guint32 pixel = bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (layout->size == 4 ? (guint32) bytes[3] << 24 : 0);

  return 0xff000000 | (pixel >> layout->red & 0xff) << 16 | (pixel >> layout->green & 0xff) << 8
         | (pixel >> layout->blue & 0xff);
}

static cairo_surface_t *
copy_frame (const HpRawFrame *frame)
{
  cairo_surface_t *copy = cairo_image_surface_create (CAIRO_FORMAT_RGB24, frame->width, frame->height);

  if (cairo_surface_status (copy) != CAIRO_STATUS_SUCCESS)
    g_error ("No memory for a frame of %d by %d pixels", frame->width, frame->height);

  for (int y = 0; y < frame->height; y++)
    {
      const guint8 *from = frame->data + y * frame->y_step;
      guint32 *to = hp_get_row (copy, y);

      if (has_cairo_order (frame))
        memcpy (to, from, sizeof *to * frame->width);
      else
        for (int x = 0; x < frame->width; x++)
          to[x] = to_cairo_pixel (frame, from + x * frame->x_step);
    }
  cairo_surface_mark_dirty (copy);
  return copy;
}

static gboolean
run_differs (const HpRawFrame *frame, const guint8 *bytes, const guint32 *pixels, int count)
{
  if (has_cairo_order (frame))
    return memcmp (bytes, pixels, sizeof *pixels * count) != 0;

  for (int x = 0; x < count; x++)
    if (pixels[x] != to_cairo_pixel (frame, bytes + x * frame->x_step))
      return TRUE;
  return FALSE;
}

static gboolean
frame_differs (const HpRawFrame *frame, cairo_surface_t *capture, const cairo_rectangle_int_t *area)
{
  if (capture == NULL || cairo_image_surface_get_width (capture) != frame->width
      || cairo_image_surface_get_height (capture) != frame->height)
    return TRUE;

  int left = area ? MAX (area->x, 0) : 0;
  int top = area ? MAX (area->y, 0) : 0;
  int right = area ? MIN (area->x + area->width, frame->width) : frame->width;
  int bottom = area ? MIN (area->y + area->height, frame->height) : frame->height;

  for (int y = top; y < bottom && left < right; y++)
    if (run_differs (frame, frame->data + y * frame->y_step + left * frame->x_step, hp_get_row (capture, y) + left,
                     right - left))
      return TRUE;
  return FALSE;
}

gboolean
hp_frames_differ (cairo_surface_t *frame, cairo_surface_t *other, const cairo_rectangle_int_t *area)
{
  HpRawFrame raw = {
    cairo_image_surface_get_data (frame),   cairo_image_surface_get_width (frame),
    cairo_image_surface_get_height (frame), sizeof (guint32),
    cairo_image_surface_get_stride (frame), { sizeof (guint32), 16, 8, 0 },
  };

  return frame != other && frame_differs (&raw, other, area);
}

cairo_surface_t *
hp_portal_frames_dup_newest (HpPortalFrames *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  if (self->lent.data == NULL)
    return NULL;

  /* A compositor also sends frames in which nothing but the hidden pointer has moved. */
  if (!self->copy_is_current && frame_differs (&self->lent, self->copy, NULL))
    {
      g_clear_pointer (&self->copy, cairo_surface_destroy);
      self->copy = copy_frame (&self->lent);
    }
  self->copy_is_current = TRUE;
  return cairo_surface_reference (self->copy);
}

gboolean
hp_portal_frames_differs (HpPortalFrames *self, cairo_surface_t *capture, const cairo_rectangle_int_t *area)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  if (self->lent.data == NULL || (self->copy_is_current && capture == self->copy))
    return FALSE;
  return frame_differs (&self->lent, capture, area);
}
