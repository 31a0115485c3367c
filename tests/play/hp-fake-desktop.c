#include "hp-fake-desktop.h"

#include "hp-backend.h"

#define SMUDGE_FRAME (16 * G_TIME_SPAN_MILLISECOND)

/* What a frame shows. */
typedef struct
{
  HpFakeState state;
  gboolean is_hidden;
} Picture;

G_DECLARE_FINAL_TYPE (HpFakeView, hp_fake_view, HP, FAKE_VIEW, HpView)

struct _HpFakeView
{
  HpView parent_instance;

  HpFakeWorld *world;
  Picture captured;
  Picture reported;
  int x, y;
};

G_DEFINE_FINAL_TYPE (HpFakeView, hp_fake_view, HP_TYPE_VIEW)

static HpFakeWorld *
get_world (HpView *view)
{
  return HP_FAKE_VIEW (view)->world;
}

static gboolean
suffers (const HpFakeWorld *world, HpMishapKind kind)
{
  return world->mishap.kind == kind && world->mishap_start != 0
         && world->game.now - world->mishap_start < world->mishap.milliseconds * G_TIME_SPAN_MILLISECOND;
}

static void
start_mishap_if_due (HpFakeWorld *world)
{
  if (world->mishap_start != 0 || world->presses != world->mishap.after_presses
      || world->keys < world->keys_before_mishap)
    return;

  world->mishap_start = world->game.now;
  if (world->mishap.kind == HP_MISHAP_NEW_BOARD)
    hp_fake_game_deal (&world->game);
  if (world->mishap.kind != HP_MISHAP_MOVE && world->mishap.kind != HP_MISHAP_QUESTION)
    return;

  while (world->game.n_queued > 0)
    hp_fake_game_tick (&world->game, FALSE);
  if (world->mishap.kind == HP_MISHAP_MOVE)
    world->game.state.x += 50;
  else
    world->game.state.has_dialog = TRUE;
}

static void
tick (HpFakeWorld *world)
{
  gboolean asked = suffers (world, HP_MISHAP_QUESTION);

  /* A player that never ends would otherwise hang the test. */
  g_assert_cmpint (world->game.now, <, G_TIME_SPAN_HOUR + 5 * G_TIME_SPAN_MINUTE);
  hp_fake_game_tick (&world->game, suffers (world, HP_MISHAP_STALL));
  world->game.state.is_veiled = suffers (world, HP_MISHAP_VEIL) && world->game.n_queued == 0;
  world->game.state.is_curtained = suffers (world, HP_MISHAP_CURTAIN) && world->game.n_queued == 0;
  world->game.state.smudge =
      suffers (world, HP_MISHAP_SMUDGE) ? 1 + (int) ((world->game.now - world->mishap_start) / SMUDGE_FRAME % 2) : 0;
  if (asked && !suffers (world, HP_MISHAP_QUESTION))
    world->game.state.has_dialog = FALSE;
}

static Picture
get_picture (const HpFakeWorld *world)
{
  return (Picture){ world->game.state, suffers (world, HP_MISHAP_MINIMISE) || suffers (world, HP_MISHAP_MENU)
                                           || (!world->has_windows && suffers (world, HP_MISHAP_COVER)) };
}

static gboolean
fail (GError **error, HpDesktopError code, const char *message)
{
  g_set_error_literal (error, HP_DESKTOP_ERROR, (int) code, message);
  return FALSE;
}

static gboolean
check (const HpFakeWorld *world, GError **error)
{
  if (suffers (world, HP_MISHAP_CLOSE))
    return fail (error, HP_DESKTOP_ERROR_CLOSED, "Closed.");
  if (world->pointer_is_taken && suffers (world, HP_MISHAP_ESCAPE))
    return fail (error, HP_DESKTOP_ERROR_ESCAPED, "Escape.");
  if (world->pointer_is_taken
      && (suffers (world, HP_MISHAP_MOUSE) || (suffers (world, HP_MISHAP_MENU) && world->takes == 1)))
    return fail (error, HP_DESKTOP_ERROR_STEPPED_IN, "Mouse.");
  return TRUE;
}

static gint64
hp_fake_view_get_time (HpView *view)
{
  return get_world (view)->game.now;
}

static cairo_surface_t *
hp_fake_view_capture (HpView *view, GError **error)
{
  HpFakeView *self = HP_FAKE_VIEW (view);

  self->captured = self->reported = get_picture (self->world);
  if (!self->captured.is_hidden)
    return hp_fake_game_draw (&self->world->game, !self->world->has_windows);
  if (!self->world->has_windows)
    return cairo_image_surface_create (CAIRO_FORMAT_RGB24, 280, 280);
  fail (error, HP_DESKTOP_ERROR_BLOCKED, "Minimised.");
  return NULL;
}

