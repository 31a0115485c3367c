#pragma once

#include <gtk/gtk.h>

/* Has a screen reader speak @text, even while another program has the focus. What comes within a moment is spoken
 * together, and each text once. @widget: any in the window. */
void hp_announce (GtkWidget *widget, const char *text);
