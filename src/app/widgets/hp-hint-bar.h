#pragma once

#include "hp-staged-hint.h"

#include <gtk/gtk.h>

/* Steps through a hint's chain, and links to its technique in Help. */
#define HP_TYPE_HINT_BAR (hp_hint_bar_get_type ())
G_DECLARE_FINAL_TYPE (HpHintBar, hp_hint_bar, HP, HINT_BAR, GtkBox)

/* @staged: must have been found. */
void hp_hint_bar_show (HpHintBar *self, HpStagedHint *staged);
