#pragma once

#include "controls/hp-controls.h"

/* Presses the button that the options name or point out, once it is certain where that is.
 * Returns: FALSE with HP_PLAY_ERROR_NO_GAME if it never is. */
gboolean hp_next_button_press (const HpControls *controls, GError **error);
