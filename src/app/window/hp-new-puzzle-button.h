#pragma once

#include <adwaita.h>

/* New Puzzle, with the size and the difficulty in its popover. */
#define HP_TYPE_NEW_PUZZLE_BUTTON (hp_new_puzzle_button_get_type ())
G_DECLARE_FINAL_TYPE (HpNewPuzzleButton, hp_new_puzzle_button, HP, NEW_PUZZLE_BUTTON, AdwBin)

void hp_new_puzzle_button_bind (HpNewPuzzleButton *self, GSettings *settings);
