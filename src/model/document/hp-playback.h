#pragma once

#include "hp-trace.h"

#include <gio/gio.h>

/* One search and a cursor over its steps. It is a list of HpStepItem.
 *
 * "position": N shows step N, counted from 1, and 0 the bare board. The end, one past the last step, shows the outcome.
 * "playing": whether the position moves by itself.
 * "speed": steps a second, or 0 to fit the whole search into a few seconds. */
#define HP_TYPE_PLAYBACK (hp_playback_get_type ())
G_DECLARE_FINAL_TYPE (HpPlayback, hp_playback, HP, PLAYBACK, GObject)

/* Starts at the end. @trace, @painted: (nullable) */
HpPlayback *hp_playback_new (int rows, int cols, HpTrace *trace, const guint8 *painted);

/* Returns: (transfer none) (nullable) */
const HpTrace *hp_playback_get_trace (HpPlayback *self);
/* Returns: (transfer none) (nullable): the solution. */
const guint8 *hp_playback_get_painted (HpPlayback *self);

int hp_playback_get_position (HpPlayback *self);
int hp_playback_get_end (HpPlayback *self);
/* Returns: the index of the step shown, or -1. */
int hp_playback_get_step (HpPlayback *self);
/* Pauses. */
void hp_playback_seek (HpPlayback *self, int position);

/* Starts over if it is at the end. @seconds: how long the whole search should take; 0 to follow "speed". */
void hp_playback_play (HpPlayback *self, double seconds);
gboolean hp_playback_is_playing (HpPlayback *self);
