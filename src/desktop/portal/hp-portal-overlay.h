#pragma once

#include "hp-portal-session.h"

/* An overlay on the shared screen. Wayland lets no window place itself, so it is an X11 one, shown through Xwayland. */
#define HP_TYPE_PORTAL_OVERLAY (hp_portal_overlay_get_type ())
G_DECLARE_FINAL_TYPE (HpPortalOverlay, hp_portal_overlay, HP, PORTAL_OVERLAY, HpOverlay)

HpOverlay *hp_portal_overlay_new (HpPortalSession *session, GError **error);
