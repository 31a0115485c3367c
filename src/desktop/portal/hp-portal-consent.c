#include "hp-portal-consent.h"

#include <glib/gi18n.h>

#include "../hp-view.h"
#include "hp-portal-faults.h"
#include "hp-portal-state.h"

#define PERSIST_UNTIL_REVOKED 2u
#define RESTART_DELAY (500 * G_TIME_SPAN_MILLISECOND)
#define RESTORE_TIME (2 * G_TIME_SPAN_SECOND)
#define PERSON_PATIENCE (5 * G_TIME_SPAN_MINUTE)

typedef struct
{
  HpPortalConsent *consent;
  GDBusConnection *bus;
  HpPortalOffer offer;
  GCancellable *cancellable;
  gboolean is_registered;
  gint64 cancel_after;
} Asking;

static gboolean
offers_input (const Asking *self)
{
  return self->offer.remote_desktop_version > 0;
}

static const char *
get_interface (const Asking *self)
{
  return offers_input (self) ? HP_REMOTE_DESKTOP : HP_SCREEN_CAST;
}

static const char *
get_token_name (const Asking *self)
{
  return offers_input (self) ? HP_REMOTE_DESKTOP_TOKEN : HP_SCREEN_CAST_TOKEN;
}

/* A token is stored as one line. A second has our id, if the portal had been given that.
 * @is_anonymous: (out) (optional)
 * Returns: (transfer full) (nullable) */
static char *
load_token (const Asking *self, gboolean *is_anonymous)
{
  g_autofree char *text = hp_portal_state_load (get_token_name (self));
  g_auto (GStrv) lines = g_strsplit (text != NULL ? text : "", "\n", -1);
  gboolean found = lines[0] != NULL && *lines[0] != '\0';

  if (is_anonymous != NULL)
    *is_anonymous = found && g_strcmp0 (lines[1], HP_APP_ID) != 0;
  return found ? g_strdup (lines[0]) : NULL;
}

static void
save_token (const Asking *self, const char *token)
{
  g_autofree char *text = g_strjoin ("\n", token, self->is_registered ? HP_APP_ID : NULL, NULL);

  hp_portal_state_save (get_token_name (self), text);
}

/* A token opens only for the id that it was granted to, even if that was none. */
static void
give_id (Asking *self)
{
  gboolean is_anonymous;
  g_autofree char *token = load_token (self, &is_anonymous);

  self->is_registered = !is_anonymous && hp_portal_register (self->bus, self->cancellable);
}

static void
explain_response (const Asking *self, HpPortalResponse response, GError **error)
{
  HpPortalFault fault;

  if (response == HP_RESPONSE_REFUSED)
    g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_REFUSED,
                         _ ("Permission to see the screen was refused. Try again, and agree when the desktop asks."));
  else if (hp_portal_find_fault (self->bus, &fault))
    g_set_error (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_UNUSABLE, "%s %s", fault.finding, fault.remedy);
  else
    g_set_error (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_UNUSABLE, "%s %s",
                 _ ("The desktop did not share the screen: its dialog was closed, or its portal could not capture it."),
                 hp_portal_suggest_log ());
}

/* @error: as of hp_portal_request(), or HP_DESKTOP_ERROR if the answer is no
 * Returns: (transfer full): the results, if the answer is yes. */
static GVariant *
ask (const Asking *self, HpPortalRequest request, GVariantDict *options, GError **error)
{
  HpPortalResponse response;

  request.session = self->consent->handle;
  request.cancel_after = self->cancel_after;

  g_autoptr (GVariant) results = hp_portal_request (self->bus, &request, options, &response, self->cancellable, error);

  if (results == NULL || response == HP_RESPONSE_GRANTED)
    return g_steal_pointer (&results);
  explain_response (self, response, error);
  return NULL;
}

static gboolean
try_to_create (Asking *self, const char *token, GError **error)
{
  GVariantDict options = G_VARIANT_DICT_INIT (NULL);

  g_variant_dict_insert (&options, "session_handle_token", "s", token);

  g_autoptr (GVariant) results =
      ask (self, (HpPortalRequest){ get_interface (self), "CreateSession", .patience = HP_PORTAL_PATIENCE }, &options,
           error);

  if (results != NULL)
    self->consent->handle = hp_portal_predict_path (self->bus, "session", token);
  return results != NULL;
}

/* Clears @error, unless trying again would only mean more waiting. */
static gboolean
forgive (GError **error)
{
  if (g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_CANCELLED)
      || g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT))
    return FALSE;
  g_clear_error (error);
  return TRUE;
}

/* @error: (not optional) */
static gboolean
create (Asking *self, GError **error)
{
  if (try_to_create (self, "screen", error))
    return TRUE;
  if (!forgive (error))
    return FALSE;

  /* GNOME 43's portal can die when sharing is stopped in mid-click, and then fails the request that restarts it. */
  g_usleep (RESTART_DELAY);
  if (try_to_create (self, "again", error))
    return TRUE;
  if (!offers_input (self) || !forgive (error))
    return FALSE;

  self->offer.remote_desktop_version = 0;
  return try_to_create (self, "watching", error);
}

