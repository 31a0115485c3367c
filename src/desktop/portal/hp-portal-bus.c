#include "hp-portal-bus.h"

#include <glib/gi18n.h>

#include "../hp-view.h"

enum
{
  RESPONSE_GRANTED,
  RESPONSE_REFUSED,
};

typedef struct
{
  gboolean over;
  guint32 code;
  GVariant *results;
} Response;

const char *
hp_portal_describe_no_screen_cast (void)
{
  return _ ("This desktop has no ScreenCast portal, so the screen cannot be seen.");
}

const char *
hp_portal_describe_no_remote_desktop (void)
{
  return _ ("This desktop has no RemoteDesktop portal, so boards can be read and solved but not clicked.");
}

const char *
hp_portal_describe_loss (void)
{
  return _ ("The desktop’s portal service has stopped. Try again, or log in anew.");
}

const char *
hp_portal_suggest_packages (void)
{
  return _ ("Install xdg-desktop-portal, PipeWire and your desktop’s own portal, such as xdg-desktop-portal-gnome or "
            "xdg-desktop-portal-kde, and log in anew. An X11 session needs none of them.");
}

void
hp_portal_propagate_error (GError **error, GError *cause)
{
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      g_propagate_error (error, cause);
      return;
    }

  g_dbus_error_strip_remote_error (cause);
  g_set_error (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_UNUSABLE, _ ("The desktop’s portal service failed: %s"),
               cause->message);
  g_error_free (cause);
}

gboolean
hp_portal_offer_remembers_consent (const HpPortalOffer *offer)
{
  return offer->remote_desktop_version > 0 ? offer->remote_desktop_version >= 2 : offer->screen_cast_version >= 4;
}

/* Returns: the property, or 0 if its interface is missing. */
static guint
get_number (GDBusConnection *bus, const char *interface, const char *property, GCancellable *cancellable)
{
  g_autoptr (GVariant) value = NULL;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_sync (bus, HP_PORTAL_NAME, HP_PORTAL_PATH, "org.freedesktop.DBus.Properties", "Get",
                                   g_variant_new ("(ss)", interface, property), G_VARIANT_TYPE ("(v)"),
                                   G_DBUS_CALL_FLAGS_NONE, -1, cancellable, NULL);

  if (reply == NULL)
    return 0;

  g_variant_get (reply, "(v)", &value);
  return g_variant_is_of_type (value, G_VARIANT_TYPE_UINT32) ? g_variant_get_uint32 (value) : 0;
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

static gboolean
portal_answers (GDBusConnection *bus, GCancellable *cancellable)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_sync (bus, HP_PORTAL_NAME, HP_PORTAL_PATH, "org.freedesktop.DBus.Peer", "Ping", NULL, NULL,
                                   G_DBUS_CALL_FLAGS_NONE, -1, cancellable, NULL);

  return reply != NULL;
}

