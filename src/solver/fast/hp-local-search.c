/* The local search never keeps two twins. The other two rules make constraints: sets of cells of which one must be
 * kept. There are far too many to list, so each is added when a painting first breaks it. A move keeps one cell of an
 * unmet constraint and paints its twins, and is the likelier the fewer constraints that leaves unmet. */

#include "hp-local-search.h"

#include "search/hp-forest.h"

#define MAX_CONSTRAINTS 50000
#define MAX_BREAKS 30
#define ODDS_PER_BREAK 10
#define SLOTS_PER_MOVE 50 /* that can be checked in the time of one */

typedef struct
{
  guint first; /* in the search's members */
  guint16 size;
  guint16 n_kept;
  HpSlot kept; /* the kept ones, joined by exclusive or */
  guint place; /* among the unmet */
} Constraint;

struct _HpLocalSearch
{
  HpState *state;
  GRand *rand;
  guint8 *marks;
  int *breaks;             /* for each slot, the constraints that it alone meets */
  GArray **constraints_of; /* for each slot; NULL if it was marked from the start */
  GArray *constraints;
  GArray *members;
  guint *unmet;
  guint n_unmet;
  double *odds;
  double odds_by_breaks[MAX_BREAKS + 1];
};

static void
add_unmet (HpLocalSearch *self, guint index)
{
  g_array_index (self->constraints, Constraint, index).place = self->n_unmet;
  self->unmet[self->n_unmet++] = index;
}

static void
paint (HpLocalSearch *self, int slot)
{
  const GArray *indices = self->constraints_of[slot];

  self->marks[slot] = HP_MARK_PAINTED;
  self->breaks[slot] = 0;
  for (guint i = 0; i < indices->len; i++)
    {
      Constraint *constraint = &g_array_index (self->constraints, Constraint, g_array_index (indices, guint, i));

      constraint->kept ^= slot;
      constraint->n_kept--;
      self->breaks[constraint->kept & -(constraint->n_kept == 1)]++;
      if (constraint->n_kept == 0)
        add_unmet (self, g_array_index (indices, guint, i));
    }
}

static void
keep (HpLocalSearch *self, int slot)
{
  const GArray *indices = self->constraints_of[slot];

  self->marks[slot] = HP_MARK_KEPT;
  for (guint i = 0; i < indices->len; i++)
    {
      Constraint *constraint = &g_array_index (self->constraints, Constraint, g_array_index (indices, guint, i));

      if (constraint->n_kept == 0)
        {
          self->unmet[constraint->place] = self->unmet[--self->n_unmet];
          g_array_index (self->constraints, Constraint, self->unmet[constraint->place]).place = constraint->place;
          self->breaks[slot]++;
        }
      self->breaks[constraint->kept & -(constraint->n_kept == 1)]--;
      constraint->kept ^= slot;
      constraint->n_kept++;
    }

  for (HpAxis axis = HP_AXIS_ROW; axis <= HP_AXIS_COLUMN; axis++)
    for (int twin = slot; (twin = hp_state_get_twin (self->state, axis, twin)) != slot;)
      if (self->marks[twin] == HP_MARK_KEPT)
        paint (self, twin);
}

HpLocalSearch *
hp_local_search_new (HpState *state)
{
  guint n_slots = state->n_slots;
  HpLocalSearch *self = g_new0 (HpLocalSearch, 1);

  self->state = state;
  self->rand = g_rand_new_with_seed (0);
  self->marks = g_memdup2 (state->marks, n_slots);
  self->breaks = g_new0 (int, n_slots);
  self->constraints_of = g_new0 (GArray *, n_slots);
  self->constraints = g_array_new (FALSE, FALSE, sizeof (Constraint));
  self->members = g_array_new (FALSE, FALSE, sizeof (HpSlot));
  self->unmet = g_new (guint, MAX_CONSTRAINTS + 2 * n_slots);
  self->odds = g_new (double, n_slots);
  for (int breaks = 0; breaks <= MAX_BREAKS; breaks++)
    self->odds_by_breaks[breaks] = breaks == 0 ? 1 : self->odds_by_breaks[breaks - 1] / ODDS_PER_BREAK;

  for (int slot = hp_state_find_open (state, 0); slot != 0; slot = hp_state_find_open (state, slot + 1))
    {
      self->constraints_of[slot] = g_array_new (FALSE, FALSE, sizeof (guint));
      keep (self, slot);
    }
  return self;
}

