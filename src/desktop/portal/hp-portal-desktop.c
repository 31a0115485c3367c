#include "hp-portal-desktop.h"

#include <glib/gi18n.h>

#include "../hp-permissions.h"
#include "../hp-sandbox.h"
#include "../x11/hp-x11-desktop.h"
#include "hp-portal-faults.h"
#include "hp-portal-overlay.h"
#include "hp-portal-stop-key.h"
#include "hp-portal-view.h"

#define SCREEN_ID 1

#define HP_TYPE_PORTAL_DESKTOP (hp_portal_desktop_get_type ())
G_DECLARE_FINAL_TYPE (HpPortalDesktop, hp_portal_desktop, HP, PORTAL_DESKTOP, HpDesktop)

struct _HpPortalDesktop
{
  HpDesktop parent_instance;

  HpPortalSession *session;

  /* These belong to the thread that plays. */
  HpPortalStopKey *stop_key; /* (nullable) */
  gboolean has_asked;

  GMutex mutex;
  char *about_stop_key; /* (nullable): a sentence, during play */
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

/* @text: (transfer full) (nullable) */
static void
set_about_stop_key (HpPortalDesktop *self, char *text)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  g_free (self->about_stop_key);
  self->about_stop_key = text;
}

static void
hp_portal_desktop_hold_stop_key (HpDesktop *desktop, GCancellable *cancellable)
{
  HpPortalDesktop *self = HP_PORTAL_DESKTOP (desktop);
  HpStopKeyAnswer answer = hp_permissions_get_stop_key ();
  g_autoptr (GError) error = NULL;

  /* GNOME reports a dialog that was cancelled as a failure, so only the next run may bring that up again. */
  if (self->stop_key != NULL || !hp_portal_session_offers_stop_key (self->session) || answer == HP_STOP_KEY_DECLINED
      || (answer == HP_STOP_KEY_NOT_ANSWERED && self->has_asked))
    return;

  self->stop_key = hp_portal_stop_key_new (hp_portal_session_get_frames (self->session), cancellable, &error);
  self->has_asked = !g_cancellable_is_cancelled (cancellable);
  if (self->stop_key != NULL)
    set_about_stop_key (self, g_strdup_printf (_ ("Stop key: %s"), hp_portal_stop_key_get_name (self->stop_key)));
  else if (self->has_asked)
    set_about_stop_key (self, g_strdup (error->message));
}

static void
hp_portal_desktop_release_stop_key (HpDesktop *desktop)
{
  set_about_stop_key (HP_PORTAL_DESKTOP (desktop), NULL);
  g_clear_pointer (&HP_PORTAL_DESKTOP (desktop)->stop_key, hp_portal_stop_key_free);
}

static char *
hp_portal_desktop_describe_takeover (HpDesktop *desktop)
{
  HpPortalDesktop *self = HP_PORTAL_DESKTOP (desktop);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  HpScreenState state;

  hp_portal_frames_get_state (hp_portal_session_get_frames (self->session), &state, NULL);

  const char *ways = state.has_pointer
                         ? _ ("To take over, move the mouse or stop sharing the screen.")
                         : _ ("To take over, stop sharing the screen. The mouse does not stop play here.");

  return g_strjoin (" ", ways, self->about_stop_key, NULL);
}

static void
hp_portal_desktop_finalize (GObject *object)
{
  hp_portal_desktop_release_stop_key (HP_DESKTOP (object));
  hp_portal_session_unref (HP_PORTAL_DESKTOP (object)->session);
  g_mutex_clear (&HP_PORTAL_DESKTOP (object)->mutex);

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
  desktop_class->hold_stop_key = hp_portal_desktop_hold_stop_key;
  desktop_class->release_stop_key = hp_portal_desktop_release_stop_key;
  desktop_class->describe_takeover = hp_portal_desktop_describe_takeover;
}

static void
hp_portal_desktop_init (HpPortalDesktop *self)
{
  g_mutex_init (&self->mutex);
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

static void
diagnose_offer (GPtrArray *diagnoses, const HpPortalOffer *offer)
{
  if (offer->screen_cast_version == 0)
    {
      hp_diagnoses_add (diagnoses, FALSE, hp_portal_suggest_packages (), "%s", hp_portal_describe_no_screen_cast ());
      return;
    }

  hp_diagnoses_add (diagnoses, TRUE, NULL, _ ("The ScreenCast portal, version %u, offers to share the screen."),
                    offer->screen_cast_version);

  if (offer->remote_desktop_version == 0)
    hp_diagnoses_add (diagnoses, FALSE,
                      _ ("To have boards clicked, use GNOME or KDE Plasma, or a desktop that runs on X11."), "%s",
                      hp_portal_describe_no_remote_desktop ());
  else
    hp_diagnoses_add (diagnoses, TRUE, NULL,
                      _ ("The RemoteDesktop portal, version %u, clicks once you allow remote control."),
                      offer->remote_desktop_version);

  hp_diagnoses_add (diagnoses, TRUE, NULL, "%s",
                    hp_portal_offer_remembers_consent (offer)
                        ? _ ("The desktop remembers your permission if you tick that in its dialog.")
                        : _ ("The desktop asks for your permission each time the program starts."));

  if (offer->cursor_modes & HP_CURSOR_METADATA)
    hp_diagnoses_add (diagnoses, TRUE, NULL, _ ("The desktop reports the pointer, so moving the mouse stops play."));
  else if (offer->remote_desktop_version > 0)
    hp_diagnoses_add (diagnoses, FALSE, _ ("Stop play with the desktop’s sharing indicator, Stop or Ctrl+C."),
                      _ ("The desktop does not report the pointer, so moving the mouse does not stop play."));

  if (offer->global_shortcuts_version > 0 && offer->remote_desktop_version > 0)
    hp_diagnoses_add (diagnoses, TRUE, NULL, _ ("The GlobalShortcuts portal, version %u, can be asked for a stop key."),
                      offer->global_shortcuts_version);
}

static void
diagnose_capture (GPtrArray *diagnoses, GDBusConnection *bus)
{
  HpPortalFault fault;

  if (hp_portal_find_fault (bus, &fault))
    hp_diagnoses_add (diagnoses, FALSE, fault.remedy, "%s", fault.finding);
  else if (!hp_is_sandboxed ())
    hp_diagnoses_add (diagnoses, TRUE, NULL, _ ("PipeWire is running."));
}

static void
diagnose (GPtrArray *diagnoses)
{
  const char *name = g_getenv ("XDG_CURRENT_DESKTOP");
  g_autoptr (GError) error = NULL;
  HpPortalOffer offer;

  if (name != NULL && *name != '\0' && g_utf8_validate (name, -1, NULL))
    hp_diagnoses_add (diagnoses, TRUE, NULL, _ ("The desktop is %s on Wayland."), name);
  else
    hp_diagnoses_add (diagnoses, TRUE, NULL, _ ("The desktop runs on Wayland."));

  GDBusConnection *bus = hp_portal_connect (&offer, NULL, &error);

  if (bus == NULL)
    hp_diagnoses_add (diagnoses, FALSE, hp_portal_suggest_packages (), "%s", error->message);
  else
    diagnose_offer (diagnoses, &offer);
  diagnose_capture (diagnoses, bus);
  if (!hp_x11_display_is_xwayland ())
    hp_diagnoses_add (diagnoses, TRUE, NULL, _ ("Xwayland is out of reach, so nothing can be shown on the game."));
  g_clear_pointer (&bus, hp_portal_disconnect);
}

const HpBackend hp_portal_backend = { .abilities = 0, .open = open_desktop, .diagnose = diagnose };
