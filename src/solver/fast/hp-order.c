#include "hp-order.h"

#define DECAY 0.95F
#define MAX_BUMP 1e20F

static void
sift_up (HpOrder *self, int slot, int place)
{
  for (; place > 1 && self->activity[self->heap[place / 2]] < self->activity[slot]; place /= 2)
    {
      self->heap[place] = self->heap[place / 2];
      self->places[self->heap[place]] = place;
    }
  self->heap[place] = slot;
  self->places[slot] = place;
}

void
hp_order_put_back (HpOrder *self, int slot)
{
  if (self->places[slot] == 0)
    sift_up (self, slot, ++self->size);
}

void
hp_order_init (HpOrder *self, const HpSheet *sheet)
{
  guint n_slots = sheet->n_slots;

  *self = (HpOrder){ g_new0 (float, n_slots), 1, g_new0 (HpSlot, n_slots), g_new0 (guint16, n_slots) };
  for (int slot = hp_sheet_find_open (sheet, 0); slot != 0; slot = hp_sheet_find_open (sheet, slot + 1))
    hp_order_put_back (self, slot);
}

void
hp_order_clear (HpOrder *self)
{
  g_free (self->activity);
  g_free (self->heap);
  g_free (self->places);
}

/* Lets the hole sink to the bottom and fills it from the end, which takes fewer comparisons than sifting down. */
static int
pop (HpOrder *self)
{
  int top = self->heap[1];
  int last = self->heap[self->size--];
  int place = 1;

  for (int child = 2; child <= self->size; place = child, child *= 2)
    {
      child += self->activity[self->heap[child + 1]] > self->activity[self->heap[child]] && child < self->size;
      self->heap[place] = self->heap[child];
      self->places[self->heap[place]] = place;
    }
  sift_up (self, last, place);
  self->places[top] = 0;
  return top;
}

int
hp_order_take (HpOrder *self, const HpSheet *sheet)
{
  while (self->size > 0)
    {
      int slot = pop (self);

      if (sheet->marks[slot] == HP_MARK_OPEN)
        return slot;
    }
  return 0;
}

void
hp_order_bump (HpOrder *self, const HpSheet *sheet, const HpSlot *slots, int count)
{
  for (int i = 0; i < count; i++)
    {
      self->activity[slots[i]] += self->bump;
      if (self->places[slots[i]] != 0)
        sift_up (self, slots[i], self->places[slots[i]]);
    }

  self->bump /= DECAY;
  if (self->bump < MAX_BUMP)
    return;
  for (int slot = 0; slot < sheet->n_slots; slot++)
    self->activity[slot] /= MAX_BUMP;
  self->bump /= MAX_BUMP;
}