void
hp_local_search_free (HpLocalSearch *self)
{
  for (int slot = 0; slot < self->state->n_slots; slot++)
    g_clear_pointer (&self->constraints_of[slot], g_array_unref);
  g_rand_free (self->rand);
  g_free (self->marks);
  g_free (self->breaks);
  g_free (self->constraints_of);
  g_array_unref (self->constraints);
  g_array_unref (self->members);
  g_free (self->unmet);
  g_free (self->odds);
  g_free (self);
}

/* @slots must all be painted, and one of them open in the state. */
static void
add_constraint (HpLocalSearch *self, const HpSlot *slots, int count)
{
  Constraint constraint = { self->members->len };
  guint index = self->constraints->len;

  for (int i = 0; i < count; i++)
    if (self->state->marks[slots[i]] == HP_MARK_OPEN)
      {
        g_array_append_val (self->members, slots[i]);
        g_array_append_val (self->constraints_of[slots[i]], index);
        constraint.size++;
      }
  g_array_append_val (self->constraints, constraint);
  add_unmet (self, index);
}

/* Takes on what the state has proved meanwhile. */
static void
follow_state (HpLocalSearch *self)
{
  const HpState *state = self->state;

  for (int i = 0; i < state->n_marked; i++)
    {
      int slot = state->trail[i];

      if (self->marks[slot] != state->marks[slot])
        (state->marks[slot] == HP_MARK_KEPT ? keep : paint) (self, slot);
    }
}

static void
find_constraints (HpLocalSearch *self)
{
  HpState *state = self->state;

  for (int slot = hp_state_find_open (state, 0); slot != 0; slot = hp_state_find_open (state, slot + 1))
    for (HpAxis axis = HP_AXIS_ROW; axis <= HP_AXIS_COLUMN; axis++)
      if ((self->marks[slot] & self->marks[slot + hp_state_get_step (state, axis)]) == HP_MARK_PAINTED)
        add_constraint (self, (HpSlot[]){ slot, slot + hp_state_get_step (state, axis) }, 2);
  if (self->n_unmet > 0)
    return;

  for (int slot = hp_state_find_open (state, 0); slot != 0; slot = hp_state_find_open (state, slot + 1))
    {
      int length = self->marks[slot] == HP_MARK_PAINTED ? hp_forest_try (state, slot) : 0;

      if (length > 0)
        add_constraint (self, state->causes, length);
    }
  hp_forest_rewind (state, 0);
}

static void
move (HpLocalSearch *self)
{
  guint index = self->unmet[g_rand_int_range (self->rand, 0, (gint32) self->n_unmet)];
  Constraint constraint = g_array_index (self->constraints, Constraint, index);
  const HpSlot *members = &g_array_index (self->members, HpSlot, constraint.first);
  double total = 0;
  int chosen = 0;

  for (int i = 0; i < constraint.size; i++)
    {
      int breaks = 0;

      for (HpAxis axis = HP_AXIS_ROW; axis <= HP_AXIS_COLUMN; axis++)
        for (int twin = members[i]; (twin = hp_state_get_twin (self->state, axis, twin)) != members[i];)
          breaks += self->breaks[twin];
      if (self->state->marks[members[i]] == HP_MARK_OPEN)
        total += self->odds_by_breaks[MIN (breaks, MAX_BREAKS)];
      self->odds[i] = total;
    }

  /* One member is always open, or the state would have seen the breach. */
  total *= 1 - g_rand_double (self->rand);
  while (chosen < constraint.size - 1 && self->odds[chosen] < total)
    chosen++;
  keep (self, members[chosen]);
}

const guint8 *
hp_local_search_run (HpLocalSearch *self, int n_moves)
{
  follow_state (self);
  for (; n_moves > 0 && self->constraints->len < MAX_CONSTRAINTS; n_moves--)
    {
      if (self->n_unmet == 0)
        {
          find_constraints (self);
          n_moves -= self->state->n_slots / SLOTS_PER_MOVE;
        }
      if (self->n_unmet == 0)
        return self->marks;
      move (self);
    }
  return NULL;
}
