#include "hp-portal-stop-key.h"

#include <glib/gi18n.h>

#include "../hp-permissions.h"
#include "../hp-sandbox.h"
#include "hp-portal-bus.h"

#define SESSION_TOKEN "keys"
/* The key is taken from all other programs during play, so it cannot be Escape alone. */
#define PREFERRED_KEY "CTRL+SHIFT+Escape"
/* Mutter gives a key to its first taker, and GNOME's portal tells the second that it has it too. So our processes
 * take this name first. */
#define HOLDER_NAME HP_APP_ID ".StopKey"
#define NAME_IS_OURS 1
#define CALL_TIMEOUT_MS 2000

struct _HpPortalStopKey
{
  /* Not the screen's, whose permission may have been granted to a program with no name. */
  GDBusConnection *bus;
  char *session; /* (nullable) */
  guint filter;
  char *name;
};

static void
append_accelerator (const GMatchInfo *match, GString *text)
{
  static const struct
  {
    const char *pattern, *name;
  } modifiers[] = {
    { "<(control|ctrl|primary)>", NC_ ("keyboard key", "Ctrl") },
    { "<(alt|mod1)>", NC_ ("keyboard key", "Alt") },
    { "<shift>", NC_ ("keyboard key", "Shift") },
    { "<(super|mod4)>", NC_ ("keyboard key", "Super") },
    { "<hyper>", NC_ ("keyboard key", "Hyper") },
    { "<meta>", NC_ ("keyboard key", "Meta") },
  };
  g_autofree char *held = g_match_info_fetch (match, 1);
  g_autofree char *key = g_match_info_fetch (match, 2);

  if (text->len > 0)
    g_string_append (text, ", ");
  for (gsize i = 0; i < G_N_ELEMENTS (modifiers); i++)
    if (g_regex_match_simple (modifiers[i].pattern, held, G_REGEX_CASELESS, 0))
      g_string_append_printf (text, "%s+", g_dpgettext2 (NULL, "keyboard key", modifiers[i].name));
  key[0] = g_ascii_toupper (key[0]);
  g_string_append (text, g_strdelimit (key, "_", ' '));
}

