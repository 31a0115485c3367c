#pragma once

#include "hp-sheet.h"

/* Which slot to guess next: the one most active in recent clashes. */
typedef struct
{
  float *activity;
  float bump;
  HpSlot *heap;    /* from 1 */
  guint16 *places; /* in the heap, or 0 */
  int size;
} HpOrder;

/* Starts with the open slots of @sheet. */
void hp_order_init (HpOrder *self, const HpSheet *sheet);
void hp_order_clear (HpOrder *self);

void hp_order_put_back (HpOrder *self, int slot);
/* Returns: the most active open slot, or 0. */
int hp_order_take (HpOrder *self, const HpSheet *sheet);
/* Makes @slots more active, and all that came before count for less. */
void hp_order_bump (HpOrder *self, const HpSheet *sheet, const HpSlot *slots, int count);
