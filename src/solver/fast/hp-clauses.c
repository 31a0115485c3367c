#include "hp-clauses.h"

#include "search/hp-forest.h"

#include <string.h>

#define HEADER (sizeof (HpClause) / sizeof (guint16))
#define COST_OF_AGE 8

void
hp_clauses_clear (HpClauses *self)
{
  if (self->counts.state != NULL)
    hp_clause_counts_clear (&self->counts);
  g_free (self->state->clauses);
}

static guint32
store (HpClauses *self, const HpClause *clause)
{
  guint32 offset = self->used;

  self->used += HEADER + clause->size;
  if (self->used > self->capacity)
    {
      self->capacity = 2 * self->used + 128;
      self->state->clauses = g_renew (guint16, self->state->clauses, self->capacity);
    }
  memcpy (self->state->clauses + offset, clause, (HEADER + clause->size) * sizeof (guint16));
  self->count++;
  if (self->counts.state != NULL)
    hp_clause_counts_add (&self->counts, offset);
  return offset;
}

void
hp_clauses_learn (HpClauses *self, const HpClause *clause)
{
  hp_state_mark_by_clause (self->state, clause->literals[0], store (self, clause));
}

/* The forest comes last. A wall is a long reason, and where a clause gives a shorter one, the search needs several
 * times fewer conflicts. */
gboolean
hp_clauses_propagate (HpClauses *self)
{
  HpState *state = self->state;
  gboolean consistent = TRUE;

  if (self->counts.state == NULL)
    return hp_state_propagate (state);

  while (consistent && state->n_linked < state->n_marked)
    if (state->n_spread < state->n_marked)
      consistent = hp_state_spread (state);
    else if (self->counts.n_counted < state->n_marked)
      consistent = hp_clause_counts_update (&self->counts);
    else
      consistent = hp_forest_grow (state);
  return consistent;
}

/* Removes the false literals. Returns: FALSE if the clause holds already. */
static gboolean
simplify (const HpState *state, HpClause *clause)
{
  int size = 0;

  for (int i = 0; i < clause->size; i++)
    if (hp_state_holds (state, clause->literals[i]))
      return FALSE;
    else if (!hp_state_holds (state, clause->literals[i] ^ 1))
      clause->literals[size++] = clause->literals[i];
  clause->size = size;
  return TRUE;
}

static int
compare_cost (gconstpointer a, gconstpointer b)
{
  return (*(const HpClause *const *) a)->cost - (*(const HpClause *const *) b)->cost;
}

void
hp_clauses_reduce (HpClauses *self, int n_kept)
{
  HpState *state = self->state;
  g_autofree guint16 *old = g_memdup2 (state->clauses, self->used * sizeof (guint16));
  g_autoptr (GPtrArray) clauses = g_ptr_array_sized_new (self->count);

  if (self->counts.state == NULL)
    hp_clause_counts_init (&self->counts, state);
  hp_clause_counts_empty (&self->counts);
  for (guint32 offset = 0; offset < self->used; offset += HEADER + hp_state_get_clause (state, offset)->size)
    if (simplify (state, (HpClause *) (old + offset)))
      g_ptr_array_add (clauses, old + offset);

  /* The order also gives the best clauses the first say as reasons. */
  g_ptr_array_sort (clauses, compare_cost);
  self->used = self->count = 0;
  for (guint i = 0; i < MIN (clauses->len, (guint) n_kept); i++)
    {
      HpClause *clause = clauses->pdata[i];

      clause->cost = MIN (clause->cost + COST_OF_AGE, G_MAXUINT16);
      store (self, clause);
    }
}
