/* The walk never keeps two twins. The other two rules make demands: sets of cells of which one must be kept. There are
 * far too many to list, so each is added when a painting first breaks it. A move keeps one cell of an unmet demand and
 * paints its twins, and is the likelier the fewer demands that leaves unmet. */

#include "hp-walk.h"

#include "hp-forest.h"

#define MAX_DEMANDS 50000
#define MAX_HARM 30
#define ODDS_PER_HARM 10
#define SLOTS_PER_MOVE 50 /* that can be checked in the time of one */

typedef struct
{
  guint first; /* in the walk's members */
  guint16 size;
  guint16 n_kept;
  HpSlot kept; /* the kept ones, joined by exclusive or */
  guint place; /* among the unmet */
} Demand;

struct _HpWalk
{
  HpSheet *sheet;
  GRand *rand;
  guint8 *marks;
  int *harm;           /* for each slot, the demands that it alone meets */
  GArray **demands_of; /* for each slot; NULL if it was marked from the start */
  GArray *demands;
  GArray *members;
  guint *unmet;
  guint n_unmet;
  double *odds;
  double odds_of_harm[MAX_HARM + 1];
};

static void
add_unmet (HpWalk *self, guint index)
{
  g_array_index (self->demands, Demand, index).place = self->n_unmet;
  self->unmet[self->n_unmet++] = index;
}

static void
paint (HpWalk *self, int slot)
{
  const GArray *indices = self->demands_of[slot];

  self->marks[slot] = HP_MARK_PAINTED;
  self->harm[slot] = 0;
  for (guint i = 0; i < indices->len; i++)
    {
      Demand *demand = &g_array_index (self->demands, Demand, g_array_index (indices, guint, i));

      demand->kept ^= slot;
      demand->n_kept--;
      self->harm[demand->kept & -(demand->n_kept == 1)]++;
      if (demand->n_kept == 0)
        add_unmet (self, g_array_index (indices, guint, i));
    }
}

static void
keep (HpWalk *self, int slot)
{
  const GArray *indices = self->demands_of[slot];

  self->marks[slot] = HP_MARK_KEPT;
  for (guint i = 0; i < indices->len; i++)
    {
      Demand *demand = &g_array_index (self->demands, Demand, g_array_index (indices, guint, i));

      if (demand->n_kept == 0)
        {
          self->unmet[demand->place] = self->unmet[--self->n_unmet];
          g_array_index (self->demands, Demand, self->unmet[demand->place]).place = demand->place;
          self->harm[slot]++;
        }
      self->harm[demand->kept & -(demand->n_kept == 1)]--;
      demand->kept ^= slot;
      demand->n_kept++;
    }

  for (HpAxis axis = HP_AXIS_ROW; axis <= HP_AXIS_COLUMN; axis++)
    for (int twin = slot; (twin = hp_sheet_get_twin (self->sheet, axis, twin)) != slot;)
      if (self->marks[twin] == HP_MARK_KEPT)
        paint (self, twin);
}

HpWalk *
hp_walk_new (HpSheet *sheet)
{
  guint n_slots = sheet->n_slots;
  HpWalk *self = g_new0 (HpWalk, 1);

  self->sheet = sheet;
  self->rand = g_rand_new_with_seed (0);
  self->marks = g_memdup2 (sheet->marks, n_slots);
  self->harm = g_new0 (int, n_slots);
  self->demands_of = g_new0 (GArray *, n_slots);
  self->demands = g_array_new (FALSE, FALSE, sizeof (Demand));
  self->members = g_array_new (FALSE, FALSE, sizeof (HpSlot));
  self->unmet = g_new (guint, MAX_DEMANDS + 2 * n_slots);
  self->odds = g_new (double, n_slots);
  for (int harm = 0; harm <= MAX_HARM; harm++)
    self->odds_of_harm[harm] = harm == 0 ? 1 : self->odds_of_harm[harm - 1] / ODDS_PER_HARM;

  for (int slot = hp_sheet_find_open (sheet, 0); slot != 0; slot = hp_sheet_find_open (sheet, slot + 1))
    {
      self->demands_of[slot] = g_array_new (FALSE, FALSE, sizeof (guint));
      keep (self, slot);
    }
  return self;
}

