/* Propagation, and where that stalls a search that learns a clause from each dead end.
 *
 * An everyday board meets a conflict or two, so the search starts light: it keeps cells in reading order, and uses each
 * clause once. Only a board that resists gets propagated clauses, an activity order and restarts.
 *
 * Those runs take turns at two aims. One seeks a solution, guessing as in the fullest marking so far, which a local
 * search may supply. The other seeks a refutation and always guesses "keep", which forces more than "paint" does and
 * so gives shorter clauses. */

#include "hp-clauses.h"
#include "hp-learn.h"
#include "hp-local-search.h"
#include "hp-order.h"
#include "search/hp-forest.h"
#include "search/hp-trace-writer.h"

#include <string.h>

#define CLOCK_CONFLICTS 4 /* between looks at the clock */
#define LIGHT_CONFLICTS 30
#define SEEKING_CONFLICTS 30
#define REFUTING_CONFLICTS 300

/* The longer the local search fails, the less it is given. */
#define FIRST_LOCAL_MOVES 12000
#define LEAST_LOCAL_MOVES 300

#define FIRST_CLAUSE_LIMIT 2000
#define CLAUSE_LIMIT_STEP 200
#define LAST_CLAUSE_LIMIT (HP_MAX_COUNTED_CLAUSES - REFUTING_CONFLICTS)
#define KEPT_PERCENT 70

typedef enum
{
  MODE_LIGHT,
  MODE_SEEKING,
  MODE_REFUTING,
} Mode;

typedef struct
{
  HpState state;
  HpClauses clauses;
  HpLearner learner;
  Mode mode;
  int until_restart;
  int cursor; /* while light: no slot before it is open */

  /* Once no longer light. */
  HpOrder order;
  int clause_limit;
  guint8 *targets;             /* the mark of each slot in the fullest marking */
  int n_targets;               /* how full that was */
  HpLocalSearch *local_search; /* (nullable): until it has found a solution */
  int n_local_runs;
} Search;

static void
clear_search (Search *self)
{
  if (self->mode != MODE_LIGHT)
    {
      hp_order_clear (&self->order);
      g_free (self->targets);
      g_clear_pointer (&self->local_search, hp_local_search_free);
    }
  hp_learner_clear (&self->learner);
  hp_clauses_clear (&self->clauses);
  hp_state_clear (&self->state);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, clear_search)

/* Sandwich, and Pair and stray: they need only the numbers, and spare most boards any search. */
static inline gboolean
seed (HpState *restrict state, HpAxis axis)
{
  const gint16 *twins = state->twins[axis];
  int step = hp_state_get_step (state, axis);
  HpSlot *sandwiches = state->scratch;
  HpSlot *pairs = state->causes;
  int n_close = 0;
  int n_sandwiches = 0;
  int n_pairs = 0;

  /* Listing them first saves a branch that cannot be predicted. */
  for (int slot = state->stride; slot < state->n_slots - state->stride; slot++)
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
    if (!hp_state_mark (state, sandwiches[i] + step, HP_MARK_KEPT,
                        hp_reason (HP_TECHNIQUE_SANDWICH, sandwiches[i], sandwiches[i] + 2 * step)))
      return FALSE;
  for (int i = 0; i < n_pairs; i++)
    for (int stray = pairs[i] + step; (stray += twins[stray]) != pairs[i];)
      if (!hp_state_mark (state, stray, HP_MARK_PAINTED, hp_reason (HP_TECHNIQUE_PAIR, pairs[i], pairs[i] + step)))
        return FALSE;
  return TRUE;
}

static HpMark
get_preferred_mark (const HpState *state, int slot)
{
  const guint8 *preferred = state->attempt->preferred;

  return preferred != NULL && preferred[hp_state_get_cell (state, slot)] ? HP_MARK_PAINTED : HP_MARK_KEPT;
}

/* Returns: FALSE if no slot is open. */
static gboolean
guess (Search *self)
{
  HpState *state = &self->state;
  int slot = self->mode == MODE_LIGHT ? hp_state_find_open (state, self->cursor) : hp_order_take (&self->order, state);
  HpMark mark = HP_MARK_KEPT;

  if (slot == 0)
    return FALSE;
  if (self->mode == MODE_LIGHT)
    mark = get_preferred_mark (state, slot);
  else if (self->mode == MODE_SEEKING)
    mark = self->targets[slot];
  self->cursor = slot;
  state->attempt->guesses++;
  hp_state_guess (state, slot, mark);
  return TRUE;
}

static void
jump_back (Search *self, int level)
{
  HpState *state = &self->state;
  int start = state->levels[level].n_marked;

  self->cursor = state->trail[start];
  if (self->mode != MODE_LIGHT)
    hp_order_put_back (&self->order, state, start);
  hp_take_back (state, level);
  if (self->mode != MODE_LIGHT)
    hp_clause_counts_rewind (&self->clauses.counts);
}

static void
update_targets (Search *self)
{
  const HpState *state = &self->state;
  int n_before_conflict = state->levels[state->level - 1].n_marked;

  if (n_before_conflict <= self->n_targets)
    return;
  self->n_targets = n_before_conflict;
  for (int i = 0; i < n_before_conflict; i++)
    self->targets[state->trail[i]] = state->marks[state->trail[i]];
}

static void
apply_learnt_clause (Search *self)
{
  if (self->mode != MODE_LIGHT)
    {
      hp_order_count_conflict (&self->order, &self->state, self->learner.involved, self->learner.n_involved);
      update_targets (self);
    }
  jump_back (self, self->learner.level);
  hp_clauses_learn (&self->clauses, self->learner.clause);
  self->until_restart--;
}

