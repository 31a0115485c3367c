#pragma once

#include "controls/hp-marker.h"
#include "hp-ending.h"
#include "hp-ledger.h"

typedef enum
{
  HP_KEEPING_UNTRIED,
  HP_KEEPING_NEEDED,  /* paint alone has brought no sign of a win */
  HP_KEEPING_USELESS, /* there is no keep mark to be had */
} HpKeeping;

/* A game that is in no table of ours, such as a web page's. It lasts for one run of the player. */
typedef struct
{
  HpMarker marker;
  HpHabits habits;
  HpLedger ledger;
  HpKeeping keeping;
  cairo_region_t *restless; /* see hp-win-sign.h */
  int n_unanswered;         /* presses, while none has had an answer */
  gboolean has_opened_menu;
  HpBoardTracker *tracker;
} HpUnknownGame;

/* Guides @tracker for as long as it lives. */
HpUnknownGame *hp_unknown_game_new (HpBoardTracker *tracker, const HpPlayOptions *options);
void hp_unknown_game_free (HpUnknownGame *self);

const HpEnding *hp_unknown_game_choose_ending (const HpPlayOptions *options);

static inline HpUnknownGame *
hp_controls_get_unknown_game (const HpControls *controls)
{
  return (HpUnknownGame *) controls->marker;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpUnknownGame, hp_unknown_game_free)
