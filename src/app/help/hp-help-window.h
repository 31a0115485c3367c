#pragma once

#include <adwaita.h>

/* The rules, a legend of the marks, and the techniques. */
#define HP_TYPE_HELP_WINDOW (hp_help_window_get_type ())
G_DECLARE_FINAL_TYPE (HpHelpWindow, hp_help_window, HP, HELP_WINDOW, AdwPreferencesWindow)

/* Opens @parent's Help, or raises it. @technique: the id of one to turn to; anything else turns to the start. */
void hp_show_help (GtkWindow *parent, const char *technique);
