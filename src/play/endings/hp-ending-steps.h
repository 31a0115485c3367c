#pragma once

#include "hp-ending.h"

/* What endings are made of. */

/* Whether the frame that was read last shows the board that was clicked, and its paint obeys the rules. */
gboolean hp_ending_sees_solved_board (const HpLastClick *last);

/* At smooth speed, leaves the person a moment to see the win. */
gboolean hp_ending_pause_after_win (const HpControls *controls, GError **error);

typedef gboolean (*HpAskFunc) (const HpControls *controls, GError **error);
/* An HpAskFunc. It closes the game's dialog first, under which the key is dead. */
gboolean hp_ending_send_new_game_key (const HpControls *controls, GError **error);

/* For input that reaches the game alone, so that @ask can be late, and be repeated. */
gboolean hp_ending_deal_in_window (const HpControls *controls, HpAskFunc ask, GError **error);
/* For keys that go to the focus. One is sent at once. If the layout lacks it, one other way is tried, but only
 * while the board is in sight, since by then the focus may be anywhere. */
gboolean hp_ending_deal_by_focus (const HpControls *controls, GError **error);
