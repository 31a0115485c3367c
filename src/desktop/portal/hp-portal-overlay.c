#include "hp-portal-overlay.h"

#include <glib/gi18n.h>

#include "../x11/hp-x11-overlay.h"

#define LOOK_MILLISECONDS 16
/* A board that is being moved or redrawn is not drawn on. */
#define REST (100 * G_TIME_SPAN_MILLISECOND)
#define TAG_PATIENCE (5 * G_TIME_SPAN_SECOND)
/* A drawing that shows where it should not looks like a change of the board, and would blink for ever. */
#define MAX_TRIES 5

typedef enum
{
  HIDDEN,
  COMING, /* no frame has shown the latest image yet; the first has only the tags */
  SHOWN,
  FAILED,
} State;

struct _HpPortalOverlay
{
  HpOverlay parent_instance;

  HpPortalSession *session;
  HpPortalEraser *eraser;
  /* Mutter 43 forgets that a window takes no clicks as soon as it is repainted. So each image goes on a window that is
   * not shown yet, over the last one. */
  HpOverlay *front, *back;

  HpOverlayPicture picture; /* its image is NULL if there is none */
  gboolean is_put_up;
  guint timer;
  State state;
  gint64 since; /* in this state; or, while hidden, since the board has been fit to draw on */
  int n_seen;   /* images, since the tags were put up */
  int n_tries;  /* since an image other than the tags was seen */
};

G_DEFINE_FINAL_TYPE (HpPortalOverlay, hp_portal_overlay, HP_TYPE_OVERLAY)

static double
hp_portal_overlay_get_scale (HpOverlay *overlay)
{
  HpPortalSession *session = HP_PORTAL_OVERLAY (overlay)->session;
  int width = hp_portal_session_get_monitor (session)->width;
  HpScreenState state;

  hp_portal_frames_get_state (hp_portal_session_get_frames (session), &state, NULL);
  return width > 0 ? (double) state.width / width : 1;
}

static void
set_state (HpPortalOverlay *self, State state)
{
  self->state = state;
  self->since = g_get_monotonic_time ();
}

/* @image: (transfer full) */
static void
put_up (HpPortalOverlay *self, cairo_surface_t *image)
{
  HpOverlay *window = self->back;

  self->back = self->front;
  self->front = window;
  hp_overlay_show (window, &(HpOverlayPicture){ image, self->picture.x, self->picture.y });
  cairo_surface_destroy (image);
  set_state (self, COMING);
}

static void
hide (HpPortalOverlay *self)
{
  if (self->state != COMING && self->state != SHOWN)
    return;

  hp_portal_eraser_end (self->eraser);
  hp_overlay_show (self->back, NULL);
  hp_overlay_show (self->front, NULL);
  set_state (self, HIDDEN);
}

static void
give_up (HpPortalOverlay *self)
{
  g_autoptr (GError) error = g_error_new_literal (
      G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
      _ ("Nothing is shown on the game: on this desktop, a drawing cannot be placed over it for certain."));

  hide (self);
  set_state (self, FAILED);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_signal_emit_by_name (self, "failed", error);
}

static void
begin (HpPortalOverlay *self)
{
  const cairo_rectangle_int_t *monitor = hp_portal_session_get_monitor (self->session);

  if (self->n_tries == MAX_TRIES || !hp_x11_overlay_choose_monitor (HP_X11_OVERLAY (self->front), monitor)
      || !hp_x11_overlay_choose_monitor (HP_X11_OVERLAY (self->back), monitor))
    {
      give_up (self);
      return;
    }

  cairo_surface_t *tags =
      hp_portal_eraser_begin (self->eraser, &self->picture, hp_overlay_get_scale (HP_OVERLAY (self)));

  if (tags == NULL)
    return;
  put_up (self, tags);
  self->n_seen = 0;
  self->n_tries++;
  self->is_put_up = FALSE;
}

