#include "hp-order.h"

/* What is left of an activity after a clash while its slot is open, and after a stint. */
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
hp_order_put_back (HpOrder *self, const HpSheet *sheet, int start)
{
  for (int i = start; i < sheet->n_marked; i++)
    {
      int slot = sheet->trail[i];

      if (i < self->n_begun)
        {
          const HpStint *stint = &self->stints[slot];
          float share = (float) stint->n_involved / (float) (self->n_clashes - stint->first_clash);

          /* It never falls, so a slot only ever rises in the heap. */
          self->activity[slot] = MAX (self->activity[slot], (MEMORY * stint->activity + share) * self->scale);
        }
      sift_up (self, slot, self->places[slot] != 0 ? self->places[slot] : ++self->size);
    }
  self->n_begun = MIN (self->n_begun, start);
}

void
hp_order_init (HpOrder *self, const HpSheet *sheet)
{
  guint n_slots = sheet->n_slots;

  *self = (HpOrder){
    .activity = g_new0 (float, n_slots),
    .scale = 1,
    .stints = g_new0 (HpStint, n_slots),
    .heap = g_new0 (HpSlot, n_slots),
    .places = g_new0 (guint16, n_slots),
  };
  for (int slot = hp_sheet_find_open (sheet, 0); slot != 0; slot = hp_sheet_find_open (sheet, slot + 1))
    sift_up (self, slot, ++self->size);
}

void
hp_order_clear (HpOrder *self)
{
  g_free (self->activity);
  g_free (self->stints);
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
hp_order_count_clash (HpOrder *self, const HpSheet *sheet, const HpSlot *slots, int count)
{
  float unscale = 1 / self->scale;

  for (; self->n_begun < sheet->n_marked; self->n_begun++)
    {
      int slot = sheet->trail[self->n_begun];

      self->stints[slot] = (HpStint){ self->activity[slot] * unscale, self->n_clashes };
    }
  for (int i = 0; i < count; i++)
    self->stints[slots[i]].n_involved++;
  self->n_clashes++;

  self->scale /= FADING;
  if (self->scale < MAX_SCALE)
    return;
  for (int slot = 0; slot < sheet->n_slots; slot++)
    self->activity[slot] /= MAX_SCALE;
  self->scale /= MAX_SCALE;
}
