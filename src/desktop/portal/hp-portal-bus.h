#pragma once

#include <gio/gio.h>

#define HP_PORTAL_NAME "org.freedesktop.portal.Desktop"
#define HP_PORTAL_PATH "/org/freedesktop/portal/desktop"
#define HP_SCREEN_CAST "org.freedesktop.portal.ScreenCast"
#define HP_REMOTE_DESKTOP "org.freedesktop.portal.RemoteDesktop"
#define HP_GLOBAL_SHORTCUTS "org.freedesktop.portal.GlobalShortcuts"

/* Bits of the portals' options. */
#define HP_CURSOR_HIDDEN 1u
#define HP_CURSOR_METADATA 4u
#define HP_SOURCE_MONITOR 1u
#define HP_KEYBOARD_AND_POINTER 3u

/* For whatever needs no person. */
#define HP_PORTAL_PATIENCE (30 * G_TIME_SPAN_SECOND)

/* What the desktop offers. A version of 0 means that the portal is missing, or that nothing stands behind it. */
typedef struct
{
  guint screen_cast_version;
  guint remote_desktop_version;
  guint global_shortcuts_version;
  guint cursor_modes;
} HpPortalOffer;

/* Whether the portal that a session would use hands out restore tokens. */
gboolean hp_portal_offer_remembers_consent (const HpPortalOffer *offer);

/* Starts the portal service if need be. The connection is private, so closing it ends whatever was asked through it.
 * Returns: (transfer full): the connection, or NULL with @error set. */
GDBusConnection *hp_portal_connect (HpPortalOffer *offer, GCancellable *cancellable, GError **error);
void hp_portal_disconnect (GDBusConnection *bus);

/* Gives the portal our application id, before any request. That takes an installed desktop entry.
 * Returns: whether it was accepted. */
gboolean hp_portal_register (GDBusConnection *bus, GCancellable *cancellable);

/* Calls a @method that takes a @session and gives a descriptor.
 * Returns: (transfer full): the descriptor, or -1 with @error set. */
int hp_portal_open_socket (GDBusConnection *bus, const char *interface, const char *method, const char *session,
                           GCancellable *cancellable, GError **error);

/* Returns: (transfer full): the path of the "request" or "session" object that the portal makes for @token. */
char *hp_portal_predict_path (GDBusConnection *bus, const char *kind, const char *token);

typedef enum
{
  HP_RESPONSE_GRANTED,
  HP_RESPONSE_REFUSED,
  HP_RESPONSE_FAILED,
} HpPortalResponse;

/* A method that answers through a Request object. */
typedef struct
{
  const char *interface, *method;
  /* Its arguments before the options, in this order. Each may be NULL. */
  const char *session;
  GVariant *subject;
  const char *parent;

  gint64 patience;     /* microseconds */
  gint64 cancel_after; /* until this monotonic time, a cancelled request is still waited for */
} HpPortalRequest;

/* A request that is given up is closed, which takes its dialog down.
 * @options: is cleared
 * @error: one of D-Bus, G_IO_ERROR_TIMED_OUT, G_IO_ERROR_CANCELLED, or G_IO_ERROR_CLOSED if the portal has gone
 * Returns: (transfer full): the results as a{sv} whatever the @response, or NULL if none came. */
GVariant *hp_portal_request (GDBusConnection *bus, const HpPortalRequest *request, GVariantDict *options,
                             HpPortalResponse *response, GCancellable *cancellable, GError **error);
