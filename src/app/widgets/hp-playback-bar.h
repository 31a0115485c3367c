#pragma once

#include "hp-playback.h"

#include <gtk/gtk.h>

/* The bar that plays, steps and scrubs a search. It gives its window the "playback" actions. */
#define HP_TYPE_PLAYBACK_BAR (hp_playback_bar_get_type ())
G_DECLARE_FINAL_TYPE (HpPlaybackBar, hp_playback_bar, HP, PLAYBACK_BAR, GtkBox)

void hp_playback_bar_bind (HpPlaybackBar *self, GSettings *settings);
/* @playback: (nullable) */
void hp_playback_bar_set_playback (HpPlaybackBar *self, HpPlayback *playback);
