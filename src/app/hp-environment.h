#pragma once

#include <gio/gio.h>

/* Sets the variables that our own GTK needs. Call it before any thread starts. */
void hp_environment_init (void);

/* Starts a program with the environment that we were given, since those variables are not meant for it. */
gboolean hp_environment_launch (GAppInfo *program, GError **error);
