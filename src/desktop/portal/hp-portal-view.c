#include "hp-portal-view.h"

#include <glib/gi18n.h>
#include <linux/input-event-codes.h>

#include "hp-portal-pointer.h"

#define KEYSYM_CONTROL 0xffe3
/* GNOME 48 lets a menu open only while its key is still down. A longer hold would make the key repeat. */
#define MNEMONIC_HOLD (350 * G_TIME_SPAN_MILLISECOND)

static const guint letter_codes[] = { KEY_A, KEY_B, KEY_C, KEY_D, KEY_E, KEY_F, KEY_G, KEY_H, KEY_I,
                                      KEY_J, KEY_K, KEY_L, KEY_M, KEY_N, KEY_O, KEY_P, KEY_Q, KEY_R,
                                      KEY_S, KEY_T, KEY_U, KEY_V, KEY_W, KEY_X, KEY_Y, KEY_Z };

struct _HpPortalView
{
  HpView parent_instance;

  HpPortalSession *session;
  HpPortalFrames *frames;
  HpPortalEraser *eraser;
  HpPortalPointer *pointer;
  cairo_surface_t *last_capture;
  guint64 reported_frame;
  gboolean keys_by_position;
};

G_DEFINE_FINAL_TYPE (HpPortalView, hp_portal_view, HP_TYPE_VIEW)

static cairo_surface_t *
hp_portal_view_capture (HpView *view, GError **error)
{
  HpPortalView *self = HP_PORTAL_VIEW (view);
  cairo_surface_t *frame = hp_portal_eraser_capture (self->eraser, NULL, error);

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
  HpScreenState state = { 0 };

  do
    {
      if (!hp_portal_frames_await (self->frames, &state, deadline, cancellable, error)
          || !hp_portal_pointer_check_person (self->pointer, &state, error))
        return HP_WAIT_FAILED;

      if (!only_sleep && state.frame_count != compared_frame
          && hp_portal_eraser_differs (self->eraser, self->last_capture, area))
        {
          self->reported_frame = state.frame_count;
          return HP_WAIT_CHANGED;
        }
      compared_frame = state.frame_count;
    }
  while (g_get_monotonic_time () < deadline);

  return HP_WAIT_TIMED_OUT;
}

static gboolean
hp_portal_view_take_pointer (HpView *view, gint64 rest, GCancellable *cancellable, GError **error)
{
  return hp_portal_pointer_take (HP_PORTAL_VIEW (view)->pointer, rest, cancellable, error);
}

static void
hp_portal_view_release_pointer (HpView *view)
{
  hp_portal_pointer_release (HP_PORTAL_VIEW (view)->pointer);
}

static gboolean
hp_portal_view_get_pointer (HpView *view, int *x, int *y)
{
  HpPixel pointer;

  if (!hp_portal_pointer_get_position (HP_PORTAL_VIEW (view)->pointer, &pointer))
    return FALSE;

  *x = pointer.x;
  *y = pointer.y;
  return TRUE;
}

static gboolean
hp_portal_view_move (HpView *view, int x, int y, GError **error)
{
  HpPortalView *self = HP_PORTAL_VIEW (view);

  hp_portal_eraser_keep_clear (self->eraser);
  return hp_portal_pointer_move (self->pointer, (HpPixel){ x, y }, error);
}

static gboolean
check_on_screen (HpPortalView *self, int x, int y, GError **error)
{
  HpScreenState state;

  if (!hp_portal_frames_get_state (self->frames, &state, error))
    return FALSE;

  if (self->last_capture == NULL || cairo_image_surface_get_width (self->last_capture) != state.width
      || cairo_image_surface_get_height (self->last_capture) != state.height || x < 0 || y < 0 || x >= state.width
      || y >= state.height)
    return hp_block (error, _ ("The screen has changed its size, or the game lies partly outside it."));
  return TRUE;
}

/* A press is decided on the screen as it is, and not on a frame from which our drawing was erased. */
static gboolean
await_clear_screen (HpPortalView *self, GError **error)
{
  if (hp_portal_eraser_keep_clear (self->eraser))
    return TRUE;

  g_autoptr (cairo_surface_t) frame = hp_portal_eraser_capture (self->eraser, NULL, error);
  return frame != NULL;
}

