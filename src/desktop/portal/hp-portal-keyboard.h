#pragma once

#include "hp-portal-session.h"

/* Presses and releases a key, and never leaves one down.
 * @by_position: sends a letter as the key that has it on a US keyboard. Programs take that for the letter's shortcut
 *   under a layout that lacks the letter, where the desktop drops the keysym. */
gboolean hp_portal_keyboard_send (HpPortalSession *session, guint keysym, gboolean control, gboolean by_position,
                                  GError **error);
/* Sends Alt with a small letter, by position. */
gboolean hp_portal_keyboard_send_mnemonic (HpPortalSession *session, char letter, GError **error);