static void
watch_drawing (HpPortalOverlay *self, gint64 age)
{
  HpDrawingState drawing = hp_portal_eraser_check (self->eraser);

  if (drawing == HP_DRAWING_UNSEEN && self->state == COMING)
    {
      if (age > TAG_PATIENCE)
        give_up (self);
      return;
    }
  if (drawing != HP_DRAWING_IN_PLACE)
    {
      hide (self);
      return;
    }

  if (self->state == COMING)
    {
      hp_overlay_show (self->back, NULL);
      set_state (self, SHOWN);
      if (++self->n_seen > 1)
        self->n_tries = 0;
    }
  if (!self->is_put_up)
    put_up (self, hp_portal_eraser_add (self->eraser, self->picture.image));
  self->is_put_up = TRUE;
}

static gboolean
look_cb (gpointer data)
{
  HpPortalOverlay *self = data;
  gint64 age = g_get_monotonic_time () - self->since;

  if (self->state != HIDDEN)
    watch_drawing (self, age);
  else if (!hp_portal_eraser_may_begin (self->eraser, &self->picture))
    set_state (self, HIDDEN);
  else if (age >= REST)
    begin (self);
  return G_SOURCE_CONTINUE;
}

static gboolean
have_one_ground (const HpOverlayPicture *picture, const HpOverlayPicture *other)
{
  return picture->image != NULL && other->image != NULL && picture->x == other->x && picture->y == other->y
         && cairo_image_surface_get_width (picture->image) == cairo_image_surface_get_width (other->image)
         && cairo_image_surface_get_height (picture->image) == cairo_image_surface_get_height (other->image)
         && memcmp (&picture->board, &other->board, sizeof picture->board) == 0
         && (picture->frame == other->frame || !hp_frames_differ (picture->frame, other->frame, &picture->board));
}

static void
hp_portal_overlay_show (HpOverlay *overlay, const HpOverlayPicture *picture)
{
  HpPortalOverlay *self = HP_PORTAL_OVERLAY (overlay);
  HpOverlayPicture next = picture != NULL && self->state != FAILED ? *picture : (HpOverlayPicture){ 0 };

  if (!have_one_ground (&self->picture, &next))
    {
      hide (self);
      self->since = g_get_monotonic_time ();
      self->n_tries = 0;
    }
  cairo_surface_reference (next.image);
  cairo_surface_reference (next.frame);
  cairo_surface_destroy (self->picture.image);
  cairo_surface_destroy (self->picture.frame);
  self->picture = next;
  self->is_put_up = FALSE;

  if (next.image == NULL)
    g_clear_handle_id (&self->timer, g_source_remove);
  else if (self->timer == 0)
    self->timer = g_timeout_add (LOOK_MILLISECONDS, look_cb, self);
}

static void
hp_portal_overlay_finalize (GObject *object)
{
  HpPortalOverlay *self = HP_PORTAL_OVERLAY (object);

  hp_portal_overlay_show (HP_OVERLAY (self), NULL);
  g_object_unref (self->front);
  g_object_unref (self->back);
  hp_portal_session_unref (self->session);
  G_OBJECT_CLASS (hp_portal_overlay_parent_class)->finalize (object);
}

static void
hp_portal_overlay_class_init (HpPortalOverlayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hp_portal_overlay_finalize;
  HP_OVERLAY_CLASS (klass)->get_scale = hp_portal_overlay_get_scale;
  HP_OVERLAY_CLASS (klass)->show = hp_portal_overlay_show;
}

static void
hp_portal_overlay_init (HpPortalOverlay *self)
{
}

HpOverlay *
hp_portal_overlay_new (HpPortalSession *session, GError **error)
{
  g_autoptr (HpOverlay) front = hp_x11_overlay_new (0, NULL);
  HpOverlay *back = front != NULL ? hp_x11_overlay_new (0, NULL) : NULL;

  if (back == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                           _ ("Nothing is shown on the game: on Wayland that takes Xwayland, which is out of reach."));
      return NULL;
    }

  HpPortalOverlay *self = g_object_new (HP_TYPE_PORTAL_OVERLAY, NULL);
  self->session = hp_portal_session_ref (session);
  self->eraser = hp_portal_session_get_eraser (session);
  self->front = g_steal_pointer (&front);
  self->back = back;
  return HP_OVERLAY (self);
}
