#include "hp-clauses.h"

#include "hp-forest.h"

#include <string.h>

#define HEADER (sizeof (HpClause) / sizeof (guint16))
#define COST_OF_AGE 8

void
hp_clauses_clear (HpClauses *self)
{
  if (self->tally.sheet != NULL)
    hp_tally_clear (&self->tally);
  g_free (self->sheet->clauses);
}

static guint32
store (HpClauses *self, const HpClause *clause)
{
  guint32 offset = self->used;

  self->used += HEADER + clause->size;
  if (self->used > self->capacity)
    {
      self->capacity = 2 * self->used + 128;
      self->sheet->clauses = g_renew (guint16, self->sheet->clauses, self->capacity);
    }
  memcpy (self->sheet->clauses + offset, clause, (HEADER + clause->size) * sizeof (guint16));
  self->count++;
  if (self->tally.sheet != NULL)
    hp_tally_add (&self->tally, offset);
  return offset;
}

void
hp_clauses_learn (HpClauses *self, const HpClause *clause)
{
  hp_sheet_mark_by_clause (self->sheet, clause->literals[0], store (self, clause));
}

/* The forest comes last. A wall is a long reason, and where a clause gives a shorter one, the search needs several
 * times fewer clashes. */
gboolean
hp_clauses_propagate (HpClauses *self)
{
  HpSheet *sheet = self->sheet;
  gboolean consistent = TRUE;

  if (self->tally.sheet == NULL)
    return hp_sheet_propagate (sheet);

  while (consistent && sheet->n_linked < sheet->n_marked)
    if (sheet->n_spread < sheet->n_marked)
      consistent = hp_sheet_spread (sheet);
    else if (self->tally.n_counted < sheet->n_marked)
      consistent = hp_tally_update (&self->tally);
    else
      consistent = hp_forest_grow (sheet);
  return consistent;
}

/* Removes the false literals. Returns: FALSE if the clause holds already. */
static gboolean
simplify (const HpSheet *sheet, HpClause *clause)
{
  int size = 0;

  for (int i = 0; i < clause->size; i++)
    if (hp_sheet_holds (sheet, clause->literals[i]))
      return FALSE;
    else if (!hp_sheet_holds (sheet, clause->literals[i] ^ 1))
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
  HpSheet *sheet = self->sheet;
  g_autofree guint16 *old = g_memdup2 (sheet->clauses, self->used * sizeof (guint16));
  g_autoptr (GPtrArray) clauses = g_ptr_array_sized_new (self->count);

  if (self->tally.sheet == NULL)
    hp_tally_init (&self->tally, sheet);
  hp_tally_empty (&self->tally);
  for (guint32 offset = 0; offset < self->used; offset += HEADER + hp_sheet_get_clause (sheet, offset)->size)
    if (simplify (sheet, (HpClause *) (old + offset)))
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
