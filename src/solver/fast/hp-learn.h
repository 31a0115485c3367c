#pragma once

#include "search/hp-state.h"

/* Derives a clause from a dead end. All of its literals are then false. */
typedef struct
{
  HpClause *clause; /* (nullable): until the first is learnt */
  int level;        /* the lowest on which the clause forces its first literal */
  HpSlot *involved; /* the slots that led to the conflict */
  int n_involved;

  guint8 *visits;
  guint8 *has_level;
} HpLearner;

void hp_learner_clear (HpLearner *self);

/* Learns from the conflict in @state, which must be above level 0. */
void hp_learn_from_conflict (HpLearner *self, HpState *state);
/* Forbids the guesses that stand in @state, of which there must be some. */
void hp_learn_from_guesses (HpLearner *self, HpState *state);
