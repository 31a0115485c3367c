#pragma once

#include "../hp-overlay.h"

#define HP_TYPE_X11_OVERLAY (hp_x11_overlay_get_type ())
G_DECLARE_FINAL_TYPE (HpX11Overlay, hp_x11_overlay, HP, X11_OVERLAY, HpOverlay)

/* @game: the window to follow; or 0 for none, and then hp_x11_overlay_choose_monitor() must come before a picture */
HpOverlay *hp_x11_overlay_new (guint64 game, GError **error);

/* Makes a Wayland desktop's own units, counted from the corner of @monitor, the overlay's. Xwayland may count in a
 * multiple of them.
 * Returns: FALSE unless exactly one of the X server's monitors fits. */
gboolean hp_x11_overlay_choose_monitor (HpX11Overlay *self, const cairo_rectangle_int_t *monitor);
