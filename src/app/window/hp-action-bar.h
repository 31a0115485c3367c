#pragma once

#include "hp-session.h"

#include <adwaita.h>

/* Detect, Solve, Solve & Click or Stop, Hint and Auto-Play. */
#define HP_TYPE_ACTION_BAR (hp_action_bar_get_type ())
G_DECLARE_FINAL_TYPE (HpActionBar, hp_action_bar, HP, ACTION_BAR, AdwBin)

void hp_action_bar_bind (HpActionBar *self, HpSession *session, GSettings *settings);
