#pragma once

#include "hp-reading.h"
#include "hp-trace.h"

#include <gio/gio.h>

/* A solution, and a cursor over the steps that led to it. As a list model it has a placeholder for each step.
 * It emits "changed" when anything about it does. */
#define HP_TYPE_REPLAY (hp_replay_get_type ())
G_DECLARE_FINAL_TYPE (HpReplay, hp_replay, HP, REPLAY, GObject)

/* Puts the cursor at the end.
 * @reading: (nullable): the board that was solved; NULL empties the replay.
 * @trace, @painted: (nullable) */
void hp_replay_set (HpReplay *self, const HpReading *reading, HpTrace *trace, const guint8 *painted);

/* Returns: (transfer none) (nullable) */
const HpReading *hp_replay_get_reading (HpReplay *self);
/* Returns: (transfer none) (nullable) */
const HpTrace *hp_replay_get_trace (HpReplay *self);

/* Position N shows step N, counted from 1, and 0 the bare board. The last position, one past the last step, shows the
 * outcome. */
int hp_replay_get_position (HpReplay *self);
int hp_replay_get_end (HpReplay *self);
/* Returns: the index of the step on show, or -1. */
int hp_replay_get_step (HpReplay *self);
/* Pauses. */
void hp_replay_seek (HpReplay *self, int position);

/* @steps_a_second: 0 to fit the whole trace into @seconds. */
void hp_replay_set_pace (HpReplay *self, double steps_a_second, double seconds);
/* Starts over if it is at the end. */
void hp_replay_play (HpReplay *self);
gboolean hp_replay_is_playing (HpReplay *self);

/* Adds HpNote flags for the position to @notes. */
void hp_replay_add_notes (HpReplay *self, guint8 *notes);
