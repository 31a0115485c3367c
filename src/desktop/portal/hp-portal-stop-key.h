#pragma once

#include <gio/gio.h>

/* Asks the desktop for a key that GlobalShortcuts' Activated signal reports whichever window has the focus. The first
 * time that may show a dialog, which is waited for, since it would cover the game. A refusal is remembered.
 * @bus: must be known to the portal by our application id
 * Returns: (transfer full) (nullable): the key in the desktop's words, or NULL if there is none. */
char *hp_portal_bind_stop_key (GDBusConnection *bus, GCancellable *cancellable);
