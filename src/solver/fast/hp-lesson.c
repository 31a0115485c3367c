#include "hp-lesson.h"

#include <string.h>

#define MAX_DEPTH 8 /* of the search for a literal's causes */
#define REWARD 2    /* off the cost of a clause that leads to a clash */

typedef enum
{
  STATE_UNSEEN,
  STATE_IMPLIED, /* by the clause, or part of it */
  STATE_NEEDED,
} State;

static void
begin (HpLesson *self, const HpSheet *sheet)
{
  gsize n = sheet->n_slots;

  if (self->clause == NULL)
    {
      self->clause = g_malloc (sizeof (HpClause) + n * (sizeof (HpLiteral) + sizeof (HpSlot) + 2));
      self->involved = self->clause->literals + n;
      self->states = (guint8 *) (self->involved + n);
      self->has_level = self->states + n;
    }
  memset (self->states, STATE_UNSEEN, n);
  memset (self->has_level, FALSE, sheet->level + 1);
  self->n_involved = 0;
}

void
hp_lesson_clear (HpLesson *self)
{
  g_free (self->clause);
}

static inline void
reward (const HpSheet *sheet, HpReason reason)
{
  if (reason.technique == HP_TECHNIQUE_LEARNT)
    {
      HpClause *clause = hp_sheet_get_clause (sheet, reason.data);

      clause->cost = MAX (MIN (clause->cost, clause->size) - REWARD, 0);
    }
}

/* Replaces the newest marks with their causes until one mark of this level is left: the first unique implication. */
static void
resolve (HpLesson *restrict self, HpSheet *restrict sheet)
{
  HpClause *clause = self->clause;
  int count = hp_sheet_explain_clash (sheet);
  int index = sheet->n_marked;
  int n_pending = 0;
  int slot;

  clause->size = 1;
  for (;;)
    {
      for (int i = 0; i < count; i++)
        {
          int cause = sheet->causes[i];
          int level = sheet->reasons[cause].level;
          int fresh = (self->states[cause] == STATE_UNSEEN) & (level > 0);

          self->states[cause] = STATE_IMPLIED;
          self->has_level[level] = TRUE;
          self->involved[self->n_involved] = cause;
          self->n_involved += fresh;
          clause->literals[clause->size] = hp_sheet_deny (sheet, cause);
          clause->size += fresh & (level < sheet->level);
          n_pending += fresh & (level == sheet->level);
        }
      do
        slot = sheet->trail[--index];
      while (self->states[slot] == STATE_UNSEEN);
      if (--n_pending == 0)
        break;
      reward (sheet, sheet->reasons[slot]);
      count = hp_sheet_explain (sheet, slot, sheet->reasons[slot]);
    }
  clause->literals[0] = hp_sheet_deny (sheet, slot);
}

/* Whether the mark on @slot follows from the rest of the clause. @room: the unused part of the sheet's scratch. */
static gboolean
is_redundant (HpLesson *self, HpSheet *sheet, int slot, int depth, int room)
{
  HpSlot *causes;
  int count, n_unknown = 0;

  if (sheet->reasons[slot].technique == HP_TECHNIQUE_GUESS || depth > MAX_DEPTH)
    return FALSE;
  count = hp_sheet_explain (sheet, slot, sheet->reasons[slot]);
  if (count > room)
    return FALSE;

  causes = sheet->scratch + room - count;
  for (int i = 0; i < count; i++)
    {
      int cause = sheet->causes[i];
      int level = sheet->reasons[cause].level;

      if (self->states[cause] == STATE_NEEDED || (level > 0 && !self->has_level[level]))
        return FALSE;
      causes[n_unknown] = cause;
      n_unknown += (self->states[cause] == STATE_UNSEEN) & (level > 0);
    }
  for (int i = 0; i < n_unknown; i++)
    {
      if (self->states[causes[i]] == STATE_UNSEEN)
        self->states[causes[i]] =
            is_redundant (self, sheet, causes[i], depth + 1, room - count) ? STATE_IMPLIED : STATE_NEEDED;
      if (self->states[causes[i]] == STATE_NEEDED)
        return FALSE;
    }
  return TRUE;
}

void
hp_lesson_from_clash (HpLesson *self, HpSheet *sheet)
{
  HpClause *clause;
  int size = 1;

  begin (self, sheet);
  resolve (self, sheet);
  clause = self->clause;
  self->level = 0;
  for (int i = 1; i < clause->size; i++)
    {
      int slot = hp_literal_get_slot (clause->literals[i]);

      if (is_redundant (self, sheet, slot, 0, sheet->n_slots))
        continue;
      clause->literals[size++] = clause->literals[i];
      self->level = MAX (self->level, (int) sheet->reasons[slot].level);
    }
  clause->size = clause->cost = size;
}

void
hp_lesson_from_guesses (HpLesson *self, HpSheet *sheet)
{
  begin (self, sheet);
  self->clause->size = sheet->level;
  self->clause->cost = 0;
  self->level = sheet->level - 1;
  for (int i = 0; i < sheet->level; i++)
    self->clause->literals[i] = hp_sheet_deny (sheet, sheet->trail[sheet->levels[self->level - i].n_marked]);
}
