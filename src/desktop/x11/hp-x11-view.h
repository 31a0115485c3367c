#pragma once

#include "hp-x11-connection.h"

#define HP_TYPE_X11_VIEW (hp_x11_view_get_type ())
G_DECLARE_FINAL_TYPE (HpX11View, hp_x11_view, HP, X11_VIEW, HpView)

/* Opens a connection of its own, so that each thread has one. */
HpView *hp_x11_view_new (Window window, GError **error);
