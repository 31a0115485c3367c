#include "hp-portal-eraser.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define FRAME_PATIENCE (20 * G_TIME_SPAN_SECOND)
/* Longer than the gap between two presses, so that the drawing does not blink while a board is clicked. */
#define CLEAR_TIME (400 * G_TIME_SPAN_MILLISECOND)
/* After this, frames no longer show an image that was replaced. One that still does counts as a changed board. */
#define FRAME_LAG (500 * G_TIME_SPAN_MILLISECOND)

#define N_TAGS 4
/* In the overlay's units. A tag is two by two such squares, each with a middle that scaling does not blur. */
#define TAG_SQUARE 3
#define TAG_TOLERANCE 56

#define N_SQUARES 4

/* Images take turns, so that a frame tells whether the latest has come. */
static const guint32 tag_colours[2][N_SQUARES] = {
  { 0x3584e4, 0xffffff, 0x000000, 0x3584e4 },
  { 0x3584e4, 0x000000, 0xffffff, 0x3584e4 },
};

/* Bits of the mask. */
enum
{
  IN_LATEST_IMAGE = 1 << 0,
  IN_EARLIER_IMAGE = 1 << 1,
};

typedef struct
{
  double scale;
  cairo_rectangle_int_t image; /* in the overlay's units, as are the tags */
  HpPixel tags[N_TAGS];        /* their top left corners */
  int turn;                    /* of the latest image */

  cairo_rectangle_int_t board; /* in pixels of a frame, as are the rest */
  cairo_surface_t *under;      /* (nullable): the screen before the drawing came; NULL once that has ended */
  guint8 *mask;                /* a byte for each pixel of a frame */
  cairo_rectangle_int_t box;   /* the part of the mask that is used */
  gint64 seen_since;           /* the latest image; G_MAXINT64 until then */

  cairo_surface_t *seen, *erased; /* (nullable): the last frame that was erased, and what became of it */
} Drawing;

struct _HpPortalEraser
{
  HpPortalFrames *frames;

  GMutex mutex; /* is held while a frame is fetched too, so that it is judged by the drawing of its time */
  Drawing *drawing;
  gint64 clear_until;
};

HpPortalEraser *
hp_portal_eraser_new (HpPortalFrames *frames)
{
  HpPortalEraser *self = g_new0 (HpPortalEraser, 1);

  self->frames = frames;
  g_mutex_init (&self->mutex);
  return self;
}

static void
drawing_free (Drawing *drawing)
{
  cairo_surface_destroy (drawing->under);
  cairo_surface_destroy (drawing->seen);
  cairo_surface_destroy (drawing->erased);
  g_free (drawing->mask);
  g_free (drawing);
}

void
hp_portal_eraser_free (HpPortalEraser *self)
{
  g_clear_pointer (&self->drawing, drawing_free);
  g_mutex_clear (&self->mutex);
  g_free (self);
}

static guint8 *
get_mask_row (const Drawing *drawing, int y)
{
  return drawing->mask + (gsize) y * cairo_image_surface_get_width (drawing->under);
}

static guint8
get_bits_in_use (const Drawing *drawing)
{
  return IN_LATEST_IMAGE | (g_get_monotonic_time () - FRAME_LAG < drawing->seen_since ? IN_EARLIER_IMAGE : 0);
}

static gboolean
shows_colour (cairo_surface_t *frame, int x, int y, guint32 colour)
{
  if (x >= cairo_image_surface_get_width (frame) || y >= cairo_image_surface_get_height (frame))
    return FALSE;

  for (int shift = 0; shift < 24; shift += 8)
    if (ABS ((int) (hp_get_row (frame, y)[x] >> shift & 0xff) - (int) (colour >> shift & 0xff)) > TAG_TOLERANCE)
      return FALSE;
  return TRUE;
}

static HpPixel
locate_square (HpPixel tag, int square)
{
  return (HpPixel){ tag.x + square % 2 * TAG_SQUARE, tag.y + square / 2 * TAG_SQUARE };
}

