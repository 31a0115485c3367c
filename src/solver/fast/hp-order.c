#include "hp-order.h"

/* What is left of an activity after a conflict while its slot is open, and after an interval. */
#define FADING 0.8F
#define MEMORY 0.985F
#define MAX_SCALE 1e20F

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
hp_order_put_back (HpOrder *self, const HpState *state, int start)
{
  for (int i = start; i < state->n_marked; i++)
    {
      int slot = state->trail[i];

      if (i < self->n_begun)
        {
          const HpInterval *interval = &self->intervals[slot];
          float share = (float) interval->n_involved / (float) (self->n_conflicts - interval->first_conflict);

          /* It never falls, so a slot only ever rises in the heap. */
          self->activity[slot] = MAX (self->activity[slot], (MEMORY * interval->activity + share) * self->scale);
        }
      sift_up (self, slot, self->places[slot] != 0 ? self->places[slot] : ++self->size);
    }
  self->n_begun = MIN (self->n_begun, start);
}

void
hp_order_init (HpOrder *self, const HpState *state)
{
  guint n_slots = state->n_slots;

  *self = (HpOrder){
    .activity = g_new0 (float, n_slots),
    .scale = 1,
    .intervals = g_new0 (HpInterval, n_slots),
    .heap = g_new0 (HpSlot, n_slots),
    .places = g_new0 (guint16, n_slots),
  };
  for (int slot = hp_state_find_open (state, 0); slot != 0; slot = hp_state_find_open (state, slot + 1))
    sift_up (self, slot, ++self->size);
}

void
hp_order_clear (HpOrder *self)
{
  g_free (self->activity);
  g_free (self->intervals);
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
hp_order_take (HpOrder *self, const HpState *state)
{
  while (self->size > 0)
    {
      int slot = pop (self);

      if (state->marks[slot] == HP_MARK_OPEN)
        return slot;
    }
  return 0;
}

void
hp_order_count_conflict (HpOrder *self, const HpState *state, const HpSlot *slots, int count)
{
  float unscale = 1 / self->scale;

  for (; self->n_begun < state->n_marked; self->n_begun++)
    {
      int slot = state->trail[self->n_begun];

      self->intervals[slot] = (HpInterval){ self->activity[slot] * unscale, self->n_conflicts };
    }
  for (int i = 0; i < count; i++)
    self->intervals[slots[i]].n_involved++;
  self->n_conflicts++;

  self->scale /= FADING;
  if (self->scale < MAX_SCALE)
    return;
  for (int slot = 0; slot < state->n_slots; slot++)
    self->activity[slot] /= MAX_SCALE;
  self->scale /= MAX_SCALE;
}
