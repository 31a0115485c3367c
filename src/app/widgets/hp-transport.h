#pragma once

#include "hp-replay.h"

#include <gtk/gtk.h>

/* The bar that plays, steps and scrubs a replay. Its buttons call the "replay" actions. */
#define HP_TYPE_TRANSPORT (hp_transport_get_type ())
G_DECLARE_FINAL_TYPE (HpTransport, hp_transport, HP, TRANSPORT, GtkBox)

/* Call it once. Returns: (transfer none): the "replay" actions, for the window to offer. */
GActionGroup *hp_transport_bind (HpTransport *self, HpReplay *replay);
