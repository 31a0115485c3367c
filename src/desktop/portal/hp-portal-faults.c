#include "hp-portal-faults.h"

#include <glib/gi18n.h>
#include <string.h>

#include "../hp-sandbox.h"
#include "hp-portal-stream.h"

#define QUERY_TIMEOUT_MS 5000

const char *
hp_portal_describe_no_screen_cast (void)
{
  return _ ("This desktop has no working ScreenCast portal, so the screen cannot be seen.");
}

const char *
hp_portal_describe_no_remote_desktop (void)
{
  return _ ("This desktop has no working RemoteDesktop portal, so boards can be read and solved but not clicked.");
}

const char *
hp_portal_describe_loss (void)
{
  return _ ("The desktop’s portal service has stopped. Try again, or log in anew.");
}

const char *
hp_portal_suggest_packages (void)
{
  return _ ("Install xdg-desktop-portal, PipeWire and your desktop’s own portal, such as xdg-desktop-portal-gnome, "
            "-kde or -wlr, and log in anew.");
}

const char *
hp_portal_suggest_log (void)
{
  return _ ("“journalctl --user -u 'xdg-desktop-portal*'” shows the portal’s own messages.");
}

void
hp_portal_explain_error (GError **error, const GError *cause)
{
  g_autoptr (GError) plain = g_error_copy (cause);

  g_dbus_error_strip_remote_error (plain);
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_propagate_error (error, g_steal_pointer (&plain));
  else if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CLOSED))
    g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_UNUSABLE, hp_portal_describe_loss ());
  else if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_TIMED_OUT))
    g_set_error (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_UNUSABLE, "%s %s",
                 _ ("The desktop’s portal did not answer: it hangs, or its dialog was left open."),
                 hp_portal_suggest_log ());
  else
    g_set_error (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_UNUSABLE, _ ("The desktop’s portal service failed: %s"),
                 plain->message);
}

static gboolean
kwin_lacks_opengl (GDBusConnection *bus)
{
  g_autoptr (GVariant) painter = g_variant_ref_sink (g_variant_new_parsed ("(<'qpainter'>,)"));
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_sync (bus, "org.kde.KWin", "/Compositor", "org.freedesktop.DBus.Properties", "Get",
                                   g_variant_new ("(ss)", "org.kde.kwin.Compositing", "compositingType"), NULL,
                                   G_DBUS_CALL_FLAGS_NO_AUTO_START, QUERY_TIMEOUT_MS, NULL, NULL);

  return reply != NULL && g_variant_equal (reply, painter);
}

static gboolean
wlroots_lacks_gpu (void)
{
  const char *desktop = g_getenv ("XDG_CURRENT_DESKTOP");

  return desktop != NULL && (strstr (desktop, "sway") != NULL || strstr (desktop, "wlroots") != NULL)
         && (g_strcmp0 (g_getenv ("WLR_RENDERER"), "pixman") == 0 || !g_file_test ("/dev/dri", G_FILE_TEST_IS_DIR));
}

gboolean
hp_portal_find_fault (GDBusConnection *bus, HpPortalFault *fault)
{
  const char *get_driver = _ ("Install a graphics driver or, in a virtual machine, turn on 3D acceleration.");

  /* A sandbox hides all three. */
  if (hp_is_sandboxed ())
    return FALSE;

  if (!hp_portal_stream_service_is_running ())
    *fault = (HpPortalFault){
      _ ("PipeWire, which carries the picture of the screen, is not running."),
      _ ("Install PipeWire and WirePlumber, and run “systemctl --user start pipewire wireplumber”."),
    };
  else if (bus != NULL && kwin_lacks_opengl (bus))
    *fault = (HpPortalFault){ _ ("KWin draws without OpenGL, which it needs to share the screen."), get_driver };
  else if (wlroots_lacks_gpu ())
    *fault = (HpPortalFault){
      _ ("This desktop draws without a graphics card, which most versions of its portal need to share the screen."),
      get_driver,
    };
  else
    return FALSE;
  return TRUE;
}
