#pragma once

#include <gtk/gtk.h>

/* Puts two children side by side where they fit, and else the second below the first. The first gets the spare room.
 * It stands in for AdwBreakpoint, which libadwaita 1.2 lacks. */
#define HP_TYPE_FOLD (hp_fold_get_type ())
G_DECLARE_FINAL_TYPE (HpFold, hp_fold, HP, FOLD, GtkWidget)
