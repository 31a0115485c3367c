#pragma once

#include "hp-playback.h"
#include "hp-position.h"
#include "hp-solver.h"

typedef enum
{
  HP_SEARCH_RUNNING,
  HP_SEARCH_SOLVED,
  HP_SEARCH_UNSOLVABLE,
  HP_SEARCH_TIMED_OUT,
  HP_SEARCH_FAILED,
  /* The player's: */
  HP_SEARCH_CLICKING,
  HP_SEARCH_WON,
  HP_SEARCH_FILLED, /* in a game whose win is unknown */
  HP_SEARCH_NOT_WON,
} HpSearchState;

/* One run of one solver on one position, which ends when this object does. It emits "changed". */
#define HP_TYPE_SEARCH (hp_search_get_type ())
G_DECLARE_FINAL_TYPE (HpSearch, hp_search, HP, SEARCH, GObject)

/* Starts at once. @animate: whether its playback then plays. */
HpSearch *hp_search_new (const HpPosition *position, const HpSolver *solver, gboolean animate);

HpSearchState hp_search_get_state (HpSearch *self);
/* How long it has been running, or how long it or the game took. */
double hp_search_get_microseconds (HpSearch *self);

/* All of these lend what they return, and may return NULL. */
const HpSolver *hp_search_get_solver (HpSearch *self);
const HpSolution *hp_search_get_solution (HpSearch *self);
HpPlayback *hp_search_get_playback (HpSearch *self);
const GArray *hp_search_get_suspects (HpSearch *self); /* of int */
const GError *hp_search_get_error (HpSearch *self);
const char *hp_search_get_log (HpSearch *self);
/* For each cell of a wrong answer, whether it breaks a rule. The playback leads to that answer. */
const guint8 *hp_search_get_breaches (HpSearch *self);

/* For a search that the player has made, and is clicking. @log: (nullable) */
HpSearch *hp_search_new_for_play (HpPlayback *playback, const char *log);
/* For one of the player's that ended with @error, from hp_solve(). */
HpSearch *hp_search_new_failed (const GError *error);
/* @cell: the one that the pointer is bound for, or -1. */
void hp_search_set_aim (HpSearch *self, int cell);
int hp_search_get_aim (HpSearch *self);
void hp_search_end_play (HpSearch *self, HpSearchState outcome, double seconds);
