/* Propagation, and where that stalls a search that learns a clause from each dead end.
 *
 * An everyday board meets a clash or two, so the search starts light: it keeps cells in reading order, and uses each
 * clause once. Only a board that resists gets propagated clauses, an activity order and restarts.
 *
 * Those runs take turns at two aims. One seeks a solution, guessing as in the fullest marking so far, which a local
 * search may supply. The other seeks a refutation and always guesses "keep", which forces more than "paint" does and
 * so gives shorter clauses. */

#include "hp-clauses.h"
#include "hp-lesson.h"
#include "hp-narrator.h"
#include "hp-order.h"
#include "hp-walk.h"

#include <string.h>

#define CLOCK_CLASHES 4 /* between looks at the clock */
#define LIGHT_CLASHES 30
#define SEEKING_CLASHES 30
#define REFUTING_CLASHES 300

/* The longer the local search fails, the less it is given. */
#define FIRST_WALK_MOVES 12000
#define LEAST_WALK_MOVES 300

#define FIRST_CLAUSE_LIMIT 2000
#define CLAUSE_LIMIT_STEP 200
#define LAST_CLAUSE_LIMIT (HP_TALLY_MAX_CLAUSES - REFUTING_CLASHES)
#define KEPT_PERCENT 70

typedef enum
{
  MODE_LIGHT,
  MODE_SEEKING,
  MODE_REFUTING,
} Mode;

typedef struct
{
  HpSheet sheet;
  HpClauses clauses;
  HpLesson lesson;
  Mode mode;
  int until_restart;
  int cursor; /* while light: no slot before it is open */

  /* Once no longer light. */
  HpOrder order;
  int clause_limit;
  guint8 *targets; /* the mark of each slot in the fullest marking */
  int n_targets;   /* how full that was */
  HpWalk *walk;    /* (nullable): until it has found a solution */
  int n_walks;
} Search;

static void
clear_search (Search *self)
{
  if (self->mode != MODE_LIGHT)
    {
      hp_order_clear (&self->order);
      g_free (self->targets);
      g_clear_pointer (&self->walk, hp_walk_free);
    }
  hp_lesson_clear (&self->lesson);
  hp_clauses_clear (&self->clauses);
  hp_sheet_clear (&self->sheet);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, clear_search)

/* Sandwich, and Pair and stray: they need only the numbers, and spare most boards any search. */
static inline gboolean
seed (HpSheet *restrict sheet, HpAxis axis)
{
  const gint16 *twins = sheet->twins[axis];
  int step = hp_sheet_get_step (sheet, axis);
  HpSlot *sandwiches = sheet->scratch;
  HpSlot *pairs = sheet->causes;
  int n_close = 0;
  int n_sandwiches = 0;
  int n_pairs = 0;

  /* Listing them first saves a branch that cannot be predicted. */
  for (int slot = sheet->stride; slot < sheet->n_slots - sheet->stride; slot++)
    {
      pairs[n_close] = slot;
      n_close += (guint) (twins[slot] - 1) < 2U * step;
    }
  for (int i = 0; i < n_close; i++)
    {
      int slot = sandwiches[n_sandwiches] = pairs[n_pairs] = pairs[i];

      n_sandwiches += twins[slot] != step;
      n_pairs += (twins[slot] == step) & (twins[slot + step] != -step);
    }

  for (int i = 0; i < n_sandwiches; i++)
    if (!hp_sheet_mark (sheet, sandwiches[i] + step, HP_MARK_KEPT,
                        hp_reason (HP_TECHNIQUE_SANDWICH, sandwiches[i], sandwiches[i] + 2 * step)))
      return FALSE;
  for (int i = 0; i < n_pairs; i++)
    for (int stray = pairs[i] + step; (stray += twins[stray]) != pairs[i];)
      if (!hp_sheet_mark (sheet, stray, HP_MARK_PAINTED, hp_reason (HP_TECHNIQUE_PAIR, pairs[i], pairs[i] + step)))
        return FALSE;
  return TRUE;
}

static HpMark
get_preferred_mark (const HpSheet *sheet, int slot)
{
  const guint8 *preferred = sheet->attempt->preferred;

  return preferred != NULL && preferred[hp_sheet_get_cell (sheet, slot)] ? HP_MARK_PAINTED : HP_MARK_KEPT;
}

