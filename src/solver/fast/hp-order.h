#pragma once

#include "search/hp-state.h"

/* One stretch during which a slot is marked. */
typedef struct
{
  float activity; /* when it began, unscaled */
  guint first_conflict;
  guint n_involved;
} HpInterval;

/* Which slot to guess next: the one that takes part in the greatest share of the conflicts while it is marked. An open
 * slot's activity fades with each conflict. */
typedef struct
{
  float *activity; /* times @scale, whose growth does the fading */
  float scale;
  HpInterval *intervals;
  int n_begun; /* how much of the trail has its intervals */
  guint n_conflicts;

  HpSlot *heap;    /* from 1 */
  guint16 *places; /* in the heap, or 0 */
  int size;
} HpOrder;

/* Starts with the open slots of @state. */
void hp_order_init (HpOrder *self, const HpState *state);
void hp_order_clear (HpOrder *self);

/* Takes back the slots of the trail from @start on, before the state does. */
void hp_order_put_back (HpOrder *self, const HpState *state, int start);
/* Returns: the most active open slot, or 0. */
int hp_order_take (HpOrder *self, const HpState *state);
/* Counts a conflict in which @slots took part. */
void hp_order_count_conflict (HpOrder *self, const HpState *state, const HpSlot *slots, int count);
