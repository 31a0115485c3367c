#include "hp-screen.h"

struct _HpScreen
{
  HpReader *reader;

  GMutex opening; /* held while the person is asked, so that they are asked once */
  GMutex lock;
  HpDesktop *desktop;
};

HpScreen *
hp_screen_new (HpDesktop *desktop)
{
  HpScreen *self = g_atomic_rc_box_new0 (HpScreen);

  self->reader = hp_reader_new ();
  g_mutex_init (&self->opening);
  g_mutex_init (&self->lock);
  g_set_object (&self->desktop, desktop);
  return self;
}

HpScreen *
hp_screen_ref (HpScreen *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_screen (gpointer data)
{
  HpScreen *self = data;

  hp_reader_unref (self->reader);
  g_clear_object (&self->desktop);
  g_mutex_clear (&self->opening);
  g_mutex_clear (&self->lock);
}

void
hp_screen_unref (HpScreen *self)
{
  g_atomic_rc_box_release_full (self, clear_screen);
}

HpReader *
hp_screen_get_reader (HpScreen *self)
{
  return self->reader;
}

HpDesktop *
hp_screen_dup_desktop (HpScreen *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->desktop != NULL ? g_object_ref (self->desktop) : NULL;
}

static void
set_desktop (HpScreen *self, HpDesktop *desktop)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  g_set_object (&self->desktop, desktop);
}

HpDesktop *
hp_screen_open (HpScreen *self, GCancellable *cancellable, GError **error)
{
  if (!hp_reader_prepare (self->reader, error))
    return NULL;

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->opening);
  HpDesktop *desktop = hp_screen_dup_desktop (self);

  if (desktop == NULL)
    {
      desktop = hp_desktop_open (cancellable, error);
      set_desktop (self, desktop);
    }
  return desktop;
}

void
hp_screen_close (HpScreen *self)
{
  set_desktop (self, NULL);
}
