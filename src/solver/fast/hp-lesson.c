#include "hp-lesson.h"

#include <string.h>

#define MAX_DEPTH 16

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

static inline HpLiteral
deny (const HpSheet *sheet, int slot)
{
  return hp_literal (slot, hp_mark_opposite (sheet->marks[slot]));
}

/* Replaces the newest marks with their causes until one mark of this level is left: the first unique implication. */
static void
resolve (HpLesson *self, HpSheet *sheet)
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
          clause->literals[clause->size] = deny (sheet, cause);
          clause->size += fresh & (level < sheet->level);
          n_pending += fresh & (level == sheet->level);
        }
      do
        slot = sheet->trail[--index];
      while (self->states[slot] == STATE_UNSEEN);
      if (--n_pending == 0)
        break;
      count = hp_sheet_explain (sheet, slot, sheet->reasons[slot]);
    }
  clause->literals[0] = deny (sheet, slot);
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

/* Counts the levels of the clause, and brings the highest below the first literal's to second place. */
static void
finish (HpLesson *self, const HpSheet *sheet)
{
  HpClause *clause = self->clause;

  self->level = 0;
  clause->glue = 1;
  for (int i = 1; i < clause->size; i++)
    {
      HpLiteral literal = clause->literals[i];
      int level = sheet->reasons[hp_literal_get_slot (literal)].level;

      clause->glue += self->has_level[level];
      self->has_level[level] = FALSE;
      if (level > self->level)
        {
          self->level = level;
          clause->literals[i] = clause->literals[1];
          clause->literals[1] = literal;
        }
    }
}

void
hp_lesson_from_clash (HpLesson *self, HpSheet *sheet)
{
  HpClause *clause;
  int size = 1;

  begin (self, sheet);
  resolve (self, sheet);
  clause = self->clause;
  for (int i = 1; i < clause->size; i++)
    if (!is_redundant (self, sheet, hp_literal_get_slot (clause->literals[i]), 0, sheet->n_slots))
      clause->literals[size++] = clause->literals[i];
  clause->size = size;
  finish (self, sheet);
}

void
hp_lesson_from_guesses (HpLesson *self, HpSheet *sheet)
{
  begin (self, sheet);
  self->clause->size = sheet->level;
  self->clause->glue = 0;
  self->level = sheet->level - 1;
  for (int i = 0; i < sheet->level; i++)
    self->clause->literals[i] = deny (sheet, sheet->trail[sheet->levels[self->level - i].n_marked]);
}
