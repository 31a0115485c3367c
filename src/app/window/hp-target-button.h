#pragma once

#include "hp-session.h"

#include <adwaita.h>

/* Choose a Window. */
#define HP_TYPE_TARGET_BUTTON (hp_target_button_get_type ())
G_DECLARE_FINAL_TYPE (HpTargetButton, hp_target_button, HP, TARGET_BUTTON, AdwBin)

/* Adds "choose-window" and "pick" to @actions. */
void hp_target_button_bind (HpTargetButton *self, HpSession *session, GActionMap *actions);