static void
leave_light_mode (Search *self)
{
  const HpState *state = &self->state;

  self->targets = g_malloc (state->n_slots);
  for (int slot = hp_state_find_open (state, 0); slot != 0; slot = hp_state_find_open (state, slot + 1))
    self->targets[slot] = get_preferred_mark (state, slot);
  hp_order_init (&self->order, state);
  hp_clauses_reduce (&self->clauses, self->clauses.count);
  self->clause_limit = FIRST_CLAUSE_LIMIT;
  self->local_search = hp_local_search_new (&self->state);
}

static void
run_local_search (Search *self)
{
  const guint8 *solution =
      hp_local_search_run (self->local_search, LEAST_LOCAL_MOVES + FIRST_LOCAL_MOVES / ++self->n_local_runs);

  if (solution == NULL)
    return;
  memcpy (self->targets, solution, self->state.n_slots);
  self->n_targets = self->state.n_slots;
  self->mode = MODE_SEEKING;
  g_clear_pointer (&self->local_search, hp_local_search_free);
}

static void
restart (Search *self)
{
  if (self->state.level > 0)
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
  if (self->mode == MODE_REFUTING && self->local_search != NULL)
    run_local_search (self);
  self->until_restart = self->mode == MODE_SEEKING ? SEEKING_CONFLICTS : REFUTING_CONFLICTS;
}

/* Goes on until every slot is marked. */
static HpVerdict
find_solution (Search *self)
{
  HpState *state = &self->state;

  for (;;)
    if (!hp_write_marks (state, hp_clauses_propagate (&self->clauses)))
      {
        if (state->level == 0)
          return HP_VERDICT_NONE;
        if (self->until_restart % CLOCK_CONFLICTS == 0 && hp_attempt_must_stop (state->attempt))
          return HP_VERDICT_TIMEOUT;
        hp_learn_from_conflict (&self->learner, state);
        apply_learnt_clause (self);
      }
    else if (self->until_restart <= 0 && state->attempt->light_only)
      return HP_VERDICT_TIMEOUT;
    else if (self->until_restart <= 0)
      restart (self);
    else if (!guess (self))
      return HP_VERDICT_SOLVED;
}

/* The search paints only repeated cells, and unpainting the others turns any solution into one that it finds. So if it
 * finds just one, any second solution is that one with more paint, and then a single cell of that paint will do. */
static gboolean
has_room_for_paint (const HpState *state)
{
  const guint8 *given = state->attempt->given;
  const guint8 *marks = state->marks;
  int stride = state->stride;
  int end = state->n_slots - stride - 1;
  guint8 *restrict clear = (guint8 *) state->scratch; /* whether a slot and its neighbours are all kept */

  /* Two passes, since each of them then runs on whole vectors. */
  for (int slot = stride; slot < end; slot++)
    clear[slot] = marks[slot - stride] & marks[slot - 1] & marks[slot] & marks[slot + 1] & marks[slot + stride];
  for (const guint8 *next = clear + stride; (next = memchr (next, HP_MARK_KEPT, clear + end - next)) != NULL; next++)
    {
      int slot = (int) (next - clear);

      if (hp_state_is_on_board (state, slot) && !hp_forest_closes_wall (state, slot)
          && (given == NULL || given[hp_state_get_cell (state, slot)] == HP_MARK_OPEN))
        return TRUE;
    }
  return FALSE;
}

static gboolean
differs_from_first (const HpState *state)
{
  const HpAttempt *attempt = state->attempt;
  guint8 *painted = attempt->second != NULL ? attempt->second : (guint8 *) state->scratch;

  hp_state_get_painting (state, painted);
  return memcmp (painted, attempt->painted, hp_board_count_cells (attempt->board)) != 0;
}

static HpVerdict
find_second_solution (Search *self)
{
  HpVerdict verdict;

  /* Not every clause is propagated, so the first solution may come up again. */
  do
    {
      if (self->state.level == 0)
        return HP_VERDICT_UNIQUE;
      hp_learn_from_guesses (&self->learner, &self->state);
      apply_learnt_clause (self);
      verdict = find_solution (self);
    }
  while (verdict == HP_VERDICT_SOLVED && !differs_from_first (&self->state));

  return verdict == HP_VERDICT_SOLVED ? HP_VERDICT_MULTIPLE : verdict == HP_VERDICT_NONE ? HP_VERDICT_UNIQUE : verdict;
}

HpVerdict
hp_solve_fast (HpAttempt *attempt)
{
  g_auto (Search) self = { .clauses = { &self.state }, .until_restart = LIGHT_CONFLICTS };
  HpTrace *trace = attempt->trace;
  HpVerdict verdict;

  if (!hp_state_init (&self.state, attempt) || !seed (&self.state, HP_AXIS_ROW) || !seed (&self.state, HP_AXIS_COLUMN))
    {
      hp_write_marks (&self.state, TRUE);
      return HP_VERDICT_NONE;
    }
  verdict = find_solution (&self);
  if (verdict != HP_VERDICT_SOLVED)
    return verdict;
  hp_state_get_painting (&self.state, attempt->painted);
  if (attempt->count == HP_COUNT_NONE)
    return verdict;
  if (attempt->count == HP_COUNT_ALL && has_room_for_paint (&self.state))
    return HP_VERDICT_MULTIPLE;

  /* The trace ends on the first solution. */
  attempt->trace = NULL;
  verdict = find_second_solution (&self);
  attempt->trace = trace;
  return verdict;
}
