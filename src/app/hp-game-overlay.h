#pragma once

#include "hp-session.h"

#include <pango/pango.h>

/* Draws the live document over the real game, while there is a hint or Show on Game is on. */
#define HP_TYPE_GAME_OVERLAY (hp_game_overlay_get_type ())
G_DECLARE_FINAL_TYPE (HpGameOverlay, hp_game_overlay, HP, GAME_OVERLAY, GObject)

HpGameOverlay *hp_game_overlay_new (HpSession *session, GSettings *settings, PangoContext *text);
