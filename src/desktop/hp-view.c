#include "hp-view.h"

G_DEFINE_QUARK (hp - desktop - error - quark, hp_desktop_error)
G_DEFINE_ABSTRACT_TYPE (HpView, hp_view, G_TYPE_OBJECT)

static gint64
hp_view_real_get_time (HpView *self)
{
  return g_get_monotonic_time ();
}

static void
hp_view_class_init (HpViewClass *klass)
{
  klass->get_time = hp_view_real_get_time;
}

static void
hp_view_init (HpView *self)
{
}

gint64
hp_view_get_time (HpView *self)
{
  return HP_VIEW_GET_CLASS (self)->get_time (self);
}

cairo_surface_t *
hp_view_capture (HpView *self, GError **error)
{
  return HP_VIEW_GET_CLASS (self)->capture (self, error);
}

HpWaitResult
hp_view_wait (HpView *self, const cairo_rectangle_int_t *area, gint64 deadline, GCancellable *cancellable,
              GError **error)
{
  return HP_VIEW_GET_CLASS (self)->wait (self, area, deadline, cancellable, error);
}

gboolean
hp_view_sleep_until (HpView *self, gint64 deadline, GCancellable *cancellable, GError **error)
{
  return hp_view_wait (self, &(cairo_rectangle_int_t){ 0 }, deadline, cancellable, error) != HP_WAIT_FAILED;
}

gboolean
hp_view_take_pointer (HpView *self, gint64 rest, GCancellable *cancellable, GError **error)
{
  return HP_VIEW_GET_CLASS (self)->take_pointer (self, rest, cancellable, error);
}

void
hp_view_release_pointer (HpView *self)
{
  HP_VIEW_GET_CLASS (self)->release_pointer (self);
}

gboolean
hp_view_get_pointer (HpView *self, int *x, int *y)
{
  return HP_VIEW_GET_CLASS (self)->get_pointer (self, x, y);
}

gboolean
hp_view_move (HpView *self, int x, int y, GError **error)
{
  return HP_VIEW_GET_CLASS (self)->move (self, x, y, error);
}

gboolean
hp_view_aim (HpView *self, int x, int y, GError **error)
{
  HpViewClass *klass = HP_VIEW_GET_CLASS (self);

  return klass->aim == NULL || klass->aim (self, x, y, error);
}

gboolean
hp_view_press (HpView *self, HpClickTarget target, HpPress press, int x, int y, GError **error)
{
  return HP_VIEW_GET_CLASS (self)->press (self, target, press, x, y, error);
}

gboolean
hp_view_click (HpView *self, HpClickTarget target, int x, int y, GError **error)
{
  return hp_view_press (self, target, (HpPress){ HP_BUTTON_LEFT }, x, y, error);
}

gboolean
hp_view_send_key (HpView *self, guint keysym, gboolean control, GError **error)
{
  return HP_VIEW_GET_CLASS (self)->send_key (self, keysym, control, error);
}

gboolean
hp_view_switch_keys (HpView *self)
{
  HpViewClass *klass = HP_VIEW_GET_CLASS (self);

  if (klass->switch_keys != NULL)
    klass->switch_keys (self);
  return klass->switch_keys != NULL;
}

gboolean
hp_view_open_menu (HpView *self, char mnemonic, GError **error)
{
  HpViewClass *klass = HP_VIEW_GET_CLASS (self);

  return klass->open_menu == NULL || klass->open_menu (self, mnemonic, error);
}

void
hp_view_raise (HpView *self)
{
  HpViewClass *klass = HP_VIEW_GET_CLASS (self);

  if (klass->raise != NULL)
    klass->raise (self);
}

gboolean
hp_view_is_responding (HpView *self)
{
  HpViewClass *klass = HP_VIEW_GET_CLASS (self);

  return klass->is_responding == NULL || klass->is_responding (self);
}

gboolean
hp_view_press_was_intercepted (HpView *self)
{
  HpViewClass *klass = HP_VIEW_GET_CLASS (self);

  return klass->press_was_intercepted != NULL && klass->press_was_intercepted (self);
}

void
hp_view_record_presses (HpView *self, GArray *presses)
{
  HpViewClass *klass = HP_VIEW_GET_CLASS (self);

  if (klass->record_presses != NULL)
    klass->record_presses (self, presses);
}

gboolean
hp_view_has_menu (HpView *self)
{
  HpViewClass *klass = HP_VIEW_GET_CLASS (self);

  return klass->has_menu != NULL && klass->has_menu (self);
}

gboolean
hp_view_has_dialog (HpView *self)
{
  HpViewClass *klass = HP_VIEW_GET_CLASS (self);

  return klass->has_dialog != NULL && klass->has_dialog (self);
}

cairo_surface_t *
hp_view_capture_dialog (HpView *self, int *x, int *y)
{
  return hp_view_has_dialog (self) ? HP_VIEW_GET_CLASS (self)->capture_dialog (self, x, y) : NULL;
}

void
hp_view_close_dialog (HpView *self)
{
  if (hp_view_has_dialog (self))
    HP_VIEW_GET_CLASS (self)->close_dialog (self);
}
