#pragma once

#include <gtk/gtk.h>

/* Each dialog is made in one place, since newer libraries have other classes for all of them. */

/* Asks before something that cannot be undone. @confirmed: is called with @parent. */
void hp_confirm (GtkWindow *parent, const char *heading, const char *body, const char *label, GCallback confirmed);

void hp_show_about (GtkWindow *parent);
void hp_show_preferences (GtkWindow *parent, GSettings *settings);

typedef void (*HpChosenFunc) (GtkWindow *parent, GFile *file, gpointer user_data);

/* Asks for a picture or puzzle to open, or for a folder. @func is called only if one is chosen. */
void hp_choose_file (GtkWindow *parent, GtkFileChooserAction action, const char *title, const char *accept_label,
                     HpChosenFunc func);
/* Asks for a name to save under. @user_data: (transfer full) */
void hp_choose_new_file (GtkWindow *parent, const char *title, const char *name, HpChosenFunc func, gpointer user_data,
                         GDestroyNotify free_user_data);
