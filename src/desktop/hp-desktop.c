#include "hp-backend.h"

#include <glib/gi18n.h>

G_DEFINE_ABSTRACT_TYPE (HpDesktop, hp_desktop, G_TYPE_OBJECT)

static char *
hp_desktop_real_describe_takeover (HpDesktop *self)
{
  return g_strdup (_ ("To take over, move the mouse or press Escape."));
}

static void
hp_desktop_class_init (HpDesktopClass *klass)
{
  klass->describe_takeover = hp_desktop_real_describe_takeover;
}

static void
hp_desktop_init (HpDesktop *self)
{
}

GPtrArray *
hp_desktop_list_windows (HpDesktop *self, GError **error)
{
  return HP_DESKTOP_GET_CLASS (self)->list_windows (self, error);
}

HpView *
hp_desktop_watch (HpDesktop *self, guint64 window, GError **error)
{
  return HP_DESKTOP_GET_CLASS (self)->watch (self, window, error);
}

HpOverlay *
hp_desktop_new_overlay (HpDesktop *self, guint64 window, GError **error)
{
  return HP_DESKTOP_GET_CLASS (self)->new_overlay (self, window, error);
}

void
hp_desktop_hold_stop_key (HpDesktop *self, GCancellable *cancellable)
{
  if (HP_DESKTOP_GET_CLASS (self)->hold_stop_key != NULL)
    HP_DESKTOP_GET_CLASS (self)->hold_stop_key (self, cancellable);
}

void
hp_desktop_release_stop_key (HpDesktop *self)
{
  if (HP_DESKTOP_GET_CLASS (self)->release_stop_key != NULL)
    HP_DESKTOP_GET_CLASS (self)->release_stop_key (self);
}

char *
hp_desktop_describe_takeover (HpDesktop *self)
{
  return HP_DESKTOP_GET_CLASS (self)->describe_takeover (self);
}

static void
free_window_info (gpointer data)
{
  HpWindowInfo *info = data;

  g_free (info->class_name);
  g_free (info->title);
  g_free (info);
}

GPtrArray *
hp_window_list_new (void)
{
  return g_ptr_array_new_with_free_func (free_window_info);
}

void
hp_window_list_add (GPtrArray *windows, guint64 id, const char *class_name, const char *title)
{
  HpWindowInfo *info = g_new (HpWindowInfo, 1);

  *info = (HpWindowInfo){ id, g_utf8_make_valid (class_name != NULL ? class_name : "", -1),
                          g_utf8_make_valid (title, -1), class_name == NULL };
  g_ptr_array_add (windows, info);
}

void
hp_diagnoses_add (GPtrArray *diagnoses, gboolean works, const char *remedy, const char *finding_format, ...)
{
  HpDiagnosis *diagnosis = g_new (HpDiagnosis, 1);
  va_list arguments;

  va_start (arguments, finding_format);
  *diagnosis = (HpDiagnosis){ works, g_strdup_vprintf (finding_format, arguments), g_strdup (remedy) };
  va_end (arguments);
  g_ptr_array_add (diagnoses, diagnosis);
}
