#pragma once

#include "hp-graphics.h"

/* Loads the module if need be. If it cannot, the process ends with HP_EXIT_UNUSABLE. Main thread only. */
const HpGraphics *hp_cli_get_graphics (void);
/* Returns: NULL if nothing has needed it so far. */
const HpGraphics *hp_cli_peek_graphics (void);