/* Returns: FALSE if no slot is open. */
static gboolean
guess (Search *self)
{
  HpSheet *sheet = &self->sheet;
  int slot = self->mode == MODE_LIGHT ? hp_sheet_find_open (sheet, self->cursor) : hp_order_take (&self->order, sheet);
  HpMark mark = HP_MARK_KEPT;

  if (slot == 0)
    return FALSE;
  if (self->mode == MODE_LIGHT)
    mark = get_preferred_mark (sheet, slot);
  else if (self->mode == MODE_SEEKING)
    mark = self->targets[slot];
  self->cursor = slot;
  sheet->attempt->guesses++;
  hp_sheet_guess (sheet, slot, mark);
  return TRUE;
}

static void
jump_back (Search *self, int level)
{
  HpSheet *sheet = &self->sheet;
  int start = sheet->levels[level].n_marked;

  self->cursor = sheet->trail[start];
  if (self->mode != MODE_LIGHT)
    hp_order_put_back (&self->order, sheet, start);
  hp_sheet_take_back (sheet, level);
  if (self->mode != MODE_LIGHT)
    hp_tally_rewind (&self->clauses.tally);
}

static void
update_targets (Search *self)
{
  const HpSheet *sheet = &self->sheet;
  int n_before_clash = sheet->levels[sheet->level - 1].n_marked;

  if (n_before_clash <= self->n_targets)
    return;
  self->n_targets = n_before_clash;
  for (int i = 0; i < n_before_clash; i++)
    self->targets[sheet->trail[i]] = sheet->marks[sheet->trail[i]];
}

static void
apply_lesson (Search *self)
{
  if (self->mode != MODE_LIGHT)
    {
      hp_order_count_clash (&self->order, &self->sheet, self->lesson.involved, self->lesson.n_involved);
      update_targets (self);
    }
  jump_back (self, self->lesson.level);
  hp_clauses_learn (&self->clauses, self->lesson.clause);
  self->until_restart--;
}

static void
leave_light_mode (Search *self)
{
  const HpSheet *sheet = &self->sheet;

  self->targets = g_malloc (sheet->n_slots);
  for (int slot = hp_sheet_find_open (sheet, 0); slot != 0; slot = hp_sheet_find_open (sheet, slot + 1))
    self->targets[slot] = get_preferred_mark (sheet, slot);
  hp_order_init (&self->order, sheet);
  hp_clauses_reduce (&self->clauses, self->clauses.count);
  self->clause_limit = FIRST_CLAUSE_LIMIT;
  self->walk = hp_walk_new (&self->sheet);
}

static void
walk (Search *self)
{
  const guint8 *solution = hp_walk_run (self->walk, LEAST_WALK_MOVES + FIRST_WALK_MOVES / ++self->n_walks);

  if (solution == NULL)
    return;
  memcpy (self->targets, solution, self->sheet.n_slots);
  self->n_targets = self->sheet.n_slots;
  self->mode = MODE_SEEKING;
  g_clear_pointer (&self->walk, hp_walk_free);
}

static void
restart (Search *self)
{
  if (self->sheet.level > 0)
    jump_back (self, 0);
  if (self->mode == MODE_LIGHT)
    leave_light_mode (self);
  if (self->clauses.count > self->clause_limit)
    {
      hp_clauses_reduce (&self->clauses, self->clause_limit * KEPT_PERCENT / 100);
      self->clause_limit = MIN (self->clause_limit + CLAUSE_LIMIT_STEP, LAST_CLAUSE_LIMIT);
    }

  self->mode = self->mode == MODE_SEEKING ? MODE_REFUTING : MODE_SEEKING;
  if (self->mode == MODE_REFUTING)
    self->n_targets = 0;
  if (self->mode == MODE_REFUTING && self->walk != NULL)
    walk (self);
  self->until_restart = self->mode == MODE_SEEKING ? SEEKING_CLASHES : REFUTING_CLASHES;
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

  /* Not every clause is propagated, so the first solution may come up again. */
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
  g_auto (Search) self = { .clauses = { &self.sheet }, .until_restart = LIGHT_CLASHES };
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
