#pragma once

#include "hp-play-event.h"
#include "hp-play-options.h"
#include "hp-target.h"

/* Plays the game of @target. Blocks, and calls @func in the same thread.
 * Returns: whether every game asked for was won or filled. If not, @error says why: HP_PLAY_ERROR, HP_DESKTOP_ERROR,
 * HP_SOLVER_ERROR or G_IO_ERROR_CANCELLED. */
gboolean hp_play (HpDesktop *desktop, HpReader *reader, const HpTarget *target, const HpPlayOptions *options,
                  HpPlayFunc func, gpointer user_data, GCancellable *cancellable, GError **error);
