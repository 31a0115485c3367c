#include "hp-portal-pointer.h"

#include <glib/gi18n.h>
#include <linux/input-event-codes.h>
#include <stdlib.h>

#define TREMOR 6 /* in the desktop's units */
#define STEP_PROBE 16
#define MAX_WHOLE_SCALE 4
#define MAX_TRAIL 1024
#define LANDING_PATIENCE (5 * G_TIME_SPAN_SECOND)
/* Long enough for a mouse in motion to send an event, and for a frame to show it. */
#define SETTLE_TIME (30 * G_TIME_SPAN_MILLISECOND)
#define RETURN_PATIENCE (700 * G_TIME_SPAN_MILLISECOND)

/* What an absolute position means where frames are larger than the desktop's own size for the screen. */
typedef enum
{
  UNITS_UNKNOWN,
  UNITS_PIXELS,  /* GNOME */
  UNITS_LOGICAL, /* the portal's documentation */
} Units;

typedef gboolean (*MoveFunc) (HpPortalSession *session, double x, double y, GError **error);

struct _HpPortalPointer
{
  HpPortalSession *session;
  HpPortalFrames *frames;

  int frame_width, frame_height;
  int logical_width, logical_height;
  double scale; /* frame pixels to a unit of the logical size */
  double step;  /* frame pixels to a unit of relative motion, or 0 until known */
  Units units;

  gboolean taken;
  gboolean interrupted;
  guint stop_key_count; /* when the pointer was taken */
  gboolean has_jumped;  /* since then */
  gboolean has_settled; /* the stream has shown it at rest on the last target */
  /* The stream reports the pointer late and skips positions, but keeps their order. These are the HpPixel positions
   * that it may still report as ours, oldest first. */
  GArray *trail;
};

HpPortalPointer *
hp_portal_pointer_new (HpPortalSession *session)
{
  HpPortalPointer *self = g_new0 (HpPortalPointer, 1);

  self->session = session;
  self->frames = hp_portal_session_get_frames (session);
  self->trail = g_array_new (FALSE, FALSE, sizeof (HpPixel));
  return self;
}

void
hp_portal_pointer_free (HpPortalPointer *self)
{
  g_array_unref (self->trail);
  g_free (self);
}

static gboolean
is_near (HpPortalPointer *self, HpPixel a, HpPixel b)
{
  return MAX (abs (a.x - b.x), abs (a.y - b.y)) <= TREMOR * MAX (self->step, 1);
}

static gboolean
shows_pointer_at (HpPortalPointer *self, const HpScreenState *state, HpPixel place)
{
  return state->has_pointer && is_near (self, state->pointer, place);
}

static void
expect (HpPortalPointer *self, HpPixel place)
{
  if (self->trail->len == MAX_TRAIL)
    g_array_remove_index (self->trail, 0);
  g_array_append_val (self->trail, place);
  self->has_settled = FALSE;
}

static gboolean
follow_trail (HpPortalPointer *self, HpPixel pointer)
{
  for (guint i = 0; i < self->trail->len; i++)
    if (is_near (self, pointer, g_array_index (self->trail, HpPixel, i)))
      {
        g_array_remove_range (self->trail, 0, i);
        return TRUE;
      }
  return FALSE;
}

static gboolean
check_stop_key (HpPortalPointer *self, const HpScreenState *state, GError **error)
{
  if (state->stop_key_count == self->stop_key_count)
    return TRUE;

  g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_ESCAPED, _ ("Stopped by the stop key."));
  return FALSE;
}

/* GNOME also reports the pointer as elsewhere for a frame or so whenever a window gives it another shape. */
static gboolean
await_return (HpPortalPointer *self, HpScreenState *state, GError **error)
{
  gint64 deadline = g_get_monotonic_time () + RETURN_PATIENCE;

  while (hp_pixel_is_elsewhere (state->pointer) && !follow_trail (self, state->pointer)
         && g_get_monotonic_time () < deadline)
    if (!hp_portal_frames_await (self->frames, state, deadline, NULL, error))
      return FALSE;
  return TRUE;
}

