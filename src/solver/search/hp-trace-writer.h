#pragma once

#include "hp-state.h"

/* Writes what happens to a state to its attempt's trace. Only the inline functions work without one. */

void hp_write_new_marks (HpState *state, gboolean consistent);
/* Opens the marks from @n_marked on, newest first. */
void hp_write_undo (HpState *state, int n_marked);

/* Returns: the rule that the state's conflict breaks. */
HpBreach hp_get_breach (const HpState *state);

/* Adds the marks that the trace lacks, up to the conflict unless @consistent. Returns: @consistent. */
static inline gboolean
hp_write_marks (HpState *state, gboolean consistent)
{
  if (state->attempt->trace != NULL)
    hp_write_new_marks (state, consistent);
  return consistent;
}

/* Takes back the levels above @level as moves of the search, which are counted and traced. */
static inline void
hp_take_back (HpState *state, int level)
{
  if (state->attempt->trace != NULL)
    hp_write_undo (state, state->levels[level].n_marked);
  state->attempt->undos += state->level - level;
  hp_state_rewind (state, level);
}
