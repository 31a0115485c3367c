#pragma once

#include "hp-replay.h"

#include <adwaita.h>

/* The steps of a replay. It follows the cursor, and picking a step moves the cursor there. */
#define HP_TYPE_STEP_LIST (hp_step_list_get_type ())
G_DECLARE_FINAL_TYPE (HpStepList, hp_step_list, HP, STEP_LIST, AdwBin)

/* Call it once. */
void hp_step_list_bind (HpStepList *self, HpReplay *replay);
