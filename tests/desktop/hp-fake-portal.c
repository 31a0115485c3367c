#include "hp-fake-portal.h"

#include <fcntl.h>
#include <gio/gunixfdlist.h>
#include <unistd.h>

#include "portal/hp-portal-stream.h"

#define SIDE 200

HpFakePortal hp_fake_portal;

static GTestDBus *test_bus;
static GDBusConnection *bus;
static GString *calls;
static char *key_holder; /* the connection that last asked for the stop key; under the same lock */
G_LOCK_DEFINE_STATIC (calls);

HpPortalStream *
hp_portal_stream_new (int remote, guint32 node, gboolean with_pointer, HpPortalFrames *frames, GError **error)
{
  static const guint8 pixel[4];

  close (remote);
  hp_fake_portal.frames = frames;
  if (with_pointer)
    hp_portal_frames_set_pointer (frames, HP_PIXEL_ELSEWHERE);
  hp_portal_frames_lend_frame (frames, &(HpRawFrame){ pixel, SIDE, SIDE, 0, 0, { 4, 16, 8, 0 } });
  return (HpPortalStream *) frames;
}

void
hp_portal_stream_sync (HpPortalStream *self)
{
}

void
hp_portal_stream_free (HpPortalStream *self)
{
}

gboolean
hp_portal_stream_service_is_running (void)
{
  return !hp_fake_portal.lacks_pipewire;
}

static GVariant *
get_results (const char *method)
{
  if (g_str_equal (method, "Start"))
    return g_variant_new_parsed ("{'streams': <[(@u 7, {'size': <(%i, %i)>})]>, 'devices': <%u>, "
                                 "'restore_token': <'new'>}",
                                 SIDE, SIDE, hp_fake_portal.lacks_remote_desktop ? 0 : hp_fake_portal.device_types);
  if (g_str_equal (method, "BindShortcuts") && hp_fake_portal.stop_key != NULL)
    return g_variant_new_parsed ("{'shortcuts': <[('stop', {'trigger_description': <%s>})]>}", hp_fake_portal.stop_key);
  return g_variant_new ("a{sv}", NULL);
}

static void
respond (GDBusMessage *call, const char *token)
{
  const char *method = g_dbus_message_get_member (call);
  g_autofree char *sender = g_strdelimit (g_strdup (g_dbus_message_get_sender (call) + 1), ".", '_');
  g_autofree char *path = g_strdup_printf (HP_PORTAL_PATH "/request/%s/%s", sender, token);
  gboolean fails =
      g_strcmp0 (method, hp_fake_portal.failing) == 0
      || (hp_fake_portal.lacks_remote_desktop && g_str_equal (g_dbus_message_get_interface (call), HP_REMOTE_DESKTOP));

  HpPortalResponse response =
      g_strcmp0 (method, hp_fake_portal.refused) == 0 ? HP_RESPONSE_REFUSED : HP_RESPONSE_GRANTED;

  if (g_strcmp0 (method, hp_fake_portal.silent) != 0)
    g_dbus_connection_emit_signal (
        bus, NULL, path, "org.freedesktop.portal.Request", "Response",
        g_variant_new ("(u@a{sv})", fails ? HP_RESPONSE_FAILED : response, get_results (method)), NULL);
}

static GDBusMessage *
answer_request (GDBusMessage *call, GVariant *options)
{
  const char *token;

  if (g_variant_lookup (options, "restore_token", "&s", &token))
    {
      if (g_str_equal (token, "damaged"))
        return g_dbus_message_new_method_error_literal (call, "org.freedesktop.portal.Error.InvalidArgument", token);
      g_cancellable_cancel (hp_fake_portal.cancellable);
    }
  if (g_variant_lookup (options, "handle_token", "&s", &token))
    respond (call, token);
  return g_dbus_message_new_method_reply (call);
}

