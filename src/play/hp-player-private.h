#pragma once

#include "hp-board-tracker.h"
#include "hp-player.h"

#define MILLISECONDS(count) ((count) *G_TIME_SPAN_MILLISECOND)

/* How often something that should work is tried before play ends. */
#define HP_MAX_ATTEMPTS 4

/* What became of something that was waited for. */
typedef enum
{
  HP_FAILED, /* with an error that ends play */
  HP_MISSED, /* it did not happen, or the board is another one now; look again */
  HP_SEEN,
} HpOutcome;

/* One game, from its first reading to its result. */
typedef struct
{
  guint board; /* as the tracker counts them */
  HpReading *reading;
  HpSolution *solution;
  HpPlan *plan;
  guint8 *marks;           /* what the clicks so far should have left */
  cairo_surface_t *before; /* the frame before the winning click, once that has been sent */
} HpRound;

typedef struct
{
  const HpPlayOptions *options;
  const HpGameProfile *game;
  HpReader *reader;
  HpBoardTracker *tracker;
  gboolean knows_windows;
  HpPlayFunc func;
  gpointer user_data;
  GCancellable *cancellable;

  HpRound round;
  gint64 round_start;
  HpStageTimes times;

  gint64 held_since; /* 0 while nothing is in the way */
  gboolean hold_reported;
  gboolean has_raised;
} HpPlayer;

/* hp-player.c: waiting */

void hp_player_emit (HpPlayer *self, HpPlayEvent event);
gboolean hp_player_sleep (HpPlayer *self, gint64 microseconds, GError **error);
/* Captures, waiting for a window that is out of sight. */
gboolean hp_player_capture (HpPlayer *self, GError **error);
/* Waits a little for an obstacle to pass, and looks again. Fails with @reason once it has lasted too long. */
gboolean hp_player_hold (HpPlayer *self, const char *reason, GError **error);
void hp_player_end_hold (HpPlayer *self);
/* Holds if @problem (transfer full) is one that may pass; else fails with it. */
gboolean hp_player_hold_or_fail (HpPlayer *self, GError *problem, GError **error);
/* Returns: (transfer full) (nullable): the tracker's reading with the person's corrections. */
HpReading *hp_player_dup_reading (HpPlayer *self);

/* Reads the tracker's new frame if it needs to. Returns: HP_MISSED to go on waiting. */
typedef HpOutcome (*HpWatchFunc) (HpPlayer *self, GError **error);
/* Shows @func each frame until it is content, or the game has had its time to react. A stalled game is waited for. */
HpOutcome hp_player_await (HpPlayer *self, HpWatchFunc func, GError **error);

/* A clock that stands still while the tracker captures and reads, which are stages of their own. */
gint64 hp_player_get_stage_clock (HpPlayer *self);

/* hp-player-hand.c: the pointer */

gboolean hp_player_travel (HpPlayer *self, int x, int y, GError **error);
/* Clicks the round's board at a position counted in cells, if the newest frame still shows that board. */
HpOutcome hp_player_press (HpPlayer *self, double row, double col, GError **error);

/* hp-player-round.c: one game */

gboolean hp_player_play_round (HpPlayer *self, GError **error);
void hp_round_clear (HpRound *round);

/* hp-player-ending.c: the win and the next game */

HpOutcome hp_player_await_win (HpPlayer *self, GError **error);
/* Whether the game shows a win that our click brought, and that nobody has reported. */
gboolean hp_player_sees_win_dialog (HpPlayer *self);
gboolean hp_player_start_next_game (HpPlayer *self, GError **error);
