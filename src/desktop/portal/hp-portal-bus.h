#pragma once

#include <gio/gio.h>

#define HP_PORTAL_NAME "org.freedesktop.portal.Desktop"
#define HP_PORTAL_PATH "/org/freedesktop/portal/desktop"
#define HP_SCREEN_CAST "org.freedesktop.portal.ScreenCast"
#define HP_REMOTE_DESKTOP "org.freedesktop.portal.RemoteDesktop"

/* Bits of ScreenCast's cursor modes. */
#define HP_CURSOR_HIDDEN 1u
#define HP_CURSOR_METADATA 4u

/* What the desktop offers. A version of 0 means that the portal is missing. */
typedef struct
{
  guint screen_cast_version;
  guint remote_desktop_version;
  guint cursor_modes;
} HpPortalOffer;

/* Whether the portal that a session would use hands out restore tokens. */
gboolean hp_portal_offer_remembers_consent (const HpPortalOffer *offer);

/* Starts the portal service if need be. The connection is private, so closing it ends whatever was asked through it.
 * Returns: (transfer full): the connection, or NULL with @error set. */
GDBusConnection *hp_portal_connect (HpPortalOffer *offer, GCancellable *cancellable, GError **error);
void hp_portal_disconnect (GDBusConnection *bus);

/* Returns: (transfer full): the path of the "request" or "session" object that the portal makes for @token. */
char *hp_portal_predict_path (GDBusConnection *bus, const char *kind, const char *token);

/* Calls a method that answers through a Request object, and waits for as long as the person takes.
 * @session: (nullable): the first argument
 * @parent: (nullable): the next argument
 * @options: the last argument, which is cleared
 * Returns: (transfer full): the results as a{sv}, or NULL with @error set. */
GVariant *hp_portal_request (GDBusConnection *bus, const char *interface, const char *method, const char *session,
                             const char *parent, GVariantDict *options, GCancellable *cancellable, GError **error);

/* Turns an error of D-Bus into one for people. Cancellation passes unchanged.
 * @cause: (transfer full) */
void hp_portal_propagate_error (GError **error, GError *cause);

/* Translated sentences that are needed in several places. */
const char *hp_portal_describe_no_screen_cast (void);
const char *hp_portal_describe_no_remote_desktop (void);
const char *hp_portal_describe_loss (void);
const char *hp_portal_suggest_packages (void);