/* For a solver's thread, which runs in real time. */
static void
block_until_cancelled (GCancellable *cancellable)
{
  GPollFD fd;

  g_assert_true (g_cancellable_make_pollfd (cancellable, &fd));
  while (!g_cancellable_is_cancelled (cancellable))
    g_poll (&fd, 1, -1);
  g_cancellable_release_fd (cancellable);
}

static HpWaitResult
hp_fake_view_wait (HpView *view, const cairo_rectangle_int_t *area, gint64 deadline, GCancellable *cancellable,
                   GError **error)
{
  HpFakeView *self = HP_FAKE_VIEW (view);
  gboolean only_sleeps = area != NULL && area->width == 0;

  while (check (self->world, error) && !g_cancellable_set_error_if_cancelled (cancellable, error))
    {
      Picture picture = get_picture (self->world);

      if (!only_sleeps && memcmp (&picture, &self->reported, sizeof picture) != 0)
        {
          self->reported = picture;
          return HP_WAIT_CHANGED;
        }
      if (self->world->game.now >= deadline)
        return HP_WAIT_TIMED_OUT;
      if (deadline == G_MAXINT64 && self->world->mouse_moves_while_solving)
        self->world->mishap = (HpMishap){ HP_MISHAP_MOUSE, 0, HP_FOREVER };
      else if (deadline == G_MAXINT64)
        block_until_cancelled (cancellable);
      else
        tick (self->world);
    }
  return HP_WAIT_FAILED;
}

static gboolean
hp_fake_view_take_pointer (HpView *view, gint64 rest, GCancellable *cancellable, GError **error)
{
  HpFakeWorld *world = get_world (view);

  for (gint64 deadline = world->game.now + rest; world->game.now < deadline; tick (world))
    if (suffers (world, HP_MISHAP_MOUSE))
      deadline = world->game.now + rest;
  world->pointer_is_taken = TRUE;
  world->has_focus = FALSE;
  world->takes++;
  start_mishap_if_due (world);
  return TRUE;
}

static void
hp_fake_view_release_pointer (HpView *view)
{
  get_world (view)->pointer_is_taken = FALSE;
}

static gboolean
hp_fake_view_get_pointer (HpView *view, int *x, int *y)
{
  *x = HP_FAKE_VIEW (view)->x;
  *y = HP_FAKE_VIEW (view)->y;
  return TRUE;
}

static gboolean
hp_fake_view_move (HpView *view, int x, int y, GError **error)
{
  HpFakeView *self = HP_FAKE_VIEW (view);

  g_assert_true (self->world->pointer_is_taken);
  if (!check (self->world, error))
    return FALSE;
  self->x = x;
  self->y = y;
  self->world->moves++;
  hp_fake_game_hover (&self->world->game, x, y);
  return TRUE;
}

static gboolean
hp_fake_view_press (HpView *view, HpClickTarget target, HpPress press, int x, int y, GError **error)
{
  HpFakeView *self = HP_FAKE_VIEW (view);
  HpFakeWorld *world = self->world;
  HpFakeGame *game = &world->game;
  gboolean is_covered = suffers (world, HP_MISHAP_COVER) || suffers (world, HP_MISHAP_MINIMISE);
  gboolean is_taken = !suffers (world, HP_MISHAP_LOSE_CLICKS) && !suffers (world, HP_MISHAP_SWALLOW_CLICKS);

  if (!hp_fake_view_move (view, x, y, error))
    return FALSE;
  if (is_covered && world->has_windows)
    return fail (error, HP_DESKTOP_ERROR_BLOCKED, "Covered.");

  if (is_covered || self->captured.state.deal != game->state.deal || self->captured.state.x != game->state.x)
    game->stray_presses++;
  else if (!world->has_windows && !world->has_focus && game->page == NULL && game->won_at != 0)
    world->focus_presses++;
  else if (is_taken && target == HP_CLICK_DIALOG)
    hp_fake_game_press_dialog (game, x, y);
  else if (is_taken)
    hp_fake_game_press (game, x, y, press);
  world->press_was_intercepted = suffers (world, HP_MISHAP_SWALLOW_CLICKS) || suffers (world, HP_MISHAP_RELAY_CLICKS);
  world->has_focus = TRUE;
  world->presses++;
  tick (world);
  start_mishap_if_due (world);
  return TRUE;
}

