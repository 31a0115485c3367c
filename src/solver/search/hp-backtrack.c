/* Depth first: paints a cell, follows the rules from there, and keeps the cell instead if one of them breaks. */

#include "hp-trace-writer.h"

/* Reading order is the easiest to watch. But a cell that has been in conflicts comes first, or else the search would
 * meet the same dead end again under every later guess. */
static int
choose_slot (const HpState *state, const guint64 *last_failed)
{
  int best = hp_state_find_open (state, 0);

  for (int slot = best; slot != 0; slot = hp_state_find_open (state, slot + 1))
    if (last_failed[slot] > last_failed[best])
      best = slot;
  return best;
}

HpVerdict
hp_solve_backtrack (HpAttempt *attempt)
{
  g_auto (HpState) state;
  gboolean consistent = hp_state_init (&state, attempt);
  g_autofree guint64 *last_failed = g_new0 (guint64, (guint) state.n_slots);

  while (!hp_attempt_must_stop (attempt))
    {
      int slot;

      if (hp_write_marks (&state, consistent && hp_state_propagate (&state)))
        {
          slot = choose_slot (&state, last_failed);
          if (slot == 0)
            {
              hp_state_get_painting (&state, attempt->painted);
              return HP_VERDICT_SOLVED;
            }
          attempt->guesses++;
          hp_state_guess (&state, slot, HP_MARK_PAINTED);
          continue;
        }

      if (state.level == 0)
        return HP_VERDICT_NONE;
      slot = state.trail[state.levels[state.level - 1].n_marked];
      last_failed[slot] = attempt->undos + 1;
      hp_take_back (&state, state.level - 1);
      hp_state_mark (&state, slot, HP_MARK_KEPT, hp_reason (HP_TECHNIQUE_OTHER_WAY, 0, 0));
    }
  return HP_VERDICT_TIMEOUT;
}
