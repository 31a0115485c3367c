#pragma once

#include "../hp-view.h"

/* What is known of the shared screen. The stream and the session write to it from their threads, and any number of
 * views read it from theirs. */
typedef struct _HpPortalFrames HpPortalFrames;

typedef struct
{
  int x, y;
} HpPixel;

/* Where a pointer is that the shared screen does not show: far from every pixel. */
#define HP_PIXEL_ELSEWHERE ((HpPixel){ G_MININT16, G_MININT16 })

static inline gboolean
hp_pixel_is_elsewhere (HpPixel pixel)
{
  return pixel.x == HP_PIXEL_ELSEWHERE.x;
}

/* A pixel is a little-endian number of @size bytes. The others say where each colour's top eight bits begin. */
typedef struct
{
  int size;
  int red, green, blue;
} HpPixelLayout;

/* In memory that belongs to someone else. */
typedef struct
{
  const guint8 *data; /* the top left pixel */
  int width, height;
  gssize x_step, y_step; /* in bytes; a turned picture has them swapped or negative */
  HpPixelLayout layout;
} HpRawFrame;

typedef struct
{
  guint64 news;        /* counts all changes */
  guint64 frame_count; /* counts those of the picture */
  int width, height;
  gboolean has_pointer; /* whether the desktop reports it */
  gboolean pointer_was_seen;
  HpPixel pointer;
  guint stop_key_count;
} HpScreenState;

HpPortalFrames *hp_portal_frames_new (void);
void hp_portal_frames_free (HpPortalFrames *self);

/* Borrows a frame until the next call. It is copied only if a view captures it.
 * @frame: (nullable): NULL takes the last one back. */
void hp_portal_frames_lend_frame (HpPortalFrames *self, const HpRawFrame *frame);
void hp_portal_frames_set_pointer (HpPortalFrames *self, HpPixel pointer);
void hp_portal_frames_count_stop_key (HpPortalFrames *self);
/* Makes all later reading fail. The first cause is kept. */
void hp_portal_frames_end (HpPortalFrames *self, HpDesktopError code, const char *message);

gboolean hp_portal_frames_get_state (HpPortalFrames *self, HpScreenState *state, GError **error);
/* Sleeps until there is news since @state or @deadline has passed, and brings @state up to date.
 * Returns: FALSE with @error set if the stream has ended or the wait was cancelled. */
gboolean hp_portal_frames_await (HpPortalFrames *self, HpScreenState *state, gint64 deadline, GCancellable *cancellable,
                                 GError **error);

/* Frames may show our own drawing, so views get them through HpPortalEraser. */

/* Returns: (transfer full) (nullable): the newest frame. While the pixels stay the same, so does the surface. */
cairo_surface_t *hp_portal_frames_dup_newest (HpPortalFrames *self);
/* Whether the newest frame differs from an earlier capture within @area (NULL for anywhere). */
gboolean hp_portal_frames_differs (HpPortalFrames *self, cairo_surface_t *capture, const cairo_rectangle_int_t *area);

/* Whether two captures differ in size, or within @area (NULL for anywhere). @other: (nullable) */
gboolean hp_frames_differ (cairo_surface_t *frame, cairo_surface_t *other, const cairo_rectangle_int_t *area);

static inline guint32 *
hp_get_row (cairo_surface_t *image, int y)
{
  return (guint32 *) (cairo_image_surface_get_data (image) + (gsize) y * cairo_image_surface_get_stride (image));
}