static gboolean
hp_fake_view_send_key (HpView *view, guint keysym, gboolean control, GError **error)
{
  HpFakeWorld *world = get_world (view);
  HpFakeGame *game = &world->game;
  /* On a bare screen the game has the focus only for as long as nothing has come since a click. */
  gboolean arrives = world->has_windows || (world->has_focus && !get_picture (world).is_hidden);

  if (!check (world, error))
    return FALSE;
  world->keys++;
  world->press_was_intercepted = FALSE;
  if (arrives && keysym == HP_KEYSYM_ESCAPE && !control)
    {
      game->state.has_dialog = FALSE;
      world->mishap.kind = world->mishap.kind == HP_MISHAP_MENU ? HP_MISHAP_NONE : world->mishap.kind;
    }
  else if (!arrives || keysym != 'n' || !control)
    world->stray_keys++;
  else if (!game->state.has_dialog && !game->ignores_new_game)
    hp_fake_game_deal (game);
  start_mishap_if_due (world);
  return TRUE;
}

static void
hp_fake_view_raise (HpView *view)
{
  HpFakeWorld *world = get_world (view);

  world->raises++;
  if (world->raising_uncovers)
    world->mishap.kind = HP_MISHAP_NONE;
}

static gboolean
hp_fake_view_is_responding (HpView *view)
{
  return !get_world (view)->has_windows || get_world (view)->game.n_queued == 0;
}

static gboolean
hp_fake_view_press_was_intercepted (HpView *view)
{
  return get_world (view)->press_was_intercepted;
}

static gboolean
hp_fake_view_has_dialog (HpView *view)
{
  return get_world (view)->has_windows && get_world (view)->game.page == NULL
         && get_world (view)->game.state.has_dialog;
}

static cairo_surface_t *
hp_fake_view_capture_dialog (HpView *view, int *x, int *y)
{
  return hp_fake_game_draw_dialog (&get_world (view)->game, x, y);
}

static void
hp_fake_view_close_dialog (HpView *view)
{
  get_world (view)->game.state.has_dialog = FALSE;
}

static void
hp_fake_view_class_init (HpFakeViewClass *klass)
{
  HpViewClass *view_class = HP_VIEW_CLASS (klass);

  view_class->get_time = hp_fake_view_get_time;
  view_class->capture = hp_fake_view_capture;
  view_class->wait = hp_fake_view_wait;
  view_class->take_pointer = hp_fake_view_take_pointer;
  view_class->release_pointer = hp_fake_view_release_pointer;
  view_class->get_pointer = hp_fake_view_get_pointer;
  view_class->move = hp_fake_view_move;
  view_class->press = hp_fake_view_press;
  view_class->send_key = hp_fake_view_send_key;
  view_class->raise = hp_fake_view_raise;
  view_class->is_responding = hp_fake_view_is_responding;
  view_class->press_was_intercepted = hp_fake_view_press_was_intercepted;
  view_class->has_dialog = hp_fake_view_has_dialog;
  view_class->capture_dialog = hp_fake_view_capture_dialog;
  view_class->close_dialog = hp_fake_view_close_dialog;
}

static void
hp_fake_view_init (HpFakeView *self)
{
}

G_DECLARE_FINAL_TYPE (HpFakeDesktop, hp_fake_desktop, HP, FAKE_DESKTOP, HpDesktop)

struct _HpFakeDesktop
{
  HpDesktop parent_instance;

  HpFakeWorld *world;
};

G_DEFINE_FINAL_TYPE (HpFakeDesktop, hp_fake_desktop, HP_TYPE_DESKTOP)

static GPtrArray *
hp_fake_desktop_list_windows (HpDesktop *desktop, GError **error)
{
  const HpFakeWorld *world = HP_FAKE_DESKTOP (desktop)->world;
  const char *class_name = world->game.page != NULL ? "browser" : world->game.is_singles ? "sgt-singles" : "hitori";
  GPtrArray *windows = hp_window_list_new ();

  hp_window_list_add (windows, 1, world->has_windows ? class_name : NULL, "");
  return windows;
}

static HpView *
hp_fake_desktop_watch (HpDesktop *desktop, guint64 window, GError **error)
{
  HpFakeView *view = g_object_new (hp_fake_view_get_type (), NULL);

  view->world = HP_FAKE_DESKTOP (desktop)->world;
  return HP_VIEW (view);
}

static void
hp_fake_desktop_class_init (HpFakeDesktopClass *klass)
{
  HP_DESKTOP_CLASS (klass)->list_windows = hp_fake_desktop_list_windows;
  HP_DESKTOP_CLASS (klass)->watch = hp_fake_desktop_watch;
}

static void
hp_fake_desktop_init (HpFakeDesktop *self)
{
}

HpDesktop *
hp_fake_desktop_new (HpFakeWorld *world)
{
  HpFakeDesktop *self = g_object_new (hp_fake_desktop_get_type (), NULL);

  self->world = world;
  return HP_DESKTOP (self);
}
