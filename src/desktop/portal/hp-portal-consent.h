#pragma once

#include <cairo.h>

#include "hp-portal-bus.h"

/* What the person has allowed. It lasts until the connection is closed. */
typedef struct
{
  char *handle;          /* the portal's session */
  gboolean offers_input; /* else there is no RemoteDesktop portal, and the screen can only be watched */
  gboolean has_input;
  guint32 node;                  /* PipeWire's */
  char *mapping_id;              /* (nullable): names the screen to libei */
  cairo_rectangle_int_t monitor; /* in the desktop's own units; empty if the portal does not tell */
} HpPortalConsent;

/* Restores an earlier consent, or blocks while the person is asked.
 * @self: (out caller-allocates): zeroed before, and to be cleared even on failure */
gboolean hp_portal_consent_ask (HpPortalConsent *self, GDBusConnection *bus, const HpPortalOffer *offer,
                                GCancellable *cancellable, GError **error);
void hp_portal_consent_clear (HpPortalConsent *self);