static int
count_tags (const Drawing *drawing, cairo_surface_t *frame, int turn)
{
  int count = 0;

  for (int tag = 0; tag < N_TAGS; tag++)
    {
      gboolean is_whole = TRUE;

      for (int square = 0; square < N_SQUARES; square++)
        {
          HpPixel corner = locate_square (drawing->tags[tag], square);

          is_whole &= shows_colour (frame, (int) ((corner.x + TAG_SQUARE / 2.0) * drawing->scale),
                                    (int) ((corner.y + TAG_SQUARE / 2.0) * drawing->scale), tag_colours[turn][square]);
        }
      count += is_whole;
    }
  return count;
}

static gboolean
shows_drawing (const Drawing *drawing, cairo_surface_t *frame)
{
  return count_tags (drawing, frame, 0) + count_tags (drawing, frame, 1) > 0;
}

/* Whether @frame has all that the drawing leaves in view of its board. */
static gboolean
shows_board (const Drawing *drawing, cairo_surface_t *frame)
{
  const cairo_rectangle_int_t *board = &drawing->board;
  guint8 hidden = get_bits_in_use (drawing);

  if (drawing->under == NULL || hp_frames_differ (frame, drawing->under, &(cairo_rectangle_int_t){ 0 }))
    return FALSE;

  for (int y = board->y; y < board->y + board->height; y++)
    {
      const guint32 *now = hp_get_row (frame, y), *before = hp_get_row (drawing->under, y);
      const guint8 *mask = get_mask_row (drawing, y);

      for (int x = board->x; x < board->x + board->width; x++)
        if (!(mask[x] & hidden) && (now[x] ^ before[x]) & 0xffffff)
          return FALSE;
    }
  return TRUE;
}

static cairo_surface_t *
erase (const Drawing *drawing, cairo_surface_t *frame)
{
  int height = cairo_image_surface_get_height (frame);
  cairo_surface_t *erased =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, cairo_image_surface_get_width (frame), height);

  memcpy (hp_get_row (erased, 0), hp_get_row (frame, 0), (gsize) height * cairo_image_surface_get_stride (frame));
  for (int y = drawing->box.y; y < drawing->box.y + drawing->box.height; y++)
    {
      const guint32 *before = hp_get_row (drawing->under, y);
      const guint8 *mask = get_mask_row (drawing, y);
      guint32 *row = hp_get_row (erased, y);

      for (int x = drawing->box.x; x < drawing->box.x + drawing->box.width; x++)
        row[x] = mask[x] ? before[x] : row[x];
    }
  cairo_surface_mark_dirty (erased);
  return erased;
}

/* Also lets go of a drawing that has left the screen. Returns: (transfer full) (nullable) */
static cairo_surface_t *
dup_newest (HpPortalEraser *self)
{
  cairo_surface_t *frame = hp_portal_frames_dup_newest (self->frames);

  if (frame != NULL && self->drawing != NULL && self->drawing->under == NULL && !shows_drawing (self->drawing, frame))
    g_clear_pointer (&self->drawing, drawing_free);
  return frame;
}

/* Returns: (transfer full) (nullable): NULL while there is no frame, or it is held back. */
static cairo_surface_t *
dup_clean (HpPortalEraser *self)
{
  g_autoptr (cairo_surface_t) frame = dup_newest (self);
  Drawing *drawing = self->drawing;

  if (frame == NULL || drawing == NULL)
    return g_steal_pointer (&frame);
  if (g_get_monotonic_time () < self->clear_until || !shows_board (drawing, frame))
    return shows_drawing (drawing, frame) ? NULL : g_steal_pointer (&frame);

  if (frame != drawing->seen)
    {
      cairo_surface_destroy (drawing->erased);
      cairo_surface_destroy (drawing->seen);
      drawing->erased = erase (drawing, frame);
      drawing->seen = g_steal_pointer (&frame);
    }
  return cairo_surface_reference (drawing->erased);
}

cairo_surface_t *
hp_portal_eraser_capture (HpPortalEraser *self, GCancellable *cancellable, GError **error)
{
  gint64 deadline = g_get_monotonic_time () + FRAME_PATIENCE;
  HpScreenState state;

  if (!hp_portal_frames_get_state (self->frames, &state, error))
    return NULL;

  while (g_get_monotonic_time () < deadline)
    {
      g_mutex_lock (&self->mutex);
      cairo_surface_t *frame = dup_clean (self);
      g_mutex_unlock (&self->mutex);

      if (frame != NULL)
        return frame;
      if (!hp_portal_frames_await (self->frames, &state, deadline, cancellable, error))
        return NULL;
    }

  g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_UNUSABLE,
                       _ ("The screen is shared, but the desktop sends no picture of it."));
  return NULL;
}

