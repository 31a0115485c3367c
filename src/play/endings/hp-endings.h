#pragma once

#include "hp-ending.h"

extern const HpEnding hp_dialog_ending;
extern const HpEnding hp_screen_dialog_ending;
extern const HpEnding hp_flash_ending;
extern const HpEnding hp_screen_flash_ending;

/* @target: a known game */
static inline const HpEnding *
hp_choose_ending (const HpTarget *target)
{
  if (target->game->win_sign == HP_WIN_DIALOG)
    return hp_target_is_window (target) ? &hp_dialog_ending : &hp_screen_dialog_ending;
  return hp_target_is_window (target) ? &hp_flash_ending : &hp_screen_flash_ending;
}