void
hp_walk_free (HpWalk *self)
{
  for (int slot = 0; slot < self->sheet->n_slots; slot++)
    g_clear_pointer (&self->demands_of[slot], g_array_unref);
  g_rand_free (self->rand);
  g_free (self->marks);
  g_free (self->harm);
  g_free (self->demands_of);
  g_array_unref (self->demands);
  g_array_unref (self->members);
  g_free (self->unmet);
  g_free (self->odds);
  g_free (self);
}

/* @slots must all be painted, and one of them open on the sheet. */
static void
add_demand (HpWalk *self, const HpSlot *slots, int count)
{
  Demand demand = { self->members->len };
  guint index = self->demands->len;

  for (int i = 0; i < count; i++)
    if (self->sheet->marks[slots[i]] == HP_MARK_OPEN)
      {
        g_array_append_val (self->members, slots[i]);
        g_array_append_val (self->demands_of[slots[i]], index);
        demand.size++;
      }
  g_array_append_val (self->demands, demand);
  add_unmet (self, index);
}

/* Takes on what the sheet has proved meanwhile. */
static void
follow_sheet (HpWalk *self)
{
  const HpSheet *sheet = self->sheet;

  for (int i = 0; i < sheet->n_marked; i++)
    {
      int slot = sheet->trail[i];

      if (self->marks[slot] != sheet->marks[slot])
        (sheet->marks[slot] == HP_MARK_KEPT ? keep : paint) (self, slot);
    }
}

static void
find_demands (HpWalk *self)
{
  HpSheet *sheet = self->sheet;

  for (int slot = hp_sheet_find_open (sheet, 0); slot != 0; slot = hp_sheet_find_open (sheet, slot + 1))
    for (HpAxis axis = HP_AXIS_ROW; axis <= HP_AXIS_COLUMN; axis++)
      if ((self->marks[slot] & self->marks[slot + hp_sheet_get_step (sheet, axis)]) == HP_MARK_PAINTED)
        add_demand (self, (HpSlot[]){ slot, slot + hp_sheet_get_step (sheet, axis) }, 2);
  if (self->n_unmet > 0)
    return;

  for (int slot = hp_sheet_find_open (sheet, 0); slot != 0; slot = hp_sheet_find_open (sheet, slot + 1))
    {
      int length = self->marks[slot] == HP_MARK_PAINTED ? hp_forest_try (sheet, slot) : 0;

      if (length > 0)
        add_demand (self, sheet->causes, length);
    }
  hp_forest_rewind (sheet, 0);
}

static void
move (HpWalk *self)
{
  guint index = self->unmet[g_rand_int_range (self->rand, 0, (gint32) self->n_unmet)];
  Demand demand = g_array_index (self->demands, Demand, index);
  const HpSlot *members = &g_array_index (self->members, HpSlot, demand.first);
  double total = 0;
  int chosen = 0;

  for (int i = 0; i < demand.size; i++)
    {
      int harm = 0;

      for (HpAxis axis = HP_AXIS_ROW; axis <= HP_AXIS_COLUMN; axis++)
        for (int twin = members[i]; (twin = hp_sheet_get_twin (self->sheet, axis, twin)) != members[i];)
          harm += self->harm[twin];
      if (self->sheet->marks[members[i]] == HP_MARK_OPEN)
        total += self->odds_of_harm[MIN (harm, MAX_HARM)];
      self->odds[i] = total;
    }

  /* One member is always open, or the sheet would have seen the breach. */
  total *= 1 - g_rand_double (self->rand);
  while (chosen < demand.size - 1 && self->odds[chosen] < total)
    chosen++;
  keep (self, members[chosen]);
}

const guint8 *
hp_walk_run (HpWalk *self, int n_moves)
{
  follow_sheet (self);
  for (; n_moves > 0 && self->demands->len < MAX_DEMANDS; n_moves--)
    {
      if (self->n_unmet == 0)
        {
          find_demands (self);
          n_moves -= self->sheet->n_slots / SLOTS_PER_MOVE;
        }
      if (self->n_unmet == 0)
        return self->marks;
      move (self);
    }
  return NULL;
}
