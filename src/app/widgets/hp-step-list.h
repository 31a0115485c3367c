#pragma once

#include "hp-playback.h"

#include <adwaita.h>

/* The steps of a search. It follows the cursor, and picking a step moves the cursor there. */
#define HP_TYPE_STEP_LIST (hp_step_list_get_type ())
G_DECLARE_FINAL_TYPE (HpStepList, hp_step_list, HP, STEP_LIST, AdwBin)

/* @playback: (nullable) */
void hp_step_list_set_playback (HpStepList *self, HpPlayback *playback);
