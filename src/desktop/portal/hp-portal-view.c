#include "hp-portal-view.h"

#include <glib/gi18n.h>

#include "hp-hand.h"

struct _HpPortalView
{
  HpView parent_instance;

  HpPortalSession *session;
  HpFeed *feed;
  HpHand *hand;
  cairo_surface_t *last_capture;
  guint64 reported_frame;
};

G_DEFINE_FINAL_TYPE (HpPortalView, hp_portal_view, HP_TYPE_VIEW)

static cairo_surface_t *
hp_portal_view_capture (HpView *view, GError **error)
{
  HpPortalView *self = HP_PORTAL_VIEW (view);
  cairo_surface_t *frame = hp_feed_capture (self->feed, NULL, error);

  if (frame == NULL)
    return NULL;

  g_clear_pointer (&self->last_capture, cairo_surface_destroy);
  self->last_capture = frame;
  return cairo_surface_reference (frame);
}

static HpWaitResult
hp_portal_view_wait (HpView *view, const cairo_rectangle_int_t *area, gint64 deadline, GCancellable *cancellable,
                     GError **error)
{
  HpPortalView *self = HP_PORTAL_VIEW (view);
  gboolean only_sleep = area != NULL && (area->width <= 0 || area->height <= 0);
  guint64 compared_frame = self->reported_frame;
  /* A session has news from its first frame on, so the first turn does not sleep. */
  HpFeedState state = { 0 };

  do
    {
      if (!hp_feed_await (self->feed, &state, deadline, cancellable, error)
          || !hp_hand_check_person (self->hand, &state, error))
        return HP_WAIT_FAILED;

      if (!only_sleep && state.frames != compared_frame && hp_feed_differs (self->feed, self->last_capture, area))
        {
          self->reported_frame = state.frames;
          return HP_WAIT_CHANGED;
        }
      compared_frame = state.frames;
    }
  while (g_get_monotonic_time () < deadline);

  return HP_WAIT_TIMED_OUT;
}

static gboolean
hp_portal_view_take_pointer (HpView *view, gint64 rest, GCancellable *cancellable, GError **error)
{
  return hp_hand_take_pointer (HP_PORTAL_VIEW (view)->hand, rest, cancellable, error);
}

static void
hp_portal_view_release_pointer (HpView *view)
{
  hp_hand_release_pointer (HP_PORTAL_VIEW (view)->hand);
}

static gboolean
hp_portal_view_get_pointer (HpView *view, int *x, int *y)
{
  HpPixel pointer;

  if (!hp_hand_get_pointer (HP_PORTAL_VIEW (view)->hand, &pointer))
    return FALSE;

  *x = pointer.x;
  *y = pointer.y;
  return TRUE;
}

static gboolean
hp_portal_view_move (HpView *view, int x, int y, GError **error)
{
  return hp_hand_move (HP_PORTAL_VIEW (view)->hand, (HpPixel){ x, y }, error);
}

static gboolean
hp_portal_view_click (HpView *view, HpTarget target, int x, int y, GError **error)
{
  HpPortalView *self = HP_PORTAL_VIEW (view);
  HpFeedState state;

  if (!hp_feed_get_state (self->feed, &state, error))
    return FALSE;

  if (self->last_capture == NULL || cairo_image_surface_get_width (self->last_capture) != state.width
      || cairo_image_surface_get_height (self->last_capture) != state.height || x < 0 || y < 0 || x >= state.width
      || y >= state.height)
    {
      g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_BLOCKED,
                           _ ("The screen has changed its size, or the game lies partly outside it."));
      return FALSE;
    }
  return hp_hand_click (self->hand, (HpPixel){ x, y }, error);
}

static gboolean
hp_portal_view_send_key (HpView *view, guint keysym, gboolean control, GError **error)
{
  return hp_hand_send_key (HP_PORTAL_VIEW (view)->hand, keysym, control, error);
}

static void
hp_portal_view_finalize (GObject *object)
{
  HpPortalView *self = HP_PORTAL_VIEW (object);

  g_clear_pointer (&self->last_capture, cairo_surface_destroy);
  hp_hand_free (self->hand);
  hp_portal_session_unref (self->session);

  G_OBJECT_CLASS (hp_portal_view_parent_class)->finalize (object);
}

static void
hp_portal_view_class_init (HpPortalViewClass *klass)
{
  HpViewClass *view_class = HP_VIEW_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hp_portal_view_finalize;
  view_class->capture = hp_portal_view_capture;
  view_class->wait = hp_portal_view_wait;
  view_class->take_pointer = hp_portal_view_take_pointer;
  view_class->release_pointer = hp_portal_view_release_pointer;
  view_class->get_pointer = hp_portal_view_get_pointer;
  view_class->move = hp_portal_view_move;
  view_class->click = hp_portal_view_click;
  view_class->send_key = hp_portal_view_send_key;
}

static void
hp_portal_view_init (HpPortalView *self)
{
}

HpView *
hp_portal_view_new (HpPortalSession *session)
{
  HpPortalView *self = g_object_new (HP_TYPE_PORTAL_VIEW, NULL);

  self->session = hp_portal_session_ref (session);
  self->feed = hp_portal_session_get_feed (session);
  self->hand = hp_hand_new (session);
  return HP_VIEW (self);
}