gboolean
hp_portal_pointer_check_person (HpPortalPointer *self, HpScreenState *state, GError **error)
{
  if (self->taken && !self->interrupted && !(await_return (self, state, error) && check_stop_key (self, state, error)))
    return FALSE;
  if (self->taken && state->has_pointer && !follow_trail (self, state->pointer))
    self->interrupted = TRUE;
  if (self->interrupted)
    g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_STEPPED_IN, _ ("Stopped: the mouse was moved."));
  return !self->interrupted;
}

static void
measure_screen (HpPortalPointer *self, const HpScreenState *state)
{
  self->frame_width = state->width;
  self->frame_height = state->height;
  self->logical_width = hp_portal_session_get_monitor (self->session)->width;
  self->logical_height = hp_portal_session_get_monitor (self->session)->height;
  if (self->logical_width <= 0 || self->logical_height <= 0)
    {
      self->logical_width = state->width;
      self->logical_height = state->height;
    }

  gboolean is_unscaled = self->frame_width == self->logical_width && self->frame_height == self->logical_height;

  self->scale = (double) self->frame_width / self->logical_width;
  self->units = is_unscaled ? UNITS_PIXELS : UNITS_UNKNOWN;
  self->step = is_unscaled ? 0 : self->scale;
  self->has_settled = FALSE;
}

/* Returns: whether we may act now. */
static gboolean
look (HpPortalPointer *self, HpScreenState *state, GError **error)
{
  if (!hp_portal_frames_get_state (self->frames, state, error) || !hp_portal_session_check_input (self->session, error))
    return FALSE;
  if (state->width != self->frame_width || state->height != self->frame_height)
    measure_screen (self, state);
  return hp_portal_pointer_check_person (self, state, error);
}

gboolean
hp_portal_pointer_take (HpPortalPointer *self, gint64 rest, GCancellable *cancellable, GError **error)
{
  HpScreenState state;

  hp_portal_pointer_release (self);
  if (!look (self, &state, error))
    return FALSE;

  HpPixel anchor = state.pointer;
  gint64 rested = g_get_monotonic_time () + rest;

  self->stop_key_count = state.stop_key_count;
  while (g_get_monotonic_time () < rested)
    {
      if (!hp_portal_frames_await (self->frames, &state, rested, cancellable, error)
          || !check_stop_key (self, &state, error))
        return FALSE;
      if (!is_near (self, state.pointer, anchor))
        {
          anchor = state.pointer;
          rested = g_get_monotonic_time () + rest;
        }
    }

  if (state.has_pointer)
    expect (self, state.pointer);
  self->taken = TRUE;
  return TRUE;
}

void
hp_portal_pointer_release (HpPortalPointer *self)
{
  /* The person may have spoilt a probe, so the screen is measured anew. */
  if (self->interrupted)
    self->frame_width = 0;
  self->taken = self->interrupted = self->has_jumped = self->has_settled = FALSE;
  g_array_set_size (self->trail, 0);
}

/* Only our own last target counts. Where the person left the pointer may be on another monitor, even within the
 * stream, and a slide from there is held up at the edge between them. */
gboolean
hp_portal_pointer_get_position (HpPortalPointer *self, HpPixel *pointer)
{
  if (!self->taken || self->interrupted || !self->has_jumped)
    return FALSE;

  *pointer = g_array_index (self->trail, HpPixel, self->trail->len - 1);
  return TRUE;
}

/* Returns: the index of the place at which the stream shows the pointer, or -1 with @error set. */
static int
await_landing (HpPortalPointer *self, const HpPixel *places, int count, GError **error)
{
  gint64 deadline = g_get_monotonic_time () + LANDING_PATIENCE;
  HpScreenState state = { 0 };

  while (g_get_monotonic_time () < deadline)
    {
      if (!hp_portal_frames_await (self->frames, &state, deadline, NULL, error)
          || !hp_portal_pointer_check_person (self, &state, error))
        return -1;
      for (int i = 0; i < count; i++)
        if (shows_pointer_at (self, &state, places[i]))
          return i;
    }

  /* The person keeps it on another screen. */
  self->interrupted = state.pointer_was_seen && hp_pixel_is_elsewhere (state.pointer);
  if (hp_portal_pointer_check_person (self, &state, error))
    g_set_error_literal (
        error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_UNUSABLE,
        _ ("The desktop does not show the pointer where it was sent, so clicking is not safe. Let go of "
           "the mouse, or try with the display’s scale at 100%."));
  return -1;
}

