#pragma once

#include "hp-session.h"

#include <pango/pango.h>

/* Draws the live document over the real game, while Show on Game is on and there is a search, a solution or a hint.
 * If the desktop cannot show that, the session gets an error, once. */
#define HP_TYPE_GAME_OVERLAY (hp_game_overlay_get_type ())
G_DECLARE_FINAL_TYPE (HpGameOverlay, hp_game_overlay, HP, GAME_OVERLAY, GObject)

HpGameOverlay *hp_game_overlay_new (HpSession *session, GSettings *settings, PangoContext *text);
