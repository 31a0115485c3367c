#pragma once

#include <adwaita.h>

#define HP_TYPE_WINDOW (hp_window_get_type ())
G_DECLARE_FINAL_TYPE (HpWindow, hp_window, HP, WINDOW, AdwApplicationWindow)

HpWindow *hp_window_new (GtkApplication *application);
void hp_window_open (HpWindow *self, GFile **files, guint n_files);
/* Closes without asking, once saving has been tried. */
void hp_window_terminate (HpWindow *self);
