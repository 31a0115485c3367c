#pragma once

#include "hp-portal-eraser.h"
#include "hp-portal-input.h"

/* The person's consent to see one screen and, if they allow it, to work the pointer and the keyboard. Counted by
 * reference, and threads may share it. */
typedef struct _HpPortalSession HpPortalSession;

/* Blocks until the person has consented and the first frame has come. Needs no main loop.
 * Returns: (transfer full): the session, or NULL with @error set. */
HpPortalSession *hp_portal_session_open (GCancellable *cancellable, GError **error);
HpPortalSession *hp_portal_session_ref (HpPortalSession *self);
void hp_portal_session_unref (HpPortalSession *self);

/* These three lend what they return. */
HpPortalFrames *hp_portal_session_get_frames (HpPortalSession *self);
HpPortalEraser *hp_portal_session_get_eraser (HpPortalSession *self);
/* Where the screen lies in the desktop's own units; empty if the portal does not tell. */
const cairo_rectangle_int_t *hp_portal_session_get_monitor (HpPortalSession *self);

gboolean hp_portal_session_offers_stop_key (HpPortalSession *self);
gboolean hp_portal_session_check_input (HpPortalSession *self, GError **error);

/* These reach the desktop in the order in which they are made. */
gboolean hp_portal_session_move_to (HpPortalSession *self, double x, double y, GError **error);
gboolean hp_portal_session_move_by (HpPortalSession *self, double dx, double dy, GError **error);
gboolean hp_portal_session_set_button (HpPortalSession *self, guint button, gboolean down, GError **error);
gboolean hp_portal_session_set_key (HpPortalSession *self, HpKeyKind kind, guint key, gboolean down, GError **error);
/* Moves and presses as nearly at once as the desktop allows. The press may come first, so the pointer must have been
 * sent there already. */
gboolean hp_portal_session_press_at (HpPortalSession *self, double x, double y, guint button, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpPortalSession, hp_portal_session_unref)
