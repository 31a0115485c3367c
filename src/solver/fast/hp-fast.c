/* Propagation, and where that stalls a search that learns a clause from each dead end.
 *
 * An everyday board meets a clash or two, so the search starts light: it keeps cells in reading order, and uses each
 * clause once. Only a board that resists gets watched clauses, an activity order and restarts. */

#include "hp-clauses.h"
#include "hp-lesson.h"
#include "hp-narrator.h"
#include "hp-order.h"

#include <string.h>

#define CLOCK_CLASHES 8
#define LIGHT_CLASHES 30
#define RESTART_CLASHES 100
#define FIRST_CLAUSE_LIMIT 1000
#define CLAUSE_LIMIT_STEP 50

typedef struct
{
  HpSheet sheet;
  HpClauses clauses;
  HpLesson lesson;
  int cursor; /* no slot before it is open */

  guint8 *phases; /* (nullable): the mark that each slot last had; there once the search is no longer light */
  HpOrder order;
  int until_restart;
  int clause_limit;
} Search;

static void
clear_search (Search *self)
{
  if (self->phases != NULL)
    hp_order_clear (&self->order);
  g_free (self->phases);
  hp_lesson_clear (&self->lesson);
  hp_clauses_clear (&self->clauses);
  hp_sheet_clear (&self->sheet);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, clear_search)

/* Sandwich, and Pair and stray: they need only the numbers, and spare most boards any search. */
static gboolean
seed (HpSheet *sheet, HpAxis axis)
{
  const HpBoard *board = sheet->attempt->board;
  const HpSlot *twins = sheet->twins[axis];
  int step = hp_sheet_get_step (sheet, axis);
  HpSlot *close = sheet->scratch;
  int count = 0;

  for (int row = 0; row < board->rows; row++)
    for (int slot = hp_sheet_get_slot (sheet, row, 0), end = slot + board->cols; slot < end; slot++)
      {
        close[count] = slot;
        count += (guint) (twins[slot] - slot - 1) < 2U * step;
      }

  for (int i = 0; i < count; i++)
    {
      int slot = close[i];
      int twin = twins[slot];

      if (twin != slot + step)
        {
          if (!hp_sheet_mark (sheet, slot + step, HP_MARK_KEPT, hp_reason (HP_TECHNIQUE_SANDWICH, slot, twin)))
            return FALSE;
          continue;
        }
      for (int stray = twins[twin]; stray != slot; stray = twins[stray])
        if (!hp_sheet_mark (sheet, stray, HP_MARK_PAINTED, hp_reason (HP_TECHNIQUE_PAIR, slot, twin)))
          return FALSE;
    }
  return TRUE;
}

static HpMark
get_first_phase (const HpSheet *sheet, int slot)
{
  const guint8 *preferred = sheet->attempt->preferred;

  return preferred != NULL && preferred[hp_sheet_get_cell (sheet, slot)] ? HP_MARK_PAINTED : HP_MARK_KEPT;
}

/* Returns: FALSE if no slot is open. */
static gboolean
guess (Search *self)
{
  HpSheet *sheet = &self->sheet;
  int slot = self->phases != NULL ? hp_order_take (&self->order, sheet) : hp_sheet_find_open (sheet, self->cursor);

  if (slot == 0)
    return FALSE;
  self->cursor = slot;
  sheet->attempt->guesses++;
  hp_sheet_guess (sheet, slot, self->phases != NULL ? self->phases[slot] : get_first_phase (sheet, slot));
  return TRUE;
}

static void
jump_back (Search *self, int level)
{
  HpSheet *sheet = &self->sheet;
  int start = sheet->levels[level].n_marked;

  for (int i = start; self->phases != NULL && i < sheet->n_marked; i++)
    {
      self->phases[sheet->trail[i]] = sheet->marks[sheet->trail[i]];
      hp_order_put_back (&self->order, sheet->trail[i]);
    }
  self->cursor = sheet->trail[start];
  hp_sheet_take_back (sheet, level);
}

