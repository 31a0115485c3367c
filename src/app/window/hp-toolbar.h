#pragma once

#include <adwaita.h>

/* Play by Hand with its controls, New Puzzle, and how the board is shown. */
#define HP_TYPE_TOOLBAR (hp_toolbar_get_type ())
G_DECLARE_FINAL_TYPE (HpToolbar, hp_toolbar, HP, TOOLBAR, AdwBin)

void hp_toolbar_bind (HpToolbar *self, GSettings *settings);
