#include "hp-portal-bus.h"

#include <gio/gunixfdlist.h>
#include <glib/gi18n.h>

#include "../hp-view.h"

#define REQUEST_INTERFACE "org.freedesktop.portal.Request"
#define CALL_TIMEOUT_MS ((int) (HP_PORTAL_PATIENCE / G_TIME_SPAN_MILLISECOND))
#define BACKEND_DELAY (500 * G_TIME_SPAN_MILLISECOND)
#define POLL_INTERVAL_MS 20

typedef struct
{
  gboolean replied;
  guint32 code;
  GVariant *results;
  GError *error;
} Answer;

gboolean
hp_portal_offer_remembers_consent (const HpPortalOffer *offer)
{
  return offer->remote_desktop_version > 0 ? offer->remote_desktop_version >= 2 : offer->screen_cast_version >= 4;
}

static GDBusConnection *
connect_to_bus (GCancellable *cancellable)
{
  g_autofree char *address = g_dbus_address_get_for_bus_sync (G_BUS_TYPE_SESSION, cancellable, NULL);

  if (address == NULL)
    return NULL;
  return g_dbus_connection_new_for_address_sync (
      address, G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION, NULL,
      cancellable, NULL);
}

/* @properties: (out): empty if the interface is missing */
static gboolean
get_properties (GDBusConnection *bus, const char *interface, GVariantDict *properties, GCancellable *cancellable)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_sync (bus, HP_PORTAL_NAME, HP_PORTAL_PATH, "org.freedesktop.DBus.Properties", "GetAll",
                                   g_variant_new ("(s)", interface), G_VARIANT_TYPE ("(a{sv})"), G_DBUS_CALL_FLAGS_NONE,
                                   CALL_TIMEOUT_MS, cancellable, &error);
  g_autoptr (GVariant) all = reply != NULL ? g_variant_get_child_value (reply, 0) : NULL;

  g_variant_dict_init (properties, all);
  return reply != NULL || g_error_matches (error, G_DBUS_ERROR, G_DBUS_ERROR_INVALID_ARGS)
         || g_error_matches (error, G_DBUS_ERROR, G_DBUS_ERROR_UNKNOWN_INTERFACE)
         || g_error_matches (error, G_DBUS_ERROR, G_DBUS_ERROR_UNKNOWN_METHOD);
}

static guint
get_number (GVariantDict *properties, const char *name)
{
  guint32 number = 0;

  g_variant_dict_lookup (properties, name, "u", &number);
  return number;
}

/* The service lists a portal even if the desktop's own part of it has not started or can do nothing. */
static guint
get_working_version (GVariantDict *properties, const char *types, guint needed, gboolean *backend_not_ready)
{
  if ((get_number (properties, types) & needed) == needed)
    return get_number (properties, "version");

  *backend_not_ready |= g_variant_dict_contains (properties, "version");
  return 0;
}

/* Returns: whether the service answered. */
static gboolean
read_offer (GDBusConnection *bus, HpPortalOffer *offer, gboolean *backend_not_ready, GCancellable *cancellable)
{
  g_auto (GVariantDict) cast = G_VARIANT_DICT_INIT (NULL);
  g_auto (GVariantDict) remote = G_VARIANT_DICT_INIT (NULL);
  g_auto (GVariantDict) shortcuts = G_VARIANT_DICT_INIT (NULL);

  if (!get_properties (bus, HP_SCREEN_CAST, &cast, cancellable)
      || !get_properties (bus, HP_REMOTE_DESKTOP, &remote, cancellable)
      || !get_properties (bus, HP_GLOBAL_SHORTCUTS, &shortcuts, cancellable))
    return FALSE;

  *offer = (HpPortalOffer){
    .screen_cast_version = get_working_version (&cast, "AvailableSourceTypes", HP_SOURCE_MONITOR, backend_not_ready),
    .remote_desktop_version =
        get_working_version (&remote, "AvailableDeviceTypes", HP_KEYBOARD_AND_POINTER, backend_not_ready),
    .global_shortcuts_version = get_number (&shortcuts, "version"),
    .cursor_modes = get_number (&cast, "AvailableCursorModes"),
  };
  return TRUE;
}