/* Makes a move that may end at any of @landings. Returns: as await_landing(). */
static int
probe (HpPortalPointer *self, MoveFunc move, HpPixel amount, const HpPixel *landings, int count, GError **error)
{
  for (int i = 0; i < count; i++)
    expect (self, landings[i]);

  int landed = move (self->session, amount.x, amount.y, error) ? await_landing (self, landings, count, error) : -1;

  if (landed >= 0)
    {
      g_array_set_size (self->trail, 0);
      expect (self, landings[landed]);
    }
  return landed;
}

static gboolean
find_units (HpPortalPointer *self, const HpScreenState *state, GError **error)
{
  HpPixel landings[2];

  /* A probe proves nothing if the pointer is already where it might land. Of three, one is free. */
  for (int eighths = 7; eighths >= 5; eighths--)
    {
      landings[0] = (HpPixel){ MIN (self->logical_width, self->frame_width) * eighths / 8,
                               MIN (self->logical_height, self->frame_height) / 2 };
      landings[1] = (HpPixel){ landings[0].x * self->scale, landings[0].y * self->scale };
      if (!shows_pointer_at (self, state, landings[0]) && !shows_pointer_at (self, state, landings[1]))
        break;
    }

  int landed = probe (self, hp_portal_session_move_to, landings[0], landings, G_N_ELEMENTS (landings), error);

  if (landed < 0)
    return FALSE;

  self->units = landed == 0 ? UNITS_PIXELS : UNITS_LOGICAL;
  return TRUE;
}

/* Where the desktop lays its screens out in pixels, it does not tell their scale, which is a whole number. */
static gboolean
find_step (HpPortalPointer *self, HpPixel *position, GError **error)
{
  int distance = position->x < self->frame_width / 2 ? STEP_PROBE : -STEP_PROBE;
  HpPixel landings[MAX_WHOLE_SCALE];

  if (await_landing (self, position, 1, error) < 0)
    return FALSE;

  for (int i = 0; i < MAX_WHOLE_SCALE; i++)
    landings[i] = (HpPixel){ position->x + distance * (i + 1), position->y };

  int landed = probe (self, hp_portal_session_move_by, (HpPixel){ distance, 0 }, landings, MAX_WHOLE_SCALE, error);

  if (landed < 0)
    return FALSE;

  self->step = landed + 1;
  *position = landings[landed];
  return TRUE;
}

static gboolean
slide (HpPortalPointer *self, HpPixel from, HpPixel to, GError **error)
{
  if (self->step == 0 && !find_step (self, &from, error))
    return FALSE;

  expect (self, to);
  return hp_portal_session_move_by (self->session, (to.x - from.x) / self->step, (to.y - from.y) / self->step, error);
}

static gboolean
jump (HpPortalPointer *self, const HpScreenState *state, HpPixel target, GError **error)
{
  if (self->units == UNITS_UNKNOWN && !find_units (self, state, error))
    return FALSE;

  self->has_jumped = TRUE;
  if (self->units == UNITS_LOGICAL)
    {
      expect (self, target);
      return hp_portal_session_move_to (self->session, target.x / self->scale, target.y / self->scale, error);
    }

  /* The compositor takes pixels, yet the portal refuses any beyond the logical size. The rest is a relative move. */
  HpPixel reach = { MIN (target.x, self->logical_width - 1), MIN (target.y, self->logical_height - 1) };

  expect (self, reach);
  if (!hp_portal_session_move_to (self->session, reach.x, reach.y, error))
    return FALSE;
  return (reach.x == target.x && reach.y == target.y) || slide (self, reach, target, error);
}