static gboolean
hp_portal_view_aim (HpView *view, int x, int y, GError **error)
{
  HpPortalView *self = HP_PORTAL_VIEW (view);

  return check_on_screen (self, x, y, error) && await_clear_screen (self, error)
         && hp_portal_pointer_aim (self->pointer, (HpPixel){ x, y }, error);
}

static gboolean
hp_portal_view_press (HpView *view, HpClickTarget target, HpPress press, int x, int y, GError **error)
{
  HpPortalView *self = HP_PORTAL_VIEW (view);

  if (!hp_portal_eraser_keep_clear (self->eraser))
    return hp_block (error, _ ("The board is out of sight."));
  return check_on_screen (self, x, y, error)
         && hp_portal_pointer_click (self->pointer, (HpPixel){ x, y }, press, error);
}

static gboolean
check_may_type (HpPortalView *self, GError **error)
{
  HpScreenState state;

  return hp_portal_frames_get_state (self->frames, &state, error)
         && hp_portal_session_check_input (self->session, error)
         && hp_portal_pointer_check_person (self->pointer, &state, error);
}

/* Releases even if pressing failed, since a call that timed out may still take effect. */
static gboolean
send_chord (HpPortalSession *session, HpKeyKind kind, const guint *keys, int count, gulong hold, GError **error)
{
  gboolean sent = TRUE;
  int down = 0;

  while (sent && down < count)
    sent = hp_portal_session_set_key (session, kind, keys[down++], TRUE, error);
  g_usleep (hold);
  while (down > 0)
    sent = hp_portal_session_set_key (session, kind, keys[--down], FALSE, sent ? error : NULL) && sent;
  return sent;
}

/* By position, a letter is the key that has it on a US keyboard. Programs take that for the letter's shortcut under a
 * layout that lacks the letter, where the desktop drops the keysym. */
static gboolean
hp_portal_view_send_key (HpView *view, guint keysym, gboolean control, GError **error)
{
  HpPortalView *self = HP_PORTAL_VIEW (view);
  gboolean as_code = self->keys_by_position && keysym >= 'a' && keysym <= 'z';
  const guint chord[] = { as_code ? KEY_LEFTCTRL : KEYSYM_CONTROL, as_code ? letter_codes[keysym - 'a'] : keysym };

  return check_may_type (self, error)
         && send_chord (self->session, as_code ? HP_KEY_CODE : HP_KEY_SYMBOL, control ? chord : chord + 1,
                        control ? 2 : 1, 0, error);
}

static gboolean
hp_portal_view_open_menu (HpView *view, char mnemonic, GError **error)
{
  HpPortalView *self = HP_PORTAL_VIEW (view);

  g_return_val_if_fail (g_ascii_islower (mnemonic), FALSE);

  const guint chord[] = { KEY_LEFTALT, letter_codes[mnemonic - 'a'] };
  return check_may_type (self, error) && send_chord (self->session, HP_KEY_CODE, chord, 2, MNEMONIC_HOLD, error);
}

static void
hp_portal_view_switch_keys (HpView *view)
{
  HpPortalView *self = HP_PORTAL_VIEW (view);

  self->keys_by_position = !self->keys_by_position;
}

static void
hp_portal_view_finalize (GObject *object)
{
  HpPortalView *self = HP_PORTAL_VIEW (object);

  g_clear_pointer (&self->last_capture, cairo_surface_destroy);
  hp_portal_pointer_free (self->pointer);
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
  view_class->aim = hp_portal_view_aim;
  view_class->switch_keys = hp_portal_view_switch_keys;
  view_class->open_menu = hp_portal_view_open_menu;
  view_class->press = hp_portal_view_press;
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
  self->frames = hp_portal_session_get_frames (session);
  self->eraser = hp_portal_session_get_eraser (session);
  self->pointer = hp_portal_pointer_new (session);
  return HP_VIEW (self);
}
