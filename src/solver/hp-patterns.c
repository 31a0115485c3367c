#include "hp-patterns.h"

static gboolean
are_twins (const HpSheet *sheet, int slot, int other)
{
  return hp_sheet_is_on_board (sheet, slot) && hp_sheet_is_on_board (sheet, other)
         && hp_board_are_twins (sheet->attempt->board, hp_sheet_get_cell (sheet, slot),
                                hp_sheet_get_cell (sheet, other));
}

static gboolean
offer (const HpSheet *sheet, HpFinding candidate, HpFinding *finding)
{
  *finding = candidate;
  return sheet->marks[candidate.slot] == HP_MARK_OPEN;
}

/* A triple is a sandwich whose filling is the same number. */
gboolean
hp_find_sandwich (const HpSheet *sheet, int slot, HpFinding *finding)
{
  for (HpAxis axis = HP_AXIS_ROW; axis <= HP_AXIS_COLUMN; axis++)
    {
      int middle = slot + hp_sheet_get_step (sheet, axis);
      int end = middle + hp_sheet_get_step (sheet, axis);
      HpTechnique technique = are_twins (sheet, slot, middle) ? HP_TECHNIQUE_TRIPLE : HP_TECHNIQUE_SANDWICH;

      if (are_twins (sheet, slot, end)
          && offer (sheet, (HpFinding){ middle, HP_MARK_KEPT, technique, { slot, end } }, finding))
        return TRUE;
    }
  return FALSE;
}

gboolean
hp_find_pair (const HpSheet *sheet, int slot, HpFinding *finding)
{
  for (HpAxis axis = HP_AXIS_ROW; axis <= HP_AXIS_COLUMN; axis++)
    {
      int twin = hp_sheet_get_twin (sheet, axis, slot);

      if (twin != slot + hp_sheet_get_step (sheet, axis))
        continue;
      for (int stray = hp_sheet_get_twin (sheet, axis, twin); stray != slot;
           stray = hp_sheet_get_twin (sheet, axis, stray))
        if (offer (sheet, (HpFinding){ stray, HP_MARK_PAINTED, HP_TECHNIQUE_PAIR, { slot, twin } }, finding))
          return TRUE;
    }
  return FALSE;
}

/* @near is the corner or its diagonal, @far the other of the two, and @side and @other_side touch both. */
static gboolean
find_in_corner (const HpSheet *sheet, int near, int far, int side, int other_side, HpFinding *finding)
{
  HpFinding four = { near, HP_MARK_PAINTED, HP_TECHNIQUE_CORNER_FOUR, { side, other_side, far } };
  HpFinding three = { near, HP_MARK_PAINTED, HP_TECHNIQUE_CORNER_THREE, { side, other_side } };
  HpFinding pair = { other_side, HP_MARK_KEPT, HP_TECHNIQUE_CORNER_PAIR, { side, near } };

  return are_twins (sheet, near, side)
         && ((are_twins (sheet, far, other_side) && offer (sheet, four, finding))
             || (are_twins (sheet, near, other_side) && offer (sheet, three, finding)) || offer (sheet, pair, finding));
}

gboolean
hp_find_corner (const HpSheet *sheet, int slot, HpFinding *finding)
{
  int across = hp_sheet_is_on_board (sheet, slot + 1) ? 1 : -1;
  int down = hp_sheet_is_on_board (sheet, slot + sheet->stride) ? sheet->stride : -sheet->stride;
  int diagonal = slot + across + down;

  if (hp_sheet_is_on_board (sheet, slot - across) || hp_sheet_is_on_board (sheet, slot - down)
      || !hp_sheet_is_on_board (sheet, diagonal))
    return FALSE;
  return find_in_corner (sheet, slot, diagonal, slot + across, slot + down, finding)
         || find_in_corner (sheet, slot, diagonal, slot + down, slot + across, finding)
         || find_in_corner (sheet, diagonal, slot, slot + across, slot + down, finding)
         || find_in_corner (sheet, diagonal, slot, slot + down, slot + across, finding);
}

gboolean
hp_find_offset_pairs (const HpSheet *sheet, int slot, HpFinding *finding)
{
  for (HpAxis axis = HP_AXIS_ROW; axis <= HP_AXIS_COLUMN; axis++)
    {
      int along = hp_sheet_get_step (sheet, axis);
      int across = 1 + sheet->stride - along;

      for (int twin = hp_sheet_get_twin (sheet, axis, slot); twin != slot; twin = hp_sheet_get_twin (sheet, axis, twin))
        for (int offset = -along; offset <= along; offset += 2 * along)
          {
            int other_twin = twin + across + offset;
            HpFinding first = {
              twin + across, HP_MARK_KEPT, HP_TECHNIQUE_OFFSET_PAIRS, { slot, slot + across, twin, other_twin }
            };
            HpFinding second = first;

            second.slot = twin + offset;
            if (are_twins (sheet, slot + across, other_twin)
                && (offer (sheet, first, finding) || offer (sheet, second, finding)))
              return TRUE;
          }
    }
  return FALSE;
}