GDBusConnection *
hp_portal_connect (HpPortalOffer *offer, GCancellable *cancellable, GError **error)
{
  GDBusConnection *bus = connect_to_bus (cancellable);
  const char *problem = NULL;

  if (bus == NULL)
    problem = _ ("There is no D-Bus session bus, so the desktop’s portals cannot be reached.");
  else if (!portal_answers (bus, cancellable))
    problem = _ ("The desktop’s portal service is missing or does not answer.");
  else
    *offer = (HpPortalOffer){
      .screen_cast_version = get_number (bus, HP_SCREEN_CAST, "version", cancellable),
      .remote_desktop_version = get_number (bus, HP_REMOTE_DESKTOP, "version", cancellable),
      .cursor_modes = get_number (bus, HP_SCREEN_CAST, "AvailableCursorModes", cancellable),
    };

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

static void
response_cb (GDBusConnection *bus, const char *sender, const char *path, const char *interface, const char *signal,
             GVariant *parameters, gpointer data)
{
  Response *response = data;

  if (!response->over && g_variant_is_of_type (parameters, G_VARIANT_TYPE ("(ua{sv})")))
    g_variant_get (parameters, "(u@a{sv})", &response->code, &response->results);
  response->over = TRUE;
}

static void
vanished_cb (GDBusConnection *bus, const char *name, gpointer data)
{
  Response *response = data;

  response->over = TRUE;
}

static gboolean
cancelled_cb (GCancellable *cancellable, gpointer data)
{
  Response *response = data;

  response->over = TRUE;
  return G_SOURCE_REMOVE;
}

char *
hp_portal_predict_path (GDBusConnection *bus, const char *kind, const char *token)
{
  g_autofree char *sender = g_strdup (g_dbus_connection_get_unique_name (bus) + 1);

  return g_strdup_printf (HP_PORTAL_PATH "/%s/%s/%s", kind, g_strdelimit (sender, ".", '_'), token);
}

static gboolean
call_and_await (GDBusConnection *bus, const char *interface, const char *method, GVariant *arguments,
                Response *response, GCancellable *cancellable, GError **error)
{
  g_autoptr (GMainContext) context = g_main_context_new ();
  g_autoptr (GSource) cancellation = g_cancellable_source_new (cancellable);
  g_autofree char *path = hp_portal_predict_path (bus, "request", method);

  g_source_set_callback (cancellation, G_SOURCE_FUNC (cancelled_cb), response, NULL);
  g_source_attach (cancellation, context);
  g_main_context_push_thread_default (context);

  guint watch = g_bus_watch_name_on_connection (bus, HP_PORTAL_NAME, G_BUS_NAME_WATCHER_FLAGS_NONE, NULL, vanished_cb,
                                                response, NULL);
  guint subscription =
      g_dbus_connection_signal_subscribe (bus, HP_PORTAL_NAME, "org.freedesktop.portal.Request", "Response", path, NULL,
                                          G_DBUS_SIGNAL_FLAGS_NONE, response_cb, response, NULL);
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_sync (bus, HP_PORTAL_NAME, HP_PORTAL_PATH, interface, method, arguments, NULL,
                                   G_DBUS_CALL_FLAGS_NONE, -1, cancellable, error);

  while (reply != NULL && !response->over)
    g_main_context_iteration (context, TRUE);

  g_dbus_connection_signal_unsubscribe (bus, subscription);
  g_bus_unwatch_name (watch);
  g_source_destroy (cancellation);
  while (g_main_context_iteration (context, FALSE))
    continue;
  g_main_context_pop_thread_default (context);

  return reply != NULL && !g_cancellable_set_error_if_cancelled (cancellable, error);
}

GVariant *
hp_portal_request (GDBusConnection *bus, const char *interface, const char *method, const char *session,
                   const char *parent, GVariantDict *options, GCancellable *cancellable, GError **error)
{
  GVariantBuilder arguments = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_TUPLE);
  Response response = { 0 };
  GError *cause = NULL;

  /* A connection calls each method once, so the name is a unique token. */
  g_variant_dict_insert (options, "handle_token", "s", method);
  if (session != NULL)
    g_variant_builder_add (&arguments, "o", session);
  if (parent != NULL)
    g_variant_builder_add (&arguments, "s", parent);
  g_variant_builder_add_value (&arguments, g_variant_dict_end (options));

  if (!call_and_await (bus, interface, method, g_variant_builder_end (&arguments), &response, cancellable, &cause))
    hp_portal_propagate_error (error, cause);
  else if (response.results == NULL)
    g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_UNUSABLE, hp_portal_describe_loss ());
  else if (response.code == RESPONSE_GRANTED)
    return response.results;
  else if (response.code == RESPONSE_REFUSED)
    g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_REFUSED,
                         _ ("Permission to see the screen was refused. Try again, and choose “Share” when the desktop "
                            "asks."));
  else
    g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_UNUSABLE,
                         _ ("The desktop did not share the screen: its dialog was closed, or sharing could not start. "
                            "Try again, and check that PipeWire is running."));

  g_clear_pointer (&response.results, g_variant_unref);
  return NULL;
}
