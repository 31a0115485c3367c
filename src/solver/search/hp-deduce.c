/* A person's techniques, simplest first, then the shortest what-if. Where none applies, `fast` tells whether that is
 * because the board has several solutions, and which way to go on, so no move is ever taken back. */

#include "hp-patterns.h"
#include "hp-trace-writer.h"

#include <string.h>

/* No what-if is shorter: a mark that breaks a rule by itself is ruled out without supposing. */
#define SHORTEST_CHAIN 1

typedef struct
{
  HpState state;
  gboolean one_paint; /* stop after the first */
  int n_given;
  guint8 *in_chain; /* for each slot */
  guint8 *marks;    /* for each cell */
  guint8 *second;
  HpVerdict prediction; /* what `fast` last said; the attempt then holds its solution */
  HpVerdict verdict;
} Deducer;

static gboolean
finish (Deducer *self, HpVerdict verdict)
{
  self->verdict = verdict;
  return FALSE;
}

/* Like every function here that moves, returns FALSE when the work is over. */
static gboolean
follow (Deducer *self, gboolean consistent)
{
  HpState *state = &self->state;

  if (!hp_write_marks (state, consistent))
    return finish (self, HP_VERDICT_NONE);
  for (int i = self->n_given; self->one_paint && i < state->n_marked; i++)
    if (state->marks[state->trail[i]] == HP_MARK_PAINTED)
      return finish (self, HP_VERDICT_SOLVED);
  return !hp_attempt_must_stop (state->attempt) || finish (self, HP_VERDICT_TIMEOUT);
}

/* Makes a move whose step is in the trace already. */
static gboolean
make_move (Deducer *self, int slot, HpMark mark, HpTechnique technique)
{
  hp_state_mark (&self->state, slot, mark, hp_reason (technique, 0, 0));
  self->state.n_traced++;
  return follow (self, hp_state_spread (&self->state));
}

static gboolean
apply_finding (Deducer *self, const HpFinding *finding)
{
  const HpState *state = &self->state;
  HpTrace *trace = state->attempt->trace;

  if (trace != NULL)
    {
      hp_trace_add (trace,
                    (HpTraceEntry){ hp_action_from_mark (finding->mark), hp_state_get_cell (state, finding->slot),
                                    finding->technique, MAX (hp_state_get_cell (state, finding->causes[0]), 0) });
      for (gsize i = 0; i < G_N_ELEMENTS (finding->causes) && finding->causes[i] != 0; i++)
        hp_trace_add_cause (trace, hp_state_get_cell (state, finding->causes[i]));
    }
  return make_move (self, finding->slot, finding->mark, finding->technique);
}

/* One sweep is enough, since a pattern does not depend on the marks. */
static gboolean
apply_pattern (Deducer *self, HpPattern find)
{
  const HpState *state = &self->state;
  HpFinding finding;

  for (int slot = 0; slot < state->n_slots; slot++)
    while (hp_state_is_on_board (state, slot) && find (state, slot, &finding))
      if (!apply_finding (self, &finding))
        return FALSE;
  return TRUE;
}

/* The exits are cases of no-split, but local ones. Taking them first leaves no-split to the boards that need it. */
static gboolean
apply_exits (Deducer *self)
{
  const HpState *state = &self->state;
  HpFinding finding;

  for (int i = 0; i < state->n_marked; i++)
    while (hp_find_exit (state, state->trail[i], &finding))
      if (!apply_finding (self, &finding))
        return FALSE;
  return TRUE;
}

static gboolean
apply_connection (Deducer *self)
{
  return follow (self, hp_state_propagate (&self->state));
}

/* Flags the marks that a failed supposition's conflict rests on. Returns: how many of them follow from the supposition.
 */
static int
flag_chain (Deducer *self)
{
  HpState *state = &self->state;
  int count = hp_state_explain_conflict (state);
  int length = 0;

  memset (self->in_chain, FALSE, state->n_slots);
  for (int index = state->n_marked - 1;; index--)
    {
      int slot = state->trail[index];

      while (count > 0)
        self->in_chain[state->causes[--count]] = TRUE;
      if (index == state->levels[0].n_marked)
        return length;
      if (self->in_chain[slot])
        {
          count = hp_state_explain (state, slot, state->reasons[slot]);
          length++;
        }
    }
}

/* Returns: the length of the chain by which @mark on @slot breaks a rule, or G_MAXINT. It is left in the state. */
static int
suppose (Deducer *self, int slot, HpMark mark)
{
  hp_state_guess (&self->state, slot, mark);
  return hp_state_propagate (&self->state) ? G_MAXINT : flag_chain (self);
}

