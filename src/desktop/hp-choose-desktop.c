/* The calls of hp-desktop.h that need no open desktop. Only this file knows both kinds. */

#include "portal/hp-portal-desktop.h"
#include "x11/hp-x11-desktop.h"

/* A Wayland desktop sets DISPLAY too, but Xwayland knows no native window. */
static const HpBackend *
choose_backend (void)
{
  const char *wayland = g_getenv ("WAYLAND_DISPLAY");

  return (wayland != NULL && *wayland != '\0') || hp_x11_display_is_xwayland () ? &hp_portal_backend : &hp_x11_backend;
}

HpAbilities
hp_desktop_get_abilities (void)
{
  return choose_backend ()->abilities;
}

HpDesktop *
hp_desktop_open (GCancellable *cancellable, GError **error)
{
  return choose_backend ()->open (cancellable, error);
}

static void
free_diagnosis (gpointer data)
{
  HpDiagnosis *diagnosis = data;

  g_free (diagnosis->finding);
  g_free (diagnosis->remedy);
  g_free (diagnosis);
}

GPtrArray *
hp_desktop_diagnose (void)
{
  GPtrArray *diagnoses = g_ptr_array_new_with_free_func (free_diagnosis);

  choose_backend ()->diagnose (diagnoses);
  return diagnoses;
}