static gboolean
read_settled_offer (GDBusConnection *bus, HpPortalOffer *offer, GCancellable *cancellable)
{
  gboolean backend_not_ready = FALSE;

  if (!read_offer (bus, offer, &backend_not_ready, cancellable))
    return FALSE;
  if (!backend_not_ready)
    return TRUE;

  /* The desktop's part may be starting only now. */
  g_usleep (BACKEND_DELAY);
  return read_offer (bus, offer, &backend_not_ready, cancellable);
}

GDBusConnection *
hp_portal_connect (HpPortalOffer *offer, GCancellable *cancellable, GError **error)
{
  GDBusConnection *bus = connect_to_bus (cancellable);
  const char *problem = NULL;

  if (bus == NULL)
    problem = _ ("There is no D-Bus session bus, so the desktop’s portals cannot be reached.");
  else if (!read_settled_offer (bus, offer, cancellable))
    problem = _ ("The desktop’s portal service is missing or does not answer.");

  if (!g_cancellable_set_error_if_cancelled (cancellable, error))
    {
      if (problem == NULL)
        return bus;
      g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_UNUSABLE, problem);
    }
  g_clear_pointer (&bus, hp_portal_disconnect);
  return NULL;
}

void
hp_portal_disconnect (GDBusConnection *bus)
{
  g_dbus_connection_close_sync (bus, NULL, NULL);
  g_object_unref (bus);
}

gboolean
hp_portal_register (GDBusConnection *bus, GCancellable *cancellable)
{
  g_autoptr (GVariant) reply = g_dbus_connection_call_sync (
      bus, HP_PORTAL_NAME, HP_PORTAL_PATH, "org.freedesktop.host.portal.Registry", "Register",
      g_variant_new ("(sa{sv})", HP_APP_ID, NULL), NULL, G_DBUS_CALL_FLAGS_NONE, CALL_TIMEOUT_MS, cancellable, NULL);

  return reply != NULL;
}

int
hp_portal_open_socket (GDBusConnection *bus, const char *interface, const char *method, const char *session,
                       GCancellable *cancellable, GError **error)
{
  g_autoptr (GUnixFDList) descriptors = NULL;
  g_autoptr (GVariant) reply = g_dbus_connection_call_with_unix_fd_list_sync (
      bus, HP_PORTAL_NAME, HP_PORTAL_PATH, interface, method, g_variant_new ("(oa{sv})", session, NULL),
      G_VARIANT_TYPE ("(h)"), G_DBUS_CALL_FLAGS_NONE, CALL_TIMEOUT_MS, NULL, &descriptors, cancellable, error);
  gint32 index;

  if (reply == NULL)
    return -1;

  g_variant_get (reply, "(h)", &index);
  return g_unix_fd_list_get (descriptors, index, error);
}

char *
hp_portal_predict_path (GDBusConnection *bus, const char *kind, const char *token)
{
  g_autofree char *sender = g_strdup (g_dbus_connection_get_unique_name (bus) + 1);

  return g_strdup_printf (HP_PORTAL_PATH "/%s/%s/%s", kind, g_strdelimit (sender, ".", '_'), token);
}

static gboolean
is_open (const Answer *answer)
{
  return answer->results == NULL && answer->error == NULL;
}

static void
owner_changed_cb (GDBusConnection *bus, const char *sender, const char *path, const char *interface, const char *signal,
                  GVariant *parameters, gpointer data)
{
  Answer *answer = data;

  /* Before the reply, it is our call that has started the service. */
  if (answer->replied && is_open (answer))
    g_set_error_literal (&answer->error, G_IO_ERROR, G_IO_ERROR_CLOSED, HP_PORTAL_NAME);
}

static void
reply_cb (GObject *bus, GAsyncResult *result, gpointer data)
{
  Answer *answer = data;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, is_open (answer) ? &answer->error : NULL);

  answer->replied = TRUE;
}

