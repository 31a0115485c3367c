#include "hp-trace-writer.h"

static void
add_causes (HpState *state, int count)
{
  for (int i = 0; i < count; i++)
    hp_trace_add_cause (state->attempt->trace, hp_state_get_cell (state, state->causes[i]));
}

static gboolean
is_cause (const HpState *state, int count, int slot)
{
  for (int i = 0; i < count; i++)
    if (state->causes[i] == slot)
      return TRUE;
  return FALSE;
}

/* A wall round a single cell has a name of its own. That cell then joins the causes. Returns: how many there are. */
static int
name_exit (HpState *state, int slot, int count, HpTraceEntry *move)
{
  static const HpTechnique exits[] = { HP_TECHNIQUE_CORNER_EXIT, HP_TECHNIQUE_EDGE_EXIT, HP_TECHNIQUE_LAST_EXIT };
  const int steps[] = { -state->stride, -1, 1, state->stride };

  for (int i = 0; i < 4 && count >= 1 && count <= 3; i++)
    {
      int inside = slot + steps[i];
      int n_walls = 0;
      int n_sides = 0;

      for (int k = 0; k < 4; k++)
        {
          n_walls += is_cause (state, count, inside + steps[k]);
          n_sides += hp_state_is_on_board (state, inside + steps[k]);
        }
      if (hp_state_is_on_board (state, inside) && n_walls == count && n_sides == count + 1)
        {
          move->technique = exits[count - 1];
          move->other = hp_state_get_cell (state, inside);
          state->causes[count] = inside;
          return count + 1;
        }
    }
  return count;
}

HpBreach
hp_get_breach (const HpState *state)
{
  int cell = hp_state_get_cell (state, state->conflict);

  switch (state->conflict_reason.technique)
    {
    case HP_TECHNIQUE_TWIN:
      return (HpBreach){ HP_BREACH_REPEAT, cell,
                         hp_state_get_cell (state, hp_reason_get_cause (state->conflict_reason, 0)) };
    case HP_TECHNIQUE_BESIDE_PAINT:
      return (HpBreach){ HP_BREACH_TOUCHING, cell,
                         hp_state_get_cell (state, hp_reason_get_cause (state->conflict_reason, 0)) };
    case HP_TECHNIQUE_NO_SPLIT:
      return (HpBreach){ HP_BREACH_SPLIT, cell, cell };
    default:
      return (HpBreach){ HP_BREACH_NONE };
    }
}

static void
add_mark (HpState *state, int slot, gboolean conflict)
{
  HpReason reason = state->reasons[slot];
  HpTraceEntry move = { hp_action_from_mark (state->marks[slot]), hp_state_get_cell (state, slot), reason.technique };
  int count = hp_state_explain (state, slot, reason);

  if (count > 0)
    move.other = hp_state_get_cell (state, state->causes[0]);
  if (reason.technique == HP_TECHNIQUE_NO_SPLIT)
    count = name_exit (state, slot, count, &move);
  if (conflict)
    {
      move.conflict = TRUE;
      move.breach = hp_get_breach (state);
      count = hp_state_explain_conflict (state);
    }
  hp_trace_add (state->attempt->trace, move);
  add_causes (state, count);
}

void
hp_write_new_marks (HpState *state, gboolean consistent)
{
  int end = state->n_marked;

  if (hp_trace_is_truncated (state->attempt->trace))
    return;

  /* Marks are made ahead of being checked. Those after the one that broke a rule are not worth showing. */
  if (!consistent)
    {
      int count = hp_state_explain_conflict (state);

      while (end > state->n_traced && !is_cause (state, count, state->trail[end - 1]))
        end--;
    }
  for (; state->n_traced < end; state->n_traced++)
    add_mark (state, state->trail[state->n_traced], !consistent && state->n_traced == end - 1);
  state->conflict_is_traced = !consistent;
}

void
hp_write_undo (HpState *state, int n_marked)
{
  HpBreach breach = state->conflict_is_traced ? hp_get_breach (state) : (HpBreach){ HP_BREACH_NONE };

  for (; state->n_traced > n_marked; state->conflict_is_traced = FALSE)
    {
      int cell = hp_state_get_cell (state, state->trail[--state->n_traced]);

      hp_trace_add (state->attempt->trace, (HpTraceEntry){ HP_ACTION_UNDO, cell, HP_TECHNIQUE_TAKE_BACK,
                                                           .conflict = state->conflict_is_traced, .breach = breach });
      if (state->conflict_is_traced)
        add_causes (state, hp_state_explain_conflict (state));
    }
}
