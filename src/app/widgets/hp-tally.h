#pragma once

#include <gtk/gtk.h>

/* The games won so far, their mean time, and a plot of the latest. It stays hidden until there is one. */
#define HP_TYPE_TALLY (hp_tally_get_type ())
G_DECLARE_FINAL_TYPE (HpTally, hp_tally, HP, TALLY, GtkBox)

void hp_tally_add_win (HpTally *self, double seconds);
/* The next win begins a new count. */
void hp_tally_start_over (HpTally *self);
