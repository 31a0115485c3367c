#pragma once

#include "hp-portal-consent.h"

typedef enum
{
  HP_KEY_SYMBOL,
  HP_KEY_CODE,
} HpKeyKind;

/* One of the two ways in which a RemoteDesktop session takes input. The calls mean what those of HpPortalSession do,
 * and fail with errors for hp_portal_explain_error(). */
typedef struct _HpPortalInput HpPortalInput;

struct _HpPortalInput
{
  gboolean (*move_to) (HpPortalInput *self, double x, double y, GError **error);
  gboolean (*move_by) (HpPortalInput *self, double dx, double dy, GError **error);
  gboolean (*set_button) (HpPortalInput *self, guint button, gboolean down, GError **error);
  gboolean (*set_key) (HpPortalInput *self, HpKeyKind kind, guint key, gboolean down, GError **error);
  gboolean (*press_at) (HpPortalInput *self, double x, double y, guint button, GError **error);
  void (*free) (HpPortalInput *self);
};

#define HP_PORTAL_INPUT_TIMEOUT_MS 5000

/* A D-Bus call for each event. @bus and @consent must outlive it.
 * Returns: (transfer full) */
HpPortalInput *hp_portal_notify_new (GDBusConnection *bus, const HpPortalConsent *consent);

/* A socket to the compositor, in builds with libei. Once it is open, the portal refuses the calls above.
 * @context: must run in another thread, and have stopped before the input is freed
 * Returns: (transfer full) (nullable): NULL if the desktop does not offer it. */
HpPortalInput *hp_portal_ei_new (GDBusConnection *bus, const HpPortalConsent *consent, GMainContext *context,
                                 GCancellable *cancellable);
