#include "hp-portal-stop-key.h"

#include <glib/gi18n.h>

#include "hp-portal-bus.h"
#include "hp-portal-state.h"

#define SESSION_TOKEN "keys"
#define DECLINED "stop-key-declined"
/* The key is taken from all other programs while the screen is shared, so it cannot be Escape alone. */
#define PREFERRED_KEY "CTRL+SHIFT+Escape"

static gboolean
create_session (GDBusConnection *bus, GCancellable *cancellable)
{
  const HpPortalRequest request = { HP_GLOBAL_SHORTCUTS, "CreateSession", .patience = HP_PORTAL_PATIENCE };
  GVariantDict options = G_VARIANT_DICT_INIT (NULL);
  HpPortalResponse response;

  g_variant_dict_insert (&options, "session_handle_token", "s", SESSION_TOKEN);

  g_autoptr (GVariant) results = hp_portal_request (bus, &request, &options, &response, cancellable, NULL);

  return results != NULL && response == HP_RESPONSE_GRANTED;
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
  return *trigger != '\0' ? g_strdup (trigger) : NULL;
}

char *
hp_portal_bind_stop_key (GDBusConnection *bus, GCancellable *cancellable)
{
  g_autofree char *declined = hp_portal_state_load (DECLINED);

  if (declined != NULL || !create_session (bus, cancellable))
    return NULL;

  g_autofree char *session = hp_portal_predict_path (bus, "session", SESSION_TOKEN);
  const HpPortalRequest request = {
    HP_GLOBAL_SHORTCUTS,
    "BindShortcuts",
    .session = session,
    .subject = g_variant_new_parsed ("[('stop', {'description': <%s>, 'preferred_trigger': <%s>})]", _ ("Stop playing"),
                                     PREFERRED_KEY),
    .parent = "",
    .patience = HP_PORTAL_PATIENCE,
  };
  GVariantDict options = G_VARIANT_DICT_INIT (NULL);
  HpPortalResponse response;
  g_autoptr (GVariant) results = hp_portal_request (bus, &request, &options, &response, cancellable, NULL);
  /* GNOME 48.0 leaves the response undefined when it succeeds, so only the results count. */
  char *trigger = results != NULL ? dup_trigger (results) : NULL;

  if (trigger == NULL && !g_cancellable_is_cancelled (cancellable))
    hp_portal_state_save (DECLINED, "");
  return trigger;
}
