#include <glib/gi18n.h>

#include "../hp-backend.h"
#include "hp-portal-doctor.h"
#include "hp-portal-overlay.h"
#include "hp-portal-view.h"

#define SCREEN_ID 1

#define HP_TYPE_PORTAL_DESKTOP (hp_portal_desktop_get_type ())
G_DECLARE_FINAL_TYPE (HpPortalDesktop, hp_portal_desktop, HP, PORTAL_DESKTOP, HpDesktop)

struct _HpPortalDesktop
{
  HpDesktop parent_instance;

  HpPortalSession *session;
};

G_DEFINE_FINAL_TYPE (HpPortalDesktop, hp_portal_desktop, HP_TYPE_DESKTOP)

static gboolean
check_still_shared (HpPortalDesktop *self, GError **error)
{
  HpScreenState state;

  return hp_portal_frames_get_state (hp_portal_session_get_frames (self->session), &state, error);
}

static GPtrArray *
hp_portal_desktop_list_windows (HpDesktop *desktop, GError **error)
{
  if (!check_still_shared (HP_PORTAL_DESKTOP (desktop), error))
    return NULL;

  GPtrArray *windows = hp_window_list_new ();

  hp_window_list_add (windows, SCREEN_ID, NULL, _ ("Shared screen"));
  return windows;
}

static HpView *
hp_portal_desktop_watch (HpDesktop *desktop, guint64 window, GError **error)
{
  HpPortalDesktop *self = HP_PORTAL_DESKTOP (desktop);

  return check_still_shared (self, error) ? hp_portal_view_new (self->session) : NULL;
}

static HpOverlay *
hp_portal_desktop_new_overlay (HpDesktop *desktop, guint64 window, GError **error)
{
  return hp_portal_overlay_new (HP_PORTAL_DESKTOP (desktop)->session, error);
}

static char *
hp_portal_desktop_describe_takeover (HpDesktop *desktop)
{
  HpPortalSession *session = HP_PORTAL_DESKTOP (desktop)->session;
  const char *key = hp_portal_session_get_stop_key (session);
  HpScreenState state;

  hp_portal_frames_get_state (hp_portal_session_get_frames (session), &state, NULL);

  const char *ways = state.has_pointer
                         ? _ ("To take over, move the mouse or stop sharing the screen.")
                         : _ ("To take over, stop sharing the screen. The mouse does not stop play here.");

  /* Translators: a sentence on how to take over, and then a key in the desktop's own words. */
  return key != NULL ? g_strdup_printf (_ ("%s Stop key: %s"), ways, key) : g_strdup (ways);
}

static void
hp_portal_desktop_finalize (GObject *object)
{
  hp_portal_session_unref (HP_PORTAL_DESKTOP (object)->session);

  G_OBJECT_CLASS (hp_portal_desktop_parent_class)->finalize (object);
}

static void
hp_portal_desktop_class_init (HpPortalDesktopClass *klass)
{
  HpDesktopClass *desktop_class = HP_DESKTOP_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hp_portal_desktop_finalize;
  desktop_class->list_windows = hp_portal_desktop_list_windows;
  desktop_class->watch = hp_portal_desktop_watch;
  desktop_class->new_overlay = hp_portal_desktop_new_overlay;
  desktop_class->describe_takeover = hp_portal_desktop_describe_takeover;
}

static void
hp_portal_desktop_init (HpPortalDesktop *self)
{
}

static HpDesktop *
open_desktop (GCancellable *cancellable, GError **error)
{
  HpPortalSession *session = hp_portal_session_open (cancellable, error);

  if (session == NULL)
    return NULL;

  HpPortalDesktop *self = g_object_new (HP_TYPE_PORTAL_DESKTOP, NULL);

  self->session = session;
  return HP_DESKTOP (self);
}

const HpBackend hp_portal_backend = { .abilities = HP_ABILITY_OVERLAY,
                                      .open = open_desktop,
                                      .diagnose = hp_portal_diagnose };