static void
apply_lesson (Search *self)
{
  if (self->phases != NULL)
    hp_order_bump (&self->order, &self->sheet, self->lesson.involved, self->lesson.n_involved);
  jump_back (self, self->lesson.level);
  hp_clauses_learn (&self->clauses, self->lesson.clause);
  self->until_restart--;
}

static void
restart (Search *self)
{
  HpSheet *sheet = &self->sheet;

  if (sheet->level > 0)
    jump_back (self, 0);
  if (self->phases == NULL)
    {
      self->phases = g_malloc (sheet->n_slots);
      for (int slot = hp_sheet_find_open (sheet, 0); slot != 0; slot = hp_sheet_find_open (sheet, slot + 1))
        self->phases[slot] = get_first_phase (sheet, slot);
      hp_order_init (&self->order, sheet);
      hp_clauses_reduce (&self->clauses, self->clauses.count);
    }
  else if (self->clauses.count > self->clause_limit)
    {
      hp_clauses_reduce (&self->clauses, self->clause_limit / 2);
      self->clause_limit += CLAUSE_LIMIT_STEP;
    }
  self->until_restart = RESTART_CLASHES;
}

/* Goes on until every slot is marked. */
static HpVerdict
find_solution (Search *self)
{
  HpSheet *sheet = &self->sheet;

  for (;;)
    if (!hp_narrate (sheet, hp_clauses_propagate (&self->clauses)))
      {
        if (sheet->level == 0)
          return HP_VERDICT_NONE;
        if (self->until_restart % CLOCK_CLASHES == 0 && hp_attempt_must_stop (sheet->attempt))
          return HP_VERDICT_TIMEOUT;
        hp_lesson_from_clash (&self->lesson, sheet);
        apply_lesson (self);
      }
    else if (self->until_restart <= 0)
      restart (self);
    else if (!guess (self))
      return HP_VERDICT_SOLVED;
}

static gboolean
differs_from_first (const HpSheet *sheet)
{
  const HpAttempt *attempt = sheet->attempt;
  guint8 *painted = attempt->second != NULL ? attempt->second : (guint8 *) sheet->scratch;

  hp_sheet_get_painting (sheet, painted);
  return memcmp (painted, attempt->painted, hp_board_count_cells (attempt->board)) != 0;
}

static HpVerdict
find_second_solution (Search *self)
{
  HpVerdict verdict;

  /* A light search forgets its clauses, so the first solution may come up again. */
  do
    {
      if (self->sheet.level == 0)
        return HP_VERDICT_UNIQUE;
      hp_lesson_from_guesses (&self->lesson, &self->sheet);
      apply_lesson (self);
      verdict = find_solution (self);
    }
  while (verdict == HP_VERDICT_SOLVED && !differs_from_first (&self->sheet));

  return verdict == HP_VERDICT_SOLVED ? HP_VERDICT_MULTIPLE : verdict == HP_VERDICT_NONE ? HP_VERDICT_UNIQUE : verdict;
}

HpVerdict
hp_solve_fast (HpAttempt *attempt)
{
  g_auto (Search) self = { .clauses = { &self.sheet },
                           .until_restart = LIGHT_CLASHES,
                           .clause_limit = FIRST_CLAUSE_LIMIT };
  HpTrace *trace = attempt->trace;
  HpVerdict verdict;

  if (!hp_sheet_init (&self.sheet, attempt) || !seed (&self.sheet, HP_AXIS_ROW) || !seed (&self.sheet, HP_AXIS_COLUMN))
    {
      hp_narrate (&self.sheet, TRUE);
      return HP_VERDICT_NONE;
    }
  verdict = find_solution (&self);
  if (verdict != HP_VERDICT_SOLVED)
    return verdict;
  hp_sheet_get_painting (&self.sheet, attempt->painted);
  if (!attempt->unique)
    return verdict;

  /* The trace ends on the first solution. */
  attempt->trace = NULL;
  verdict = find_second_solution (&self);
  attempt->trace = trace;
  return verdict;
}
