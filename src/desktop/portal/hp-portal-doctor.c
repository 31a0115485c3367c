#include "hp-portal-doctor.h"

#include <glib/gi18n.h>

#include "../hp-backend.h"
#include "../hp-sandbox.h"
#include "hp-portal-bus.h"
#include "hp-portal-stream.h"

static void
diagnose_offer (GPtrArray *diagnoses, const HpPortalOffer *offer)
{
  if (offer->screen_cast_version == 0)
    {
      hp_diagnoses_add (diagnoses, FALSE, hp_portal_suggest_packages (), "%s", hp_portal_describe_no_screen_cast ());
      return;
    }

  hp_diagnoses_add (diagnoses, TRUE, NULL, _ ("The ScreenCast portal, version %u, shows the screen."),
                    offer->screen_cast_version);

  if (offer->remote_desktop_version == 0)
    hp_diagnoses_add (diagnoses, FALSE, _ ("To have boards clicked, use GNOME, KDE Plasma or an X11 session."), "%s",
                      hp_portal_describe_no_remote_desktop ());
  else
    hp_diagnoses_add (diagnoses, TRUE, NULL,
                      _ ("The RemoteDesktop portal, version %u, clicks once you allow remote interaction."),
                      offer->remote_desktop_version);

  hp_diagnoses_add (diagnoses, TRUE, NULL, "%s",
                    hp_portal_offer_remembers_consent (offer)
                        ? _ ("The desktop can remember your permission.")
                        : _ ("The desktop asks for your permission each time the program starts."));

  if (offer->cursor_modes & HP_CURSOR_METADATA)
    hp_diagnoses_add (diagnoses, TRUE, NULL, _ ("The desktop reports the pointer, so moving the mouse stops play."));
  else if (offer->remote_desktop_version > 0)
    hp_diagnoses_add (diagnoses, FALSE, _ ("Stop play with the desktop’s sharing indicator, Stop or Ctrl+C."),
                      _ ("The desktop does not report the pointer, so moving the mouse does not stop play."));
}

static void
diagnose_pipewire (GPtrArray *diagnoses)
{
  /* In a sandbox only the portal leads to PipeWire, and that takes consent. */
  if (hp_is_sandboxed ())
    return;

  if (hp_portal_stream_service_is_running ())
    hp_diagnoses_add (diagnoses, TRUE, NULL, _ ("PipeWire is running."));
  else
    hp_diagnoses_add (diagnoses, FALSE,
                      _ ("Install PipeWire and WirePlumber, and run “systemctl --user start pipewire wireplumber”."),
                      _ ("PipeWire, which carries the picture of the screen, is not running."));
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
  g_clear_pointer (&bus, hp_portal_disconnect);

  diagnose_pipewire (diagnoses);
}
