#include "hp-clauses.h"

#include <string.h>

#define HEADER (sizeof (HpClause) / sizeof (guint16))
#define MAX_GLUE 63

typedef struct
{
  guint32 clause;
  HpLiteral blocker; /* another of its literals: while that holds, the clause need not be read */
} Watch;

struct _HpWatchList
{
  Watch *items;
  int size;
  int capacity;
};

void
hp_clauses_clear (HpClauses *self)
{
  for (int literal = 0; self->watches != NULL && literal < 2 * self->sheet->n_slots; literal++)
    g_free (self->watches[literal].items);
  g_free (self->watches);
  g_free (self->sheet->clauses);
}

static inline gboolean
is_true (const guint8 *marks, HpLiteral literal)
{
  return marks[hp_literal_get_slot (literal)] == hp_literal_get_mark (literal);
}

static inline gboolean
is_false (const guint8 *marks, HpLiteral literal)
{
  return is_true (marks, literal ^ 1);
}

static inline gboolean
mark_first (HpSheet *sheet, guint32 offset)
{
  HpLiteral first = hp_sheet_get_clause (sheet, offset)->literals[0];

  return hp_sheet_mark (sheet, hp_literal_get_slot (first), hp_literal_get_mark (first),
                        (HpReason){ HP_TECHNIQUE_LEARNT, .clause = offset });
}

static inline void
add_watch (HpWatchList *list, Watch watch)
{
  if (G_UNLIKELY (list->size == list->capacity))
    {
      list->capacity = 2 * list->capacity + 8;
      list->items = g_renew (Watch, list->items, (guint) list->capacity);
    }
  list->items[list->size++] = watch;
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
  if (self->watches != NULL && clause->size > 1)
    for (int i = 0; i < 2; i++)
      add_watch (&self->watches[clause->literals[i]], (Watch){ offset, clause->literals[1 - i] });
  memmove (self->sheet->clauses + offset, clause, (HEADER + clause->size) * sizeof (guint16));
  self->count++;
  return offset;
}

void
hp_clauses_learn (HpClauses *self, const HpClause *clause)
{
  mark_first (self->sheet, store (self, clause));
}

/* Each clause watches its first two literals. Finds another for each that watches @falsified, or marks what is left. */
static gboolean
visit_watches (HpClauses *self, HpLiteral falsified)
{
  HpSheet *sheet = self->sheet;
  const guint8 *marks = sheet->marks;
  HpWatchList *list = &self->watches[falsified];
  Watch *items = list->items;
  int size = list->size;
  int n_left = 0;
  gboolean consistent = TRUE;

  for (int i = 0; i < size; i++)
    {
      Watch watch = items[i];
      HpClause *clause;
      int k = 2;

      items[n_left++] = watch;
      if (is_true (marks, watch.blocker) || !consistent)
        continue;
      clause = hp_sheet_get_clause (sheet, watch.clause);
      watch.blocker = items[n_left - 1].blocker = clause->literals[0] ^ clause->literals[1] ^ falsified;
      if (is_true (marks, watch.blocker))
        continue;

      while (k < clause->size && is_false (marks, clause->literals[k]))
        k++;
      clause->literals[0] = watch.blocker;
      if (k < clause->size)
        {
          clause->literals[1] = clause->literals[k];
          clause->literals[k] = falsified;
          add_watch (&self->watches[clause->literals[1]], watch);
          n_left--;
        }
      else
        {
          clause->literals[1] = falsified;
          consistent = mark_first (sheet, watch.clause);
        }
    }
  list->size = n_left;
  return consistent;
}

gboolean
hp_clauses_propagate (HpClauses *self)
{
  HpSheet *sheet = self->sheet;

  self->n_checked = MIN (self->n_checked, sheet->n_linked);
  while (hp_sheet_propagate (sheet))
    {
      int slot;

      if (self->watches == NULL || self->n_checked == sheet->n_marked)
        return TRUE;
      slot = sheet->trail[self->n_checked++];
      if (!visit_watches (self, hp_literal (slot, hp_mark_opposite (sheet->marks[slot]))))
        break;
    }
  return FALSE;
}

/* Removes the false literals. Returns: FALSE if the clause holds already. */
static gboolean
simplify (const guint8 *marks, HpClause *clause)
{
  int size = 0;

  for (int i = 0; i < clause->size; i++)
    if (is_true (marks, clause->literals[i]))
      return FALSE;
    else if (!is_false (marks, clause->literals[i]))
      clause->literals[size++] = clause->literals[i];
  clause->size = size;
  return TRUE;
}

void
hp_clauses_reduce (HpClauses *self, int n_kept)
{
  HpSheet *sheet = self->sheet;
  int n_dropped[MAX_GLUE + 1] = { 0 };
  guint32 end = self->used;

  if (self->watches == NULL)
    self->watches = g_new0 (HpWatchList, 2 * (guint) sheet->n_slots);
  for (int literal = 0; literal < 2 * sheet->n_slots; literal++)
    self->watches[literal].size = 0;

  /* Low glue is best, and among equals the newest. */
  for (guint32 offset = 0; offset < end; offset += HEADER + hp_sheet_get_clause (sheet, offset)->size)
    n_dropped[MIN (hp_sheet_get_clause (sheet, offset)->glue, MAX_GLUE)]++;
  for (int glue = 0; glue <= MAX_GLUE; glue++)
    {
      int n_spared = MIN (n_kept, n_dropped[glue]);

      n_dropped[glue] -= n_spared;
      n_kept -= n_spared;
    }

  self->used = self->count = 0;
  self->n_checked = sheet->n_marked;
  for (guint32 offset = 0; offset < end;)
    {
      HpClause *clause = hp_sheet_get_clause (sheet, offset);

      offset += HEADER + clause->size;
      if (n_dropped[MIN (clause->glue, MAX_GLUE)]-- <= 0 && simplify (sheet->marks, clause) && clause->size > 1)
        store (self, clause);
    }
}
