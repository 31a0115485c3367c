#include "hp-scripted-desktop.h"

#include "hp-backend.h"

#define POLL_MICROSECONDS 2000
#define NO_FAILURE (-1)

struct _HpScriptedDesktop
{
  HpDesktop parent_instance;

  const char *class_name;
  GMutex lock;
  cairo_surface_t *frame;
  int version; /* atomic, as are the rest */
  int failure;
  int takes;
};

G_DECLARE_FINAL_TYPE (HpScriptedView, hp_scripted_view, HP, SCRIPTED_VIEW, HpView)

struct _HpScriptedView
{
  HpView parent_instance;

  HpScriptedDesktop *desktop;
  int version;
};

G_DEFINE_FINAL_TYPE (HpScriptedDesktop, hp_scripted_desktop, HP_TYPE_DESKTOP)
G_DEFINE_FINAL_TYPE (HpScriptedView, hp_scripted_view, HP_TYPE_VIEW)

static cairo_surface_t *
capture (HpView *view, GError **error)
{
  HpScriptedView *self = HP_SCRIPTED_VIEW (view);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->desktop->lock);

  self->version = g_atomic_int_get (&self->desktop->version);
  if (self->desktop->frame == NULL)
    g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_CLOSED, "closed");
  return cairo_surface_reference (self->desktop->frame);
}

static HpWaitResult
wait_for_change (HpView *view, const cairo_rectangle_int_t *area, gint64 deadline, GCancellable *cancellable,
                 GError **error)
{
  HpScriptedView *self = HP_SCRIPTED_VIEW (view);

  for (; !g_cancellable_set_error_if_cancelled (cancellable, error); g_usleep (POLL_MICROSECONDS))
    if ((area == NULL || area->width > 0) && self->version != g_atomic_int_get (&self->desktop->version))
      return HP_WAIT_CHANGED;
    else if (g_get_monotonic_time () >= deadline)
      return HP_WAIT_TIMED_OUT;
  return HP_WAIT_FAILED;
}

static gboolean
take_pointer (HpView *view, gint64 rest, GCancellable *cancellable, GError **error)
{
  HpScriptedDesktop *desktop = HP_SCRIPTED_VIEW (view)->desktop;

  g_atomic_int_inc (&desktop->takes);
  g_main_context_wakeup (NULL);
  for (; !g_cancellable_set_error_if_cancelled (cancellable, error); g_usleep (POLL_MICROSECONDS))
    {
      int failure = g_atomic_int_exchange (&desktop->failure, NO_FAILURE);

      if (failure != NO_FAILURE)
        {
          g_set_error_literal (error, HP_DESKTOP_ERROR, failure, "as scripted");
          break;
        }
    }
  return FALSE;
}

static void
release_pointer (HpView *view)
{
}

static void
hp_scripted_view_finalize (GObject *object)
{
  g_object_unref (HP_SCRIPTED_VIEW (object)->desktop);
  G_OBJECT_CLASS (hp_scripted_view_parent_class)->finalize (object);
}

static void
hp_scripted_view_class_init (HpScriptedViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hp_scripted_view_finalize;
  HP_VIEW_CLASS (klass)->capture = capture;
  HP_VIEW_CLASS (klass)->wait = wait_for_change;
  HP_VIEW_CLASS (klass)->take_pointer = take_pointer;
  HP_VIEW_CLASS (klass)->release_pointer = release_pointer;
}

static void
hp_scripted_view_init (HpScriptedView *self)
{
}

static GPtrArray *
list_windows (HpDesktop *desktop, GError **error)
{
  HpScriptedDesktop *self = HP_SCRIPTED_DESKTOP (desktop);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  GPtrArray *windows = hp_window_list_new ();

  if (self->frame != NULL)
    hp_window_list_add (windows, 1, self->class_name, "A Window");
  return windows;
}

static HpView *
watch (HpDesktop *desktop, guint64 window, GError **error)
{
  HpScriptedView *view = g_object_new (hp_scripted_view_get_type (), NULL);

  view->desktop = HP_SCRIPTED_DESKTOP (g_object_ref (desktop));
  return HP_VIEW (view);
}

static void
hp_scripted_desktop_finalize (GObject *object)
{
  g_clear_pointer (&HP_SCRIPTED_DESKTOP (object)->frame, cairo_surface_destroy);
  G_OBJECT_CLASS (hp_scripted_desktop_parent_class)->finalize (object);
}

static void
hp_scripted_desktop_class_init (HpScriptedDesktopClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hp_scripted_desktop_finalize;
  HP_DESKTOP_CLASS (klass)->list_windows = list_windows;
  HP_DESKTOP_CLASS (klass)->watch = watch;
}

static void
hp_scripted_desktop_init (HpScriptedDesktop *self)
{
  self->failure = NO_FAILURE;
}

HpScriptedDesktop *
hp_scripted_desktop_new (const char *class_name, const HpFakeGame *game)
{
  HpScriptedDesktop *self = g_object_new (HP_TYPE_SCRIPTED_DESKTOP, NULL);

  self->class_name = class_name;
  hp_scripted_desktop_show (self, game);
  return self;
}

void
hp_scripted_desktop_show (HpScriptedDesktop *self, const HpFakeGame *game)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  g_clear_pointer (&self->frame, cairo_surface_destroy);
  self->frame = game != NULL ? hp_fake_game_draw (game, game->state.has_dialog) : NULL;
  g_atomic_int_inc (&self->version);
}

void
hp_scripted_desktop_fail_taking (HpScriptedDesktop *self, HpDesktopError code)
{
  g_atomic_int_set (&self->failure, code);
}

guint
hp_scripted_desktop_count_takes (HpScriptedDesktop *self)
{
  return g_atomic_int_get (&self->takes);
}
