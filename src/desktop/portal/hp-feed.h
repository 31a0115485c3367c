#pragma once

#include "../hp-view.h"

/* What is known of the shared screen. The stream and the session write to it from their threads, and any number of
 * views read it from theirs. */
typedef struct _HpFeed HpFeed;

typedef struct
{
  int x, y;
} HpPixel;

/* Four bytes a pixel, in memory that belongs to someone else. */
typedef struct
{
  const guint8 *data;
  int width, height, stride;
  gboolean red_first; /* else blue is */
} HpRawFrame;

typedef struct
{
  guint64 news;   /* counts all changes */
  guint64 frames; /* counts those of the picture */
  int width, height;
  gboolean has_pointer;
  HpPixel pointer;
} HpFeedState;

HpFeed *hp_feed_new (void);
void hp_feed_free (HpFeed *self);

/* Lends the feed a frame until the next call. It is copied only if a view captures it.
 * @frame: (nullable): NULL takes the last one back. */
void hp_feed_lend_frame (HpFeed *self, const HpRawFrame *frame);
void hp_feed_set_pointer (HpFeed *self, HpPixel pointer);
/* Makes all later reading fail. The first cause is kept. */
void hp_feed_end (HpFeed *self, HpDesktopError code, const char *message);

gboolean hp_feed_get_state (HpFeed *self, HpFeedState *state, GError **error);
/* Sleeps until there is news since @state or @deadline has passed, and brings @state up to date.
 * Returns: FALSE with @error set if the feed has ended or the wait was cancelled. */
gboolean hp_feed_await (HpFeed *self, HpFeedState *state, gint64 deadline, GCancellable *cancellable, GError **error);

/* Waits a few seconds if there is no frame. While the pixels stay the same, so does the surface.
 * Returns: (transfer full): the newest frame, or NULL with @error set. */
cairo_surface_t *hp_feed_capture (HpFeed *self, GCancellable *cancellable, GError **error);
/* Whether the newest frame differs from an earlier capture within @area (NULL for anywhere). */
gboolean hp_feed_differs (HpFeed *self, cairo_surface_t *capture, const cairo_rectangle_int_t *area);
