#pragma once

#include "../hp-backend.h"

extern const HpBackend hp_x11_backend;

/* Whether DISPLAY belongs to a Wayland desktop. The server is asked only once. */
gboolean hp_x11_display_is_xwayland (void);
