#include "hp-narrator.h"

static void
add_causes (HpSheet *sheet, int count)
{
  for (int i = 0; i < count; i++)
    hp_trace_add_cause (sheet->attempt->trace, hp_sheet_get_cell (sheet, sheet->causes[i]));
}

static gboolean
is_cause (const HpSheet *sheet, int count, int slot)
{
  for (int i = 0; i < count; i++)
    if (sheet->causes[i] == slot)
      return TRUE;
  return FALSE;
}

/* A wall round a single cell has a name of its own. That cell then joins the causes. Returns: how many there are. */
static int
name_exit (HpSheet *sheet, int slot, int count, HpMove *move)
{
  static const HpTechnique exits[] = { HP_TECHNIQUE_CORNER_EXIT, HP_TECHNIQUE_EDGE_EXIT, HP_TECHNIQUE_LAST_EXIT };
  const int steps[] = { -sheet->stride, -1, 1, sheet->stride };

  for (int i = 0; i < 4 && count >= 1 && count <= 3; i++)
    {
      int inside = slot + steps[i];
      int n_walls = 0;
      int n_sides = 0;

      for (int k = 0; k < 4; k++)
        {
          n_walls += is_cause (sheet, count, inside + steps[k]);
          n_sides += hp_sheet_is_on_board (sheet, inside + steps[k]);
        }
      if (hp_sheet_is_on_board (sheet, inside) && n_walls == count && n_sides == count + 1)
        {
          move->technique = exits[count - 1];
          move->other = hp_sheet_get_cell (sheet, inside);
          sheet->causes[count] = inside;
          return count + 1;
        }
    }
  return count;
}

HpBreach
hp_narrate_breach (const HpSheet *sheet)
{
  int cell = hp_sheet_get_cell (sheet, sheet->clash);

  switch (sheet->clash_reason.technique)
    {
    case HP_TECHNIQUE_TWIN:
      return (HpBreach){ HP_BREACH_REPEAT, cell,
                         hp_sheet_get_cell (sheet, hp_reason_get_cause (sheet->clash_reason, 0)) };
    case HP_TECHNIQUE_BESIDE_PAINT:
      return (HpBreach){ HP_BREACH_TOUCHING, cell,
                         hp_sheet_get_cell (sheet, hp_reason_get_cause (sheet->clash_reason, 0)) };
    case HP_TECHNIQUE_NO_SPLIT:
      return (HpBreach){ HP_BREACH_SPLIT, cell, cell };
    default:
      return (HpBreach){ HP_BREACH_NONE };
    }
}

static void
add_mark (HpSheet *sheet, int slot, gboolean conflict)
{
  HpReason reason = sheet->reasons[slot];
  HpMove move = { hp_action_from_mark (sheet->marks[slot]), hp_sheet_get_cell (sheet, slot), reason.technique };
  int count = hp_sheet_explain (sheet, slot, reason);

  if (count > 0)
    move.other = hp_sheet_get_cell (sheet, sheet->causes[0]);
  if (reason.technique == HP_TECHNIQUE_NO_SPLIT)
    count = name_exit (sheet, slot, count, &move);
  if (conflict)
    {
      move.conflict = TRUE;
      move.breach = hp_narrate_breach (sheet);
      count = hp_sheet_explain_clash (sheet);
    }
  hp_trace_add (sheet->attempt->trace, move);
  add_causes (sheet, count);
}

void
hp_narrate_marks (HpSheet *sheet, gboolean consistent)
{
  int end = sheet->n_marked;

  if (hp_trace_is_truncated (sheet->attempt->trace))
    return;

  /* Marks are made ahead of being checked. Those after the one that broke a rule are not worth showing. */
  if (!consistent)
    {
      int count = hp_sheet_explain_clash (sheet);

      while (end > sheet->n_traced && !is_cause (sheet, count, sheet->trail[end - 1]))
        end--;
    }
  for (; sheet->n_traced < end; sheet->n_traced++)
    add_mark (sheet, sheet->trail[sheet->n_traced], !consistent && sheet->n_traced == end - 1);
  sheet->clash_is_traced = !consistent;
}

void
hp_narrate_undo (HpSheet *sheet, int n_marked)
{
  for (; sheet->n_traced > n_marked; sheet->clash_is_traced = FALSE)
    {
      int cell = hp_sheet_get_cell (sheet, sheet->trail[--sheet->n_traced]);

      hp_trace_add (sheet->attempt->trace,
                    (HpMove){ HP_ACTION_UNDO, cell, HP_TECHNIQUE_TAKE_BACK, .conflict = sheet->clash_is_traced });
      if (sheet->clash_is_traced)
        add_causes (sheet, hp_sheet_explain_clash (sheet));
    }
}
