#pragma once

#include "hp-play-controller.h"

#include <gtk/gtk.h>

/* The games won so far, their mean time, and a plot of the latest. It stays hidden until there is one. */
#define HP_TYPE_TALLY (hp_tally_get_type ())
G_DECLARE_FINAL_TYPE (HpTally, hp_tally, HP, TALLY, GtkBox)

/* Each loop begins a new count. */
void hp_tally_bind (HpTally *self, HpPlayController *controller);