gboolean
hp_portal_pointer_move (HpPortalPointer *self, HpPixel target, GError **error)
{
  HpScreenState state;
  HpPixel last;

  if (!look (self, &state, error))
    return FALSE;

  /* A jump would wipe out the person's move before any frame showed it. A slide keeps it. */
  target = (HpPixel){ CLAMP (target.x, 0, state.width - 1), CLAMP (target.y, 0, state.height - 1) };
  if (state.has_pointer && self->units != UNITS_UNKNOWN && hp_portal_pointer_get_position (self, &last))
    return slide (self, last, target, error);
  return jump (self, &state, target, error);
}

/* Waits until the stream shows the pointer on @target, and then a little more for a mouse in motion to show. */
static gboolean
settle (HpPortalPointer *self, HpPixel target, GError **error)
{
  HpScreenState state = { 0 };

  if (await_landing (self, &target, 1, error) < 0)
    return FALSE;

  for (gint64 settled = g_get_monotonic_time () + SETTLE_TIME; g_get_monotonic_time () < settled;)
    if (!hp_portal_frames_await (self->frames, &state, settled, NULL, error)
        || !hp_portal_pointer_check_person (self, &state, error))
      return FALSE;

  self->has_settled = TRUE;
  return TRUE;
}

gboolean
hp_portal_pointer_aim (HpPortalPointer *self, HpPixel target, GError **error)
{
  HpScreenState state;
  HpPixel last;

  if (!look (self, &state, error))
    return FALSE;

  gboolean is_sent = hp_portal_pointer_get_position (self, &last) && last.x == target.x && last.y == target.y;

  if (is_sent && self->has_settled)
    return TRUE;
  if (!is_sent && !jump (self, &state, target, error))
    return FALSE;
  return !state.has_pointer || settle (self, target, error);
}

/* Jumps once more, so that the press lands on @target whatever the person has done since the last frame. */
static gboolean
press (HpPortalPointer *self, const HpScreenState *state, HpPixel target, int button, GError **error)
{
  double unit = self->units == UNITS_LOGICAL ? self->scale : 1;
  double x = target.x / unit;
  double y = target.y / unit;

  if (x < self->logical_width && y < self->logical_height)
    return hp_portal_session_press_at (self->session, x, y, button, error);
  /* This jump is two moves, which must keep their order. */
  return jump (self, state, target, error) && hp_portal_session_set_button (self->session, button, TRUE, error);
}

gboolean
hp_portal_pointer_click (HpPortalPointer *self, HpPixel target, HpPress how, GError **error)
{
  static const int buttons[] = {
    [HP_BUTTON_LEFT] = BTN_LEFT, [HP_BUTTON_MIDDLE] = BTN_MIDDLE, [HP_BUTTON_RIGHT] = BTN_RIGHT
  };
  static const guint keys[HP_N_MODIFIERS] = { KEY_LEFTSHIFT, KEY_LEFTCTRL, KEY_LEFTALT };
  HpScreenState state;
  gboolean is_sent = TRUE;

  if (!hp_portal_pointer_aim (self, target, error) || !look (self, &state, error))
    return FALSE;

  for (int i = 0; i < HP_N_MODIFIERS && is_sent; i++)
    is_sent =
        !(how.modifiers & 1U << i) || hp_portal_session_set_key (self->session, HP_KEY_CODE, keys[i], TRUE, error);
  is_sent = is_sent && press (self, &state, target, buttons[how.button], error);
  if (is_sent && how.is_held)
    g_usleep (HP_HOLD_MILLISECONDS * G_TIME_SPAN_MILLISECOND);

  /* Releases even if pressing failed, since a call that timed out may still take effect. */
  is_sent &= hp_portal_session_set_button (self->session, buttons[how.button], FALSE, is_sent ? error : NULL);
  for (int i = 0; i < HP_N_MODIFIERS; i++)
    if (how.modifiers & 1U << i)
      is_sent &= hp_portal_session_set_key (self->session, HP_KEY_CODE, keys[i], FALSE, is_sent ? error : NULL);
  return is_sent;
}
