#pragma once

#include "hp-game-profile.h"

#include <gio/gio.h>

/* Returns: (transfer full) (nullable): what starts @game, if it is installed: its desktop entry, which is all that a
 * Flatpak or a Snap has, or else its program. */
GAppInfo *hp_find_installed_game (const HpGameProfile *game);
