/* Depth first: paints a cell, follows the rules from there, and keeps the cell instead if one of them breaks. */

#include "hp-narrator.h"

/* Reading order is the easiest to watch. But a cell that has been in clashes comes first, or else the search would
 * meet the same dead end again under every later guess. */
static int
choose_slot (const HpSheet *sheet, const guint64 *blame)
{
  int best = hp_sheet_find_open (sheet, 0);

  for (int slot = best; slot != 0; slot = hp_sheet_find_open (sheet, slot + 1))
    if (blame[slot] > blame[best])
      best = slot;
  return best;
}

HpVerdict
hp_solve_backtrack (HpAttempt *attempt)
{
  g_auto (HpSheet) sheet;
  gboolean consistent = hp_sheet_init (&sheet, attempt);
  g_autofree guint64 *blame = g_new0 (guint64, (guint) sheet.n_slots);

  while (!hp_attempt_must_stop (attempt))
    {
      int slot;

      if (hp_narrate (&sheet, consistent && hp_sheet_propagate (&sheet)))
        {
          slot = choose_slot (&sheet, blame);
          if (slot == 0)
            {
              hp_sheet_get_painting (&sheet, attempt->painted);
              return HP_VERDICT_SOLVED;
            }
          attempt->guesses++;
          hp_sheet_guess (&sheet, slot, HP_MARK_PAINTED);
          continue;
        }

      if (sheet.level == 0)
        return HP_VERDICT_NONE;
      slot = sheet.trail[sheet.levels[sheet.level - 1].n_marked];
      blame[slot] = attempt->undos + 1;
      hp_sheet_take_back (&sheet, sheet.level - 1);
      hp_sheet_mark (&sheet, slot, HP_MARK_KEPT, hp_reason (HP_TECHNIQUE_OTHER_WAY, 0, 0));
    }
  return HP_VERDICT_TIMEOUT;
}