/* Some desktops show their dialog at this step already.
 * @token: (nullable) */
static gboolean
select_types (const Asking *self, const char *interface, const char *token, GError **error)
{
  gboolean is_screen = g_str_equal (interface, HP_SCREEN_CAST);
  const HpPortalRequest request = { interface, is_screen ? "SelectSources" : "SelectDevices",
                                    .patience = is_screen ? PERSON_PATIENCE : HP_PORTAL_PATIENCE };
  GVariantDict options = G_VARIANT_DICT_INIT (NULL);
  /* The pointer must stay out of the picture, where it would hide digits. */
  guint32 cursor_mode =
      self->offer.cursor_modes & HP_CURSOR_METADATA ? HP_CURSOR_METADATA : self->offer.cursor_modes & HP_CURSOR_HIDDEN;

  g_variant_dict_insert (&options, "types", "u", is_screen ? HP_SOURCE_MONITOR : HP_KEYBOARD_AND_POINTER);
  if (is_screen && cursor_mode != 0)
    g_variant_dict_insert (&options, "cursor_mode", "u", cursor_mode);
  if (g_str_equal (interface, get_interface (self)) && hp_portal_offer_remembers_consent (&self->offer))
    g_variant_dict_insert (&options, "persist_mode", "u", PERSIST_UNTIL_REVOKED);
  if (token != NULL)
    g_variant_dict_insert (&options, "restore_token", "s", token);

  g_autoptr (GVariant) results = ask (self, request, &options, error);

  return results != NULL;
}

/* @error: (not optional) */
static gboolean
select_with_token (Asking *self, GError **error)
{
  g_autofree char *token = hp_portal_offer_remembers_consent (&self->offer) ? load_token (self, NULL) : NULL;

  if (g_cancellable_set_error_if_cancelled (self->cancellable, error))
    return FALSE;
  /* The portal forgets a consent when it is shown the token, and stores it again only once sharing has started. */
  if (token != NULL)
    self->cancel_after = g_get_monotonic_time () + RESTORE_TIME;
  if (select_types (self, get_interface (self), token, error))
    return TRUE;

  /* A stale token is passed over, but a damaged one fails the call. */
  return token != NULL && g_dbus_error_is_remote_error (*error) && forgive (error)
         && select_types (self, get_interface (self), NULL, error);
}

static gboolean
start (const Asking *self, GError **error)
{
  HpPortalConsent *consent = self->consent;
  const HpPortalRequest request = { get_interface (self), "Start", .parent = "", .patience = PERSON_PATIENCE };
  GVariantDict options = G_VARIANT_DICT_INIT (NULL);
  g_autoptr (GVariant) results = ask (self, request, &options, error);
  g_autoptr (GVariant) streams = NULL;
  g_autoptr (GVariant) properties = NULL;
  guint32 devices = 0;
  const char *token;

  if (results == NULL)
    return FALSE;

  if (!g_variant_lookup (results, "streams", "@a(ua{sv})", &streams) || g_variant_n_children (streams) == 0)
    {
      g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_REFUSED,
                           _ ("No screen was shared. Try again, and pick the screen that shows the game."));
      return FALSE;
    }

  g_variant_get_child (streams, 0, "(u@a{sv})", &consent->node, &properties);
  g_variant_lookup (properties, "position", "(ii)", &consent->monitor.x, &consent->monitor.y);
  g_variant_lookup (properties, "size", "(ii)", &consent->monitor.width, &consent->monitor.height);
  g_variant_lookup (properties, "mapping_id", "s", &consent->mapping_id);
  g_variant_lookup (results, "devices", "u", &devices);
  consent->offers_input = offers_input (self);
  consent->has_input = (devices & HP_KEYBOARD_AND_POINTER) == HP_KEYBOARD_AND_POINTER;

  /* Restoring a screen that was shared without input would leave the person no way to allow it. */
  if (consent->has_input == consent->offers_input && g_variant_lookup (results, "restore_token", "&s", &token))
    save_token (self, token);
  return TRUE;
}

gboolean
hp_portal_consent_ask (HpPortalConsent *self, GDBusConnection *bus, const HpPortalOffer *offer,
                       GCancellable *cancellable, GError **error)
{
  Asking asking = { self, bus, *offer, cancellable };
  g_autoptr (GError) cause = NULL;

  give_id (&asking);
  if (create (&asking, &cause) && select_with_token (&asking, &cause)
      && (!offers_input (&asking) || select_types (&asking, HP_SCREEN_CAST, NULL, &cause)) && start (&asking, &cause))
    return TRUE;

  if (cause->domain == HP_DESKTOP_ERROR)
    g_propagate_error (error, g_steal_pointer (&cause));
  else
    hp_portal_explain_error (error, cause);
  return FALSE;
}

void
hp_portal_consent_clear (HpPortalConsent *self)
{
  g_clear_pointer (&self->handle, g_free);
  g_clear_pointer (&self->mapping_id, g_free);
}