static void
trace_what_if (Deducer *self, int slot, HpMark supposed)
{
  HpState *state = &self->state;
  HpTrace *trace = state->attempt->trace;

  suppose (self, slot, supposed);
  hp_trace_add (trace,
                (HpTraceEntry){ hp_action_from_mark (hp_mark_opposite (supposed)), hp_state_get_cell (state, slot),
                                HP_TECHNIQUE_WHAT_IF, .breach = hp_get_breach (state) });
  for (int i = 0; i < state->n_marked; i++)
    {
      int cause = state->trail[i];

      if (self->in_chain[cause] && state->reasons[cause].level == 0)
        hp_trace_add_cause (trace, hp_state_get_cell (state, cause));
      else if (self->in_chain[cause] && cause != slot)
        hp_trace_add_supposed (trace, hp_state_get_cell (state, cause), state->reasons[cause].technique);
    }
  hp_state_rewind (state, 0);
}

/* Returns: the supposition that fails soonest, or 0 if none does or time runs out. */
static HpLiteral
find_what_if (Deducer *self)
{
  HpState *state = &self->state;
  int shortest = G_MAXINT;
  HpLiteral best = 0;

  for (int slot = hp_state_find_open (state, 0); slot != 0 && shortest > SHORTEST_CHAIN;
       slot = hp_state_find_open (state, slot + 1))
    for (HpMark mark = HP_MARK_KEPT; mark <= HP_MARK_PAINTED; mark++)
      {
        int length;

        if (hp_attempt_must_stop (state->attempt))
          return 0;
        length = suppose (self, slot, mark);
        hp_state_rewind (state, 0);
        if (length < shortest)
          {
            shortest = length;
            best = hp_literal (slot, mark);
          }
      }
  return best;
}

static void
look_ahead (Deducer *self)
{
  const HpState *state = &self->state;
  HpAttempt search = hp_attempt_branch (state->attempt, state->attempt->painted);

  for (int i = 0; i < state->n_marked; i++)
    self->marks[hp_state_get_cell (state, state->trail[i])] = state->marks[state->trail[i]];
  search.given = self->marks;
  search.count = HP_COUNT_REPEATED;
  search.preferred = self->prediction == HP_VERDICT_MULTIPLE ? search.painted : NULL;
  search.second = self->second;
  self->prediction = hp_solve_fast (&search);
}

/* Follows a solution from `fast`, at a cell where a second one differs if there is a second. */
static gboolean
choose (Deducer *self)
{
  const HpState *state = &self->state;
  const guint8 *painted = state->attempt->painted;
  HpFinding choice = { 0 };

  if (self->prediction != HP_VERDICT_UNIQUE)
    look_ahead (self);
  if (!hp_verdict_has_solution (self->prediction))
    return finish (self, self->prediction);

  /* Paint says more than keeping does, so take that where there is any. */
  for (int slot = hp_state_find_open (state, 0); slot != 0 && choice.mark != HP_MARK_PAINTED;
       slot = hp_state_find_open (state, slot + 1))
    {
      int cell = hp_state_get_cell (state, slot);

      if (self->prediction == HP_VERDICT_UNIQUE || painted[cell] != self->second[cell])
        choice = (HpFinding){ slot, painted[cell] ? HP_MARK_PAINTED : HP_MARK_KEPT,
                              self->prediction == HP_VERDICT_UNIQUE ? HP_TECHNIQUE_SEARCH : HP_TECHNIQUE_CHOICE };
    }
  state->attempt->guesses++;
  return apply_finding (self, &choice);
}

static gboolean
get_unstuck (Deducer *self)
{
  HpState *state = &self->state;
  HpLiteral failing;

  if (hp_state_find_open (state, 0) == 0)
    {
      hp_state_get_painting (state, state->attempt->painted);
      return finish (self, HP_VERDICT_SOLVED);
    }

  failing = find_what_if (self);
  if (failing == 0)
    return follow (self, TRUE) && choose (self);
  if (state->attempt->trace != NULL)
    trace_what_if (self, hp_literal_get_slot (failing), hp_literal_get_mark (failing));
  return make_move (self, hp_literal_get_slot (failing), hp_mark_opposite (hp_literal_get_mark (failing)),
                    HP_TECHNIQUE_WHAT_IF);
}

static HpVerdict
deduce (HpAttempt *attempt, gboolean one_paint)
{
  int n_cells = hp_board_count_cells (attempt->board);
  Deducer self = { .one_paint = one_paint, .marks = g_malloc0 (n_cells), .second = g_malloc (n_cells) };
  gboolean going = hp_state_init (&self.state, attempt);

  self.n_given = self.state.n_traced;
  self.in_chain = g_malloc (self.state.n_slots);
  going = follow (&self, going && hp_state_spread (&self.state)) && apply_pattern (&self, hp_find_sandwich)
          && apply_pattern (&self, hp_find_pair) && apply_exits (&self) && apply_pattern (&self, hp_find_corner)
          && apply_exits (&self) && apply_pattern (&self, hp_find_offset_pairs) && apply_exits (&self);
  while (going)
    going = apply_connection (&self) && get_unstuck (&self);

  hp_state_clear (&self.state);
  g_free (self.in_chain);
  g_free (self.marks);
  g_free (self.second);
  return self.verdict;
}

HpVerdict
hp_solve_deduce (HpAttempt *attempt)
{
  return deduce (attempt, FALSE);
}

HpVerdict
hp_deduce_next_paint (HpAttempt *attempt)
{
  return deduce (attempt, TRUE);
}