static GDBusMessage *
answer (GDBusMessage *call, const char *method, GVariant *body)
{
  if (g_str_has_prefix (method, "Select") || g_str_equal (method, "CreateSession") || g_str_equal (method, "Start")
      || g_str_equal (method, "BindShortcuts"))
    {
      g_autoptr (GVariant) options = g_variant_get_child_value (body, g_variant_n_children (body) - 1);

      return answer_request (call, options);
    }

  GDBusMessage *reply = g_dbus_message_new_method_reply (call);

  if (g_str_equal (method, "GetAll"))
    g_dbus_message_set_body (
        reply,
        g_variant_new_parsed ("({'version': <@u 4>, 'AvailableDeviceTypes': <%u>, 'AvailableSourceTypes': <%u>, "
                              "'AvailableCursorModes': <%u>},)",
                              hp_fake_portal.device_types, hp_fake_portal.source_types, hp_fake_portal.cursor_modes));
  else if (g_str_equal (method, "Get"))
    g_dbus_message_set_body (reply,
                             g_variant_new_parsed ("(<%s>,)", hp_fake_portal.kwin_lacks_opengl ? "qpainter" : "gl2"));
  else if (g_str_equal (method, "OpenPipeWireRemote"))
    {
      g_autoptr (GUnixFDList) list = g_unix_fd_list_new_from_array (&(int){ open ("/dev/null", O_RDONLY) }, 1);

      g_dbus_message_set_unix_fd_list (reply, list);
      g_dbus_message_set_body (reply, g_variant_new ("(h)", 0));
    }
  else if (g_str_equal (method, "NotifyPointerMotionAbsolute") && (hp_fake_portal.cursor_modes & HP_CURSOR_METADATA))
    {
      double x, y;

      g_variant_get (body, "(oa{sv}udd)", NULL, NULL, NULL, &x, &y);
      hp_portal_frames_set_pointer (hp_fake_portal.frames, (HpPixel){ (int) x, (int) y });
    }
  return reply;
}

static GDBusMessage *
filter_cb (GDBusConnection *connection, GDBusMessage *message, gboolean incoming, gpointer data)
{
  if (!incoming || g_dbus_message_get_message_type (message) != G_DBUS_MESSAGE_TYPE_METHOD_CALL)
    return message;

  const char *method = g_dbus_message_get_member (message);
  GVariant *body = g_dbus_message_get_body (message);
  g_autofree char *arguments = body != NULL ? g_variant_print (body, FALSE) : g_strdup ("()");

  G_LOCK (calls);
  g_string_append_printf (calls, "%s %s\n", method, arguments);
  if (g_str_equal (method, "BindShortcuts"))
    {
      g_free (key_holder);
      key_holder = g_strdup (g_dbus_message_get_sender (message));
    }
  G_UNLOCK (calls);

  g_autoptr (GDBusMessage) reply = answer (message, method, body);

  g_dbus_connection_send_message (connection, reply, G_DBUS_SEND_MESSAGE_FLAGS_NONE, NULL, NULL);
  g_object_unref (message);
  return NULL;
}

static void
own (const char *name)
{
  g_variant_unref (g_dbus_connection_call_sync (bus, "org.freedesktop.DBus", "/", "org.freedesktop.DBus", "RequestName",
                                                g_variant_new ("(su)", name, 0), NULL, G_DBUS_CALL_FLAGS_NONE, -1, NULL,
                                                NULL));
}

void
hp_fake_portal_start (void)
{
  calls = g_string_new (NULL);
  test_bus = g_test_dbus_new (G_TEST_DBUS_NONE);
  g_test_dbus_up (test_bus);
  bus = g_dbus_connection_new_for_address_sync (
      g_test_dbus_get_bus_address (test_bus),
      G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION, NULL, NULL, NULL);
  g_dbus_connection_add_filter (bus, filter_cb, NULL, NULL);
  own (HP_PORTAL_NAME);
  own ("org.kde.KWin");
}

void
hp_fake_portal_stop (void)
{
  g_clear_pointer (&bus, hp_portal_disconnect);
  g_test_dbus_down (test_bus);
  g_clear_object (&test_bus);
  g_clear_pointer (&key_holder, g_free);
  g_string_free (g_steal_pointer (&calls), TRUE);
}

void
hp_fake_portal_reset (void)
{
  hp_fake_portal = (HpFakePortal){ HP_KEYBOARD_AND_POINTER, HP_SOURCE_MONITOR, HP_CURSOR_HIDDEN | HP_CURSOR_METADATA };
  g_free (hp_fake_portal_take_calls ());
}

char *
hp_fake_portal_take_calls (void)
{
  G_LOCK (calls);
  char *taken = g_strdup (calls->str);

  g_string_truncate (calls, 0);
  G_UNLOCK (calls);
  return taken;
}

void
hp_fake_portal_press_stop_key (void)
{
  G_LOCK (calls);
  g_dbus_connection_emit_signal (bus, key_holder, HP_PORTAL_PATH, HP_GLOBAL_SHORTCUTS, "Activated",
                                 g_variant_new_parsed ("(@o '/', 'stop', @t 0, @a{sv} {})"), NULL);
  G_UNLOCK (calls);
}
