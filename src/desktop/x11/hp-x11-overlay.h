#pragma once

#include "hp-overlay.h"
#include "hp-x11-connection.h"

#define HP_TYPE_X11_OVERLAY (hp_x11_overlay_get_type ())
G_DECLARE_FINAL_TYPE (HpX11Overlay, hp_x11_overlay, HP, X11_OVERLAY, HpOverlay)

HpOverlay *hp_x11_overlay_new (Window game, GError **error);