static void
response_cb (GDBusConnection *bus, const char *sender, const char *path, const char *interface, const char *signal,
             GVariant *parameters, gpointer data)
{
  Answer *answer = data;

  if (is_open (answer) && g_variant_is_of_type (parameters, G_VARIANT_TYPE ("(ua{sv})")))
    g_variant_get (parameters, "(u@a{sv})", &answer->code, &answer->results);
}

static gboolean
wake_cb (gpointer data)
{
  return G_SOURCE_CONTINUE;
}

static void
await_answer (const HpPortalRequest *request, GMainContext *context, Answer *answer, GCancellable *cancellable)
{
  gint64 deadline = g_get_monotonic_time () + request->patience;
  g_autoptr (GSource) timer = g_timeout_source_new (POLL_INTERVAL_MS);

  g_source_set_callback (timer, wake_cb, NULL, NULL);
  g_source_attach (timer, context);
  while (is_open (answer))
    {
      gint64 now = g_get_monotonic_time ();

      if (now >= deadline)
        g_set_error_literal (&answer->error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT, request->method);
      else if (now < request->cancel_after || !g_cancellable_set_error_if_cancelled (cancellable, &answer->error))
        g_main_context_iteration (context, TRUE);
    }
  g_source_destroy (timer);
}

static GVariant *
build_arguments (const HpPortalRequest *request, GVariantDict *options)
{
  GVariantBuilder arguments = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_TUPLE);

  if (request->session != NULL)
    g_variant_builder_add (&arguments, "o", request->session);
  if (request->subject != NULL)
    g_variant_builder_add_value (&arguments, request->subject);
  if (request->parent != NULL)
    g_variant_builder_add (&arguments, "s", request->parent);
  g_variant_builder_add_value (&arguments, g_variant_dict_end (options));
  return g_variant_builder_end (&arguments);
}

GVariant *
hp_portal_request (GDBusConnection *bus, const HpPortalRequest *request, GVariantDict *options,
                   HpPortalResponse *response, GCancellable *cancellable, GError **error)
{
  static int serial;
  g_autofree char *token = g_strdup_printf ("request%d", g_atomic_int_add (&serial, 1));
  g_autofree char *path = hp_portal_predict_path (bus, "request", token);
  g_autoptr (GMainContext) context = g_main_context_new ();
  g_autoptr (GCancellable) abandon = g_cancellable_new ();
  Answer answer = { 0 };

  g_variant_dict_insert (options, "handle_token", "s", token);
  g_main_context_push_thread_default (context);

  guint subscription = g_dbus_connection_signal_subscribe (bus, HP_PORTAL_NAME, REQUEST_INTERFACE, "Response", path,
                                                           NULL, G_DBUS_SIGNAL_FLAGS_NONE, response_cb, &answer, NULL);
  guint watch =
      g_dbus_connection_signal_subscribe (bus, "org.freedesktop.DBus", "org.freedesktop.DBus", "NameOwnerChanged", NULL,
                                          HP_PORTAL_NAME, G_DBUS_SIGNAL_FLAGS_NONE, owner_changed_cb, &answer, NULL);

  g_dbus_connection_call (bus, HP_PORTAL_NAME, HP_PORTAL_PATH, request->interface, request->method,
                          build_arguments (request, options), NULL, G_DBUS_CALL_FLAGS_NONE, CALL_TIMEOUT_MS, abandon,
                          reply_cb, &answer);
  await_answer (request, context, &answer, cancellable);

  g_cancellable_cancel (abandon);
  g_dbus_connection_signal_unsubscribe (bus, subscription);
  g_dbus_connection_signal_unsubscribe (bus, watch);
  while (g_main_context_iteration (context, !answer.replied) || !answer.replied)
    continue;
  g_main_context_pop_thread_default (context);

  if (answer.results == NULL)
    {
      g_dbus_connection_call (bus, HP_PORTAL_NAME, path, REQUEST_INTERFACE, "Close", NULL, NULL,
                              G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, NULL, NULL);
      g_propagate_error (error, answer.error);
    }
  *response = MIN (answer.code, HP_RESPONSE_FAILED);
  return answer.results;
}
