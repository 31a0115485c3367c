#include "hp-learn.h"

#include <string.h>

#define MAX_DEPTH 8 /* of the search for a literal's causes */
#define REWARD 2    /* off the cost of a clause that leads to a conflict */

typedef enum
{
  VISIT_UNSEEN,
  VISIT_IMPLIED, /* by the clause, or part of it */
  VISIT_NEEDED,
} Visit;

static void
begin (HpLearner *self, const HpState *state)
{
  gsize n = state->n_slots;

  if (self->clause == NULL)
    {
      self->clause = g_malloc (sizeof (HpClause) + n * (sizeof (HpLiteral) + sizeof (HpSlot) + 2));
      self->involved = self->clause->literals + n;
      self->visits = (guint8 *) (self->involved + n);
      self->has_level = self->visits + n;
    }
  memset (self->visits, VISIT_UNSEEN, n);
  memset (self->has_level, FALSE, state->level + 1);
  self->n_involved = 0;
}

void
hp_learner_clear (HpLearner *self)
{
  g_free (self->clause);
}

static inline void
reward (const HpState *state, HpReason reason)
{
  if (reason.technique == HP_TECHNIQUE_LEARNT)
    {
      HpClause *clause = hp_state_get_clause (state, reason.data);

      clause->cost = MAX (MIN (clause->cost, clause->size) - REWARD, 0);
    }
}

/* Replaces the newest marks with their causes until one mark of this level is left: the first unique implication. */
static void
resolve (HpLearner *restrict self, HpState *restrict state)
{
  HpClause *clause = self->clause;
  int count = hp_state_explain_conflict (state);
  int index = state->n_marked;
  int n_pending = 0;
  int slot;

  clause->size = 1;
  for (;;)
    {
      for (int i = 0; i < count; i++)
        {
          int cause = state->causes[i];
          int level = state->reasons[cause].level;
          int fresh = (self->visits[cause] == VISIT_UNSEEN) & (level > 0);

          self->visits[cause] = VISIT_IMPLIED;
          self->has_level[level] = TRUE;
          self->involved[self->n_involved] = cause;
          self->n_involved += fresh;
          clause->literals[clause->size] = hp_state_deny (state, cause);
          clause->size += fresh & (level < state->level);
          n_pending += fresh & (level == state->level);
        }
      do
        slot = state->trail[--index];
      while (self->visits[slot] == VISIT_UNSEEN);
      if (--n_pending == 0)
        break;
      reward (state, state->reasons[slot]);
      count = hp_state_explain (state, slot, state->reasons[slot]);
    }
  clause->literals[0] = hp_state_deny (state, slot);
}

/* Whether the mark on @slot follows from the rest of the clause. @room: the unused part of the state's scratch. */
static gboolean
is_redundant (HpLearner *self, HpState *state, int slot, int depth, int room)
{
  HpSlot *causes;
  int count, n_unknown = 0;

  if (state->reasons[slot].technique == HP_TECHNIQUE_GUESS || depth > MAX_DEPTH)
    return FALSE;
  count = hp_state_explain (state, slot, state->reasons[slot]);
  if (count > room)
    return FALSE;

  causes = state->scratch + room - count;
  for (int i = 0; i < count; i++)
    {
      int cause = state->causes[i];
      int level = state->reasons[cause].level;

      if (self->visits[cause] == VISIT_NEEDED || (level > 0 && !self->has_level[level]))
        return FALSE;
      causes[n_unknown] = cause;
      n_unknown += (self->visits[cause] == VISIT_UNSEEN) & (level > 0);
    }
  for (int i = 0; i < n_unknown; i++)
    {
      if (self->visits[causes[i]] == VISIT_UNSEEN)
        self->visits[causes[i]] =
            is_redundant (self, state, causes[i], depth + 1, room - count) ? VISIT_IMPLIED : VISIT_NEEDED;
      if (self->visits[causes[i]] == VISIT_NEEDED)
        return FALSE;
    }
  return TRUE;
}

void
hp_learn_from_conflict (HpLearner *self, HpState *state)
{
  HpClause *clause;
  int size = 1;

  begin (self, state);
  resolve (self, state);
  clause = self->clause;
  self->level = 0;
  for (int i = 1; i < clause->size; i++)
    {
      int slot = hp_literal_get_slot (clause->literals[i]);

      if (is_redundant (self, state, slot, 0, state->n_slots))
        continue;
      clause->literals[size++] = clause->literals[i];
      self->level = MAX (self->level, (int) state->reasons[slot].level);
    }
  clause->size = clause->cost = size;
}

void
hp_learn_from_guesses (HpLearner *self, HpState *state)
{
  begin (self, state);
  self->clause->size = state->level;
  self->clause->cost = 0;
  self->level = state->level - 1;
  for (int i = 0; i < state->level; i++)
    self->clause->literals[i] = hp_state_deny (state, state->trail[state->levels[self->level - i].n_marked]);
}
