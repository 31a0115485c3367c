#pragma once

#include "hp-portal-frames.h"

/* A key that the desktop reports whichever window has the focus. It is taken from all other programs for as long as
 * this lives. */
typedef struct _HpPortalStopKey HpPortalStopKey;

/* The first time that may show a dialog, which is waited for, since it would cover the game. The answer is stored.
 * @frames: (nullable): counts the presses, and must outlive the key
 * Returns: (transfer full): the key, or NULL with @error set. */
HpPortalStopKey *hp_portal_stop_key_new (HpPortalFrames *frames, GCancellable *cancellable, GError **error);
void hp_portal_stop_key_free (HpPortalStopKey *self);

/* Returns: (transfer none): the key as people write it. */
const char *hp_portal_stop_key_get_name (HpPortalStopKey *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpPortalStopKey, hp_portal_stop_key_free)
