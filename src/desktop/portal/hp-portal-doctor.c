#include "hp-portal-doctor.h"

#include <glib/gi18n.h>

#include "../hp-backend.h"
#include "../hp-sandbox.h"
#include "hp-portal-bus.h"
#include "hp-portal-faults.h"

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

void
hp_portal_diagnose (GPtrArray *diagnoses)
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
  g_clear_pointer (&bus, hp_portal_disconnect);
}
