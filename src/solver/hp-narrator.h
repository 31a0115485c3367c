#pragma once

#include "hp-sheet.h"

/* Writes what happens on a sheet to its attempt's trace. All but hp_narrate() need there to be one. */

void hp_narrate_marks (HpSheet *sheet, gboolean consistent);
/* Opens the marks from @n_marked on, newest first. */
void hp_narrate_undo (HpSheet *sheet, int n_marked);

/* Returns: the rule that the sheet's clash breaks. */
HpBreach hp_narrate_breach (const HpSheet *sheet);

/* Adds the marks that the trace lacks, up to the clash unless @consistent. Returns: @consistent. */
static inline gboolean
hp_narrate (HpSheet *sheet, gboolean consistent)
{
  if (sheet->attempt->trace != NULL)
    hp_narrate_marks (sheet, consistent);
  return consistent;
}
