#pragma once

#include "hp-sheet.h"

/* One stretch during which a slot is marked. */
typedef struct
{
  float activity; /* when it began, unscaled */
  guint first_clash;
  guint n_involved;
} HpStint;

/* Which slot to guess next: the one that takes part in the greatest share of the clashes while it is marked. An open
 * slot's activity fades with each clash. */
typedef struct
{
  float *activity; /* times @scale, whose growth does the fading */
  float scale;
  HpStint *stints;
  int n_begun; /* how much of the trail has its stints */
  guint n_clashes;

  HpSlot *heap;    /* from 1 */
  guint16 *places; /* in the heap, or 0 */
  int size;
} HpOrder;

/* Starts with the open slots of @sheet. */
void hp_order_init (HpOrder *self, const HpSheet *sheet);
void hp_order_clear (HpOrder *self);

/* Takes back the slots of the trail from @start on, before the sheet does. */
void hp_order_put_back (HpOrder *self, const HpSheet *sheet, int start);
/* Returns: the most active open slot, or 0. */
int hp_order_take (HpOrder *self, const HpSheet *sheet);
/* Counts a clash in which @slots took part. */
void hp_order_count_clash (HpOrder *self, const HpSheet *sheet, const HpSlot *slots, int count);
