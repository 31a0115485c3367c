#pragma once

#include "hp-ending.h"
#include "hp-play-event.h"
#include "hp-play-options.h"

/* One game, from bringing up its board to its result. */
typedef struct _HpRound HpRound;

/* Starts its clock. All that is passed must outlive it. */
HpRound *hp_round_new (const HpControls *controls, const HpEnding *ending, const HpPlayOptions *options,
                       HpPlayFunc func, gpointer user_data);
void hp_round_free (HpRound *self);

/* Replaces a board that has been won. */
gboolean hp_round_start_next (HpRound *self, GError **error);

/* Leaves the game alone until its animations have ended. It counts as part of starting the next game. */
gboolean hp_round_rest (HpRound *self, GError **error);

/* Returns: whether the game was seen to be won or, in a dry run, was planned. If the person stepped in, it may be
 * called again to carry on. */
gboolean hp_round_play (HpRound *self, GError **error);

/* After a pause, takes up a win that the game still shows over its board. Returns: HP_SEEN if there was one. */
HpOutcome hp_round_resume (HpRound *self, GError **error);

/* Takes a pause off its clock. */
void hp_round_leave_out (HpRound *self, gint64 microseconds);

/* Emits HP_PLAY_FINISHED, unless no board was ever read. */
void hp_round_report (HpRound *self, HpResult result);
