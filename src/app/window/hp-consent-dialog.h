#pragma once

#include "hp-session.h"

#include <gtk/gtk.h>

/* Asks before the board shown, which is no known game's, is clicked, and then plays it. For a loop it also lets the
 * person point out the button for the next board. */
void hp_ask_and_play (GtkWindow *parent, HpSession *session, const HpPlayOptions *options);
