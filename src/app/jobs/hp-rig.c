#include "hp-rig.h"

struct _HpRig
{
  GMutex reader_lock;
  HpReader *reader;

  GMutex opening; /* held while the person is asked, so that they are asked once */
  GMutex desktop_lock;
  HpDesktop *desktop;
};

HpRig *
hp_rig_new (void)
{
  HpRig *self = g_atomic_rc_box_new0 (HpRig);

  g_mutex_init (&self->reader_lock);
  g_mutex_init (&self->opening);
  g_mutex_init (&self->desktop_lock);
  return self;
}

HpRig *
hp_rig_ref (HpRig *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_rig (gpointer data)
{
  HpRig *self = data;

  g_clear_pointer (&self->reader, hp_reader_unref);
  g_clear_object (&self->desktop);
  g_mutex_clear (&self->reader_lock);
  g_mutex_clear (&self->opening);
  g_mutex_clear (&self->desktop_lock);
}

void
hp_rig_unref (HpRig *self)
{
  g_atomic_rc_box_release_full (self, clear_rig);
}

HpReader *
hp_rig_dup_reader (HpRig *self, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->reader_lock);

  if (self->reader == NULL)
    self->reader = hp_reader_new ();
  return hp_reader_prepare (self->reader, error) ? hp_reader_ref (self->reader) : NULL;
}

HpDesktop *
hp_rig_peek_desktop (HpRig *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->desktop_lock);

  return self->desktop != NULL ? g_object_ref (self->desktop) : NULL;
}

static void
set_desktop (HpRig *self, HpDesktop *desktop)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->desktop_lock);

  g_set_object (&self->desktop, desktop);
}

HpDesktop *
hp_rig_dup_desktop (HpRig *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->opening);
  HpDesktop *desktop = hp_rig_peek_desktop (self);

  if (desktop == NULL)
    {
      desktop = hp_desktop_open (cancellable, error);
      set_desktop (self, desktop);
    }
  return desktop;
}

void
hp_rig_drop_desktop (HpRig *self)
{
  set_desktop (self, NULL);
}
