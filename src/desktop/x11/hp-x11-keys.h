#pragma once

#include "hp-x11-connection.h"

/* Sends a key to @window alone, whichever has the focus. If no layout has @keysym, a spare key is given it.
 * @borrowed: (inout): that key, or 0. The window looks it up only later, so give it back once the key has worked. */
gboolean hp_x11_keys_send (HpX11Connection *connection, Window window, guint keysym, gboolean control,
                           KeyCode *borrowed, GError **error);
void hp_x11_keys_give_back (HpX11Connection *connection, KeyCode *borrowed);
