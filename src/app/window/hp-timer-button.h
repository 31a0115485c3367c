#pragma once

#include "hp-session.h"

#include <adwaita.h>

/* The time spent on a board that is played by hand. Pressing it pauses. */
#define HP_TYPE_TIMER_BUTTON (hp_timer_button_get_type ())
G_DECLARE_FINAL_TYPE (HpTimerButton, hp_timer_button, HP, TIMER_BUTTON, AdwBin)

void hp_timer_button_bind (HpTimerButton *self, HpSession *session, GSettings *settings);
