#pragma once

#include <glib.h>

/* Small private files in the user's state folder, for what the desktop was asked before. */

#define HP_REMOTE_DESKTOP_TOKEN "remote-desktop-token"
#define HP_SCREEN_CAST_TOKEN "screen-cast-token"

/* Returns: (transfer full) (nullable): the text stored under @name. */
char *hp_portal_state_load (const char *name);
/* A failure only means that the person is asked again. */
void hp_portal_state_save (const char *name, const char *text);
