#pragma once

#include "hp-player.h"
#include "hp-watcher.h"

typedef enum
{
  HP_PLAY_STATE_OFF,
  HP_PLAY_STATE_STARTING, /* the game is being looked for */
  HP_PLAY_STATE_PLAYING,
  HP_PLAY_STATE_WAITING, /* for an obstacle to pass */
  HP_PLAY_STATE_PAUSED,  /* the person has the mouse */
  /* Play is over, though not by the person's word. They may be reaching for Stop, and the reach itself ends play, so
   * for a moment the controls still mean "stop". */
  HP_PLAY_STATE_JUST_ENDED,
} HpPlayState;

/* Runs the player on the watcher's target, and shows its plan on the document that it belongs to.
 *
 * It emits "changed" when its state or looping does, "game-won" (seconds, whether the game itself declared it), and
 * "ended" (GError) when play ends early for another reason than hp_play_controller_stop(). */
#define HP_TYPE_PLAY_CONTROLLER (hp_play_controller_get_type ())
G_DECLARE_FINAL_TYPE (HpPlayController, hp_play_controller, HP, PLAY_CONTROLLER, GObject)

HpPlayController *hp_play_controller_new (HpWatcher *watcher);

/* Finds a game first if the watcher has no target. It adds the corrections to @options itself. */
void hp_play_controller_start (HpPlayController *self, const HpPlayOptions *options);
/* Also ends HP_PLAY_STATE_JUST_ENDED. */
void hp_play_controller_stop (HpPlayController *self);
/* A control that starts and stops play has been pressed. If that meant "stop", or repeats a press that did, play stops.
 * Returns: whether it meant "start". */
gboolean hp_play_controller_press (HpPlayController *self);
/* The pointer is moving near the controls, so HP_PLAY_STATE_JUST_ENDED lasts a while longer. */
void hp_play_controller_prolong (HpPlayController *self);

HpPlayState hp_play_controller_get_state (HpPlayController *self);
/* Whether the mouse is ours or about to be. */
gboolean hp_play_controller_is_running (HpPlayController *self);
/* Whether it was started for one game after another, and is not off. */
gboolean hp_play_controller_is_looping (HpPlayController *self);
/* Returns: (transfer none): a sentence, in HP_PLAY_STATE_WAITING. */
const char *hp_play_controller_get_obstacle (HpPlayController *self);