gboolean
hp_portal_eraser_differs (HpPortalEraser *self, cairo_surface_t *capture, const cairo_rectangle_int_t *area)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  if (self->drawing == NULL)
    return hp_portal_frames_differs (self->frames, capture, area);

  g_autoptr (cairo_surface_t) frame = dup_clean (self);
  return frame == NULL || hp_frames_differ (frame, capture, area);
}

gboolean
hp_portal_eraser_keep_clear (HpPortalEraser *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  g_autoptr (cairo_surface_t) frame = self->drawing != NULL ? dup_newest (self) : NULL;

  self->clear_until = g_get_monotonic_time () + CLEAR_TIME;
  return self->drawing == NULL || (frame != NULL && !shows_drawing (self->drawing, frame));
}

/* Returns: (transfer full) (nullable): the newest frame, if a drawing may begin on it. */
static cairo_surface_t *
dup_ground (HpPortalEraser *self, const HpOverlayPicture *picture)
{
  if (g_get_monotonic_time () < self->clear_until)
    return NULL;

  g_autoptr (cairo_surface_t) frame = dup_newest (self);
  gboolean fits = frame != NULL && self->drawing == NULL && !hp_frames_differ (frame, picture->frame, &picture->board);

  return fits ? g_steal_pointer (&frame) : NULL;
}

gboolean
hp_portal_eraser_may_begin (HpPortalEraser *self, const HpOverlayPicture *picture)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  g_autoptr (cairo_surface_t) ground = dup_ground (self, picture);

  return ground != NULL;
}

/* The pixels of @frame that lie between those edges. */
static cairo_rectangle_int_t
clip (cairo_surface_t *frame, double left, double top, double right, double bottom)
{
  int width = cairo_image_surface_get_width (frame), height = cairo_image_surface_get_height (frame);
  int x = CLAMP ((int) floor (left), 0, width), y = CLAMP ((int) floor (top), 0, height);

  return (cairo_rectangle_int_t){ x, y, CLAMP ((int) ceil (right), x, width) - x,
                                  CLAMP ((int) ceil (bottom), y, height) - y };
}

/* The pixels that @area, in the overlay's units, can show in. Scaling spreads it a little. */
static cairo_rectangle_int_t
to_pixels (const Drawing *drawing, cairo_rectangle_int_t area)
{
  double scale = drawing->scale;
  int blur = scale != 1;

  return clip (drawing->under, (area.x - blur) * scale, (area.y - blur) * scale, (area.x + area.width + blur) * scale,
               (area.y + area.height + blur) * scale);
}

static void
add_to_mask (Drawing *drawing, cairo_rectangle_int_t area, guint8 bit)
{
  cairo_rectangle_int_t pixels = to_pixels (drawing, area);

  for (int y = pixels.y; y < pixels.y + pixels.height; y++)
    for (int x = pixels.x; x < pixels.x + pixels.width; x++)
      get_mask_row (drawing, y)[x] |= bit;
}

static void
age_mask (Drawing *drawing)
{
  guint8 lingering = get_bits_in_use (drawing);

  for (int y = drawing->box.y; y < drawing->box.y + drawing->box.height; y++)
    {
      guint8 *mask = get_mask_row (drawing, y);

      for (int x = drawing->box.x; x < drawing->box.x + drawing->box.width; x++)
        mask[x] = mask[x] & lingering ? IN_EARLIER_IMAGE : 0;
    }
  drawing->seen_since = G_MAXINT64;
}

static void
draw_tags (const Drawing *drawing, cairo_surface_t *image)
{
  for (int tag = 0; tag < N_TAGS; tag++)
    for (int square = 0; square < N_SQUARES; square++)
      {
        HpPixel corner = locate_square (drawing->tags[tag], square);

        for (int i = 0; i < TAG_SQUARE * TAG_SQUARE; i++)
          hp_get_row (image,
                      corner.y - drawing->image.y + i / TAG_SQUARE)[corner.x - drawing->image.x + i % TAG_SQUARE] =
              0xff000000 | tag_colours[drawing->turn][square];
      }
}