/* GNOME describes a key in a sentence with GTK's notation, such as “Press <Shift><Control>Escape”. */
static char *
write_plainly (const char *description)
{
  g_autoptr (GRegex) accelerator = g_regex_new ("((?:<\\w+>)+)([A-Za-z0-9_]+)", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GString *text = g_string_new (NULL);

  for (g_regex_match (accelerator, description, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    append_accelerator (match, text);
  if (text->len == 0)
    g_string_append (text, description);
  return g_string_free (text, FALSE);
}

static gboolean
take_holder_name (GDBusConnection *bus, GCancellable *cancellable)
{
  g_autoptr (GVariant) reply = g_dbus_connection_call_sync (
      bus, "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus", "RequestName",
      g_variant_new ("(su)", HOLDER_NAME, G_BUS_NAME_OWNER_FLAGS_DO_NOT_QUEUE), G_VARIANT_TYPE ("(u)"),
      G_DBUS_CALL_FLAGS_NONE, CALL_TIMEOUT_MS, cancellable, NULL);
  guint32 result = 0;

  if (reply != NULL)
    g_variant_get (reply, "(u)", &result);
  return result == NAME_IS_OURS;
}

static gboolean
create_session (HpPortalStopKey *self, GCancellable *cancellable)
{
  const HpPortalRequest request = { HP_GLOBAL_SHORTCUTS, "CreateSession", .patience = HP_PORTAL_PATIENCE };
  GVariantDict options = G_VARIANT_DICT_INIT (NULL);
  HpPortalResponse response;

  g_variant_dict_insert (&options, "session_handle_token", "s", SESSION_TOKEN);

  g_autoptr (GVariant) results = hp_portal_request (self->bus, &request, &options, &response, cancellable, NULL);

  if (results != NULL && response == HP_RESPONSE_GRANTED)
    self->session = hp_portal_predict_path (self->bus, "session", SESSION_TOKEN);
  return self->session != NULL;
}

static char *
dup_trigger (GVariant *results)
{
  g_autoptr (GVariant) shortcuts = g_variant_lookup_value (results, "shortcuts", G_VARIANT_TYPE ("a(sa{sv})"));
  g_autoptr (GVariant) properties = NULL;
  const char *trigger = "";

  if (shortcuts == NULL || g_variant_n_children (shortcuts) == 0)
    return NULL;

  g_variant_get_child (shortcuts, 0, "(s@a{sv})", NULL, &properties);
  g_variant_lookup (properties, "trigger_description", "&s", &trigger);
  return *trigger != '\0' ? write_plainly (trigger) : NULL;
}

static HpPortalResponse
bind_key (HpPortalStopKey *self, GCancellable *cancellable)
{
  const HpPortalRequest request = {
    HP_GLOBAL_SHORTCUTS,
    "BindShortcuts",
    .session = self->session,
    .subject = g_variant_new_parsed ("[('stop', {'description': <%s>, 'preferred_trigger': <%s>})]", _ ("Stop playing"),
                                     PREFERRED_KEY),
    .parent = "",
    .patience = HP_PORTAL_PATIENCE,
  };
  GVariantDict options = G_VARIANT_DICT_INIT (NULL);
  HpPortalResponse response;
  g_autoptr (GVariant) results = hp_portal_request (self->bus, &request, &options, &response, cancellable, NULL);

  if (results == NULL)
    return HP_RESPONSE_FAILED;

  /* GNOME 48.0 leaves the response undefined when it succeeds, so the results come first. */
  self->name = dup_trigger (results);
  if (self->name != NULL)
    return HP_RESPONSE_GRANTED;
  return response == HP_RESPONSE_REFUSED ? HP_RESPONSE_REFUSED : HP_RESPONSE_FAILED;
}

/* A filter runs in GDBus's own thread, so no main loop is needed. */
static GDBusMessage *
message_cb (GDBusConnection *bus, GDBusMessage *message, gboolean is_incoming, gpointer frames)
{
  if (g_strcmp0 (g_dbus_message_get_interface (message), HP_GLOBAL_SHORTCUTS) == 0
      && g_strcmp0 (g_dbus_message_get_member (message), "Activated") == 0)
    hp_portal_frames_count_stop_key (frames);
  return message;
}

/* Returns: (nullable): why the key cannot be asked for. */
static const char *
find_obstacle (HpPortalStopKey *self, const HpPortalOffer *offer, GCancellable *cancellable)
{
  if (offer->global_shortcuts_version == 0)
    return _ ("This desktop offers no stop key.");
  if (!hp_is_sandboxed () && !hp_portal_register (self->bus, cancellable))
    return _ ("The desktop gives a stop key only to a program that is installed with its desktop entry.");
  if (!take_holder_name (self->bus, cancellable))
    return _ ("Another Hitori Pilot is playing, and has the stop key.");
  return NULL;
}

HpPortalStopKey *
hp_portal_stop_key_new (HpPortalFrames *frames, GCancellable *cancellable, GError **error)
{
  g_autoptr (HpPortalStopKey) self = g_new0 (HpPortalStopKey, 1);
  HpPortalOffer offer;

  self->bus = hp_portal_connect (&offer, cancellable, error);
  if (self->bus == NULL)
    return NULL;

  const char *obstacle = find_obstacle (self, &offer, cancellable);
  HpPortalResponse response =
      obstacle == NULL && create_session (self, cancellable) ? bind_key (self, cancellable) : HP_RESPONSE_FAILED;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (response != HP_RESPONSE_FAILED)
    hp_permissions_set_stop_key (response == HP_RESPONSE_GRANTED ? HP_STOP_KEY_GRANTED : HP_STOP_KEY_DECLINED);
  if (response != HP_RESPONSE_GRANTED)
    {
      g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_REFUSED,
                           obstacle != NULL ? obstacle : _ ("The desktop gave no stop key."));
      return NULL;
    }
  if (frames != NULL)
    self->filter = g_dbus_connection_add_filter (self->bus, message_cb, frames, NULL);
  return g_steal_pointer (&self);
}

void
hp_portal_stop_key_free (HpPortalStopKey *self)
{
  /* This is waited for, so that the key is free by the time that the name is. */
  g_autoptr (GVariant) reply = self->session != NULL ? g_dbus_connection_call_sync (
                                   self->bus, HP_PORTAL_NAME, self->session, "org.freedesktop.portal.Session", "Close",
                                   NULL, NULL, G_DBUS_CALL_FLAGS_NO_AUTO_START, CALL_TIMEOUT_MS, NULL, NULL)
                                                     : NULL;

  if (self->filter != 0)
    g_dbus_connection_remove_filter (self->bus, self->filter);
  g_clear_pointer (&self->bus, hp_portal_disconnect);
  g_free (self->session);
  g_free (self->name);
  g_free (self);
}

const char *
hp_portal_stop_key_get_name (HpPortalStopKey *self)
{
  return self->name;
}

char *
hp_permissions_ask_for_stop_key (GCancellable *cancellable, GError **error)
{
  g_autoptr (HpPortalStopKey) key = hp_portal_stop_key_new (NULL, cancellable, error);

  return key != NULL ? g_strdup (key->name) : NULL;
}
