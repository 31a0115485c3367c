/* From a program without the focus, which we are while playing, the Orca of GTK 4.8's time speaks only an object with
 * the role "notification" that appears. That GTK has neither the role nor the event, so we serve such objects
 * ourselves, under a root that is not listed among the applications. */

#include "hp-atspi-notification.h"

#include <gio/gio.h>

#define ROOT_PATH "/org/a11y/atspi/accessible/root"
#define NULL_PATH "/org/a11y/atspi/null"

/* Each text has an object of its own, which stays a while, since a busy screen reader asks for it late. */
#define N_KEPT 16

/* AT-SPI's numbers. */
#define ROLE_APPLICATION 75
#define ROLE_NOTIFICATION 101
#define STATES_ON_SHOW (1U << 25 | 1U << 30)

static const char interface_xml[] = "<node><interface name='org.a11y.atspi.Accessible'>"
                                    "<property name='Name' type='s' access='read'/>"
                                    "<property name='Description' type='s' access='read'/>"
                                    "<property name='Parent' type='(so)' access='read'/>"
                                    "<property name='ChildCount' type='i' access='read'/>"
                                    "<method name='GetRole'><arg type='u' direction='out'/></method>"
                                    "<method name='GetState'><arg type='au' direction='out'/></method>"
                                    "<method name='GetInterfaces'><arg type='as' direction='out'/></method>"
                                    "<method name='GetAttributes'><arg type='a{ss}' direction='out'/></method>"
                                    "<method name='GetRelationSet'><arg type='a(ua(so))' direction='out'/></method>"
                                    "</interface></node>";

static void
call_cb (GDBusConnection *bus, const char *sender, const char *path, const char *interface, const char *method,
         GVariant *parameters, GDBusMethodInvocation *invocation, gpointer data)
{
  const char *type = g_dbus_method_invocation_get_method_info (invocation)->out_args[0]->signature;
  GVariant *value;

  if (g_str_equal (method, "GetRole"))
    value = g_variant_new_uint32 (g_str_equal (path, ROOT_PATH) ? ROLE_APPLICATION : ROLE_NOTIFICATION);
  else if (g_str_equal (method, "GetState"))
    value = g_variant_new_parsed ("[%u, 0]", STATES_ON_SHOW);
  else
    value = g_variant_new_array (g_variant_type_element (G_VARIANT_TYPE (type)), NULL, 0);
  g_dbus_method_invocation_return_value (invocation, g_variant_new_tuple (&value, 1));
}

static GVariant *
get_property_cb (GDBusConnection *bus, const char *sender, const char *path, const char *interface, const char *name,
                 GError **error, gpointer data)
{
  gboolean is_root = g_str_equal (path, ROOT_PATH);

  if (g_str_equal (name, "Name"))
    return g_variant_new_string (data);
  if (g_str_equal (name, "Parent"))
    return g_variant_new ("(so)", g_dbus_connection_get_unique_name (bus), is_root ? NULL_PATH : ROOT_PATH);
  return g_str_equal (name, "ChildCount") ? g_variant_new_int32 (0) : g_variant_new_string ("");
}

/* GTK has started the bus already, if it is wanted. */
static char *
find_address (void)
{
  char *address = g_strdup (g_getenv ("AT_SPI_BUS_ADDRESS"));
  g_autoptr (GDBusConnection) session = address == NULL ? g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL) : NULL;

  if (session == NULL)
    return address;

  g_autoptr (GVariant) reply =
      g_dbus_connection_call_sync (session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", NULL,
                                   G_VARIANT_TYPE ("(s)"), G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, NULL);
  if (reply != NULL)
    g_variant_get (reply, "(s)", &address);
  return address;
}

/* Returns: its registration. */
static guint
serve (GDBusConnection *bus, const char *path, const char *name)
{
  static const GDBusInterfaceVTable vtable = { call_cb, get_property_cb };
  g_autoptr (GDBusNodeInfo) node = g_dbus_node_info_new_for_xml (interface_xml, NULL);

  return g_dbus_connection_register_object (bus, path, node->interfaces[0], &vtable, g_strdup (name), g_free, NULL);
}

static gpointer
open_bus (gpointer data)
{
  GDBusConnectionFlags flags =
      G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION;
  g_autofree char *address = find_address ();
  GDBusConnection *bus = address ? g_dbus_connection_new_for_address_sync (address, flags, NULL, NULL, NULL) : NULL;

  if (bus != NULL)
    serve (bus, ROOT_PATH, HP_APP_ID);
  return bus;
}

void
hp_atspi_notify (const char *text)
{
  static GOnce once = G_ONCE_INIT;
  static guint registrations[N_KEPT];
  static guint serial;
  GDBusConnection *bus = g_once (&once, open_bus, NULL);

  if (bus == NULL)
    return;

  g_autofree char *path = g_strdup_printf ("/org/a11y/atspi/accessible/%u", ++serial);
  guint *registration = &registrations[serial % N_KEPT];

  if (*registration != 0)
    g_dbus_connection_unregister_object (bus, *registration);
  *registration = serve (bus, path, text);
  g_dbus_connection_emit_signal (bus, NULL, path, "org.a11y.atspi.Event.Object", "StateChanged",
                                 g_variant_new ("(siiva{sv})", "showing", TRUE, 0, g_variant_new_string (""), NULL),
                                 NULL);
}