/* What shows through a pixel could not be told from a change. */
static guint32
make_solid (guint32 pixel)
{
  guint32 alpha = pixel >> 24;
  guint32 solid = 0xff000000;

  if (alpha < 128 || alpha == 255)
    return alpha < 128 ? 0 : pixel;
  for (int shift = 0; shift < 24; shift += 8)
    solid |= (pixel >> shift & 0xff) * 255 / alpha << shift;
  return solid;
}

/* @image: (nullable) */
static cairo_surface_t *
add_image (Drawing *drawing, cairo_surface_t *image)
{
  const cairo_rectangle_int_t *place = &drawing->image;
  cairo_surface_t *solid = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, place->width, place->height);

  for (int y = 0; image != NULL && y < place->height; y++)
    {
      const guint32 *from = hp_get_row (image, y);
      guint32 *to = hp_get_row (solid, y);

      for (int x = 0; x < place->width; x++)
        to[x] = make_solid (from[x]);
    }
  drawing->turn = !drawing->turn;
  draw_tags (drawing, solid);
  cairo_surface_mark_dirty (solid);

  age_mask (drawing);
  for (int y = 0; y < place->height; y++)
    {
      const guint32 *row = hp_get_row (solid, y);

      for (int x = 0, start = 0; x <= place->width; x++)
        if (x == place->width || row[x] == 0)
          {
            if (x > start)
              add_to_mask (drawing, (cairo_rectangle_int_t){ place->x + start, place->y + y, x - start, 1 },
                           IN_LATEST_IMAGE);
            start = x + 1;
          }
    }
  return solid;
}

cairo_surface_t *
hp_portal_eraser_begin (HpPortalEraser *self, const HpOverlayPicture *picture, double scale)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  const cairo_rectangle_int_t *board = &picture->board;
  cairo_rectangle_int_t image = { picture->x, picture->y, cairo_image_surface_get_width (picture->image),
                                  cairo_image_surface_get_height (picture->image) };
  cairo_surface_t *ground = MIN (image.width, image.height) >= 2 * TAG_SQUARE ? dup_ground (self, picture) : NULL;

  if (ground == NULL)
    return NULL;

  Drawing *drawing = self->drawing = g_new (Drawing, 1);
  *drawing = (Drawing){
    scale,
    image,
    .board = clip (ground, board->x, board->y, board->x + board->width, board->y + board->height),
    .under = ground,
    .mask = g_malloc0_n (cairo_image_surface_get_width (ground), cairo_image_surface_get_height (ground)),
  };
  drawing->box = to_pixels (drawing, image);
  for (int tag = 0; tag < N_TAGS; tag++)
    {
      int x = (int) lround ((board->x + (tag & 1 ? board->width : 0)) / scale) - TAG_SQUARE;
      int y = (int) lround ((board->y + (tag & 2 ? board->height : 0)) / scale) - TAG_SQUARE;

      drawing->tags[tag] = (HpPixel){ CLAMP (x, image.x, image.x + image.width - 2 * TAG_SQUARE),
                                      CLAMP (y, image.y, image.y + image.height - 2 * TAG_SQUARE) };
    }
  return add_image (drawing, NULL);
}

cairo_surface_t *
hp_portal_eraser_add (HpPortalEraser *self, cairo_surface_t *image)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  cairo_surface_flush (image);
  return add_image (self->drawing, image);
}

HpDrawingState
hp_portal_eraser_check (HpPortalEraser *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  g_autoptr (cairo_surface_t) frame = hp_portal_frames_dup_newest (self->frames);

  if (frame == NULL || g_get_monotonic_time () < self->clear_until || !shows_board (self->drawing, frame))
    return HP_DRAWING_OUTDATED;
  if (count_tags (self->drawing, frame, self->drawing->turn) < N_TAGS / 2)
    return HP_DRAWING_UNSEEN;

  /* However slowly that image came, the one before it is only now on its way out. */
  self->drawing->seen_since = MIN (self->drawing->seen_since, g_get_monotonic_time ());
  return HP_DRAWING_IN_PLACE;
}

void
hp_portal_eraser_end (HpPortalEraser *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  g_clear_pointer (&self->drawing->under, cairo_surface_destroy);
}
