#include "hp-patterns.h"

static inline gboolean
are_twins_along (const HpState *state, HpAxis axis, int slot, int other)
{
  for (int twin = hp_state_get_twin (state, axis, slot); twin != slot; twin = hp_state_get_twin (state, axis, twin))
    if (twin == other)
      return TRUE;
  return FALSE;
}

static gboolean
are_twins (const HpState *state, int slot, int other)
{
  return are_twins_along (state, HP_AXIS_ROW, slot, other) || are_twins_along (state, HP_AXIS_COLUMN, slot, other);
}

static gboolean
offer (const HpState *state, HpFinding candidate, HpFinding *finding)
{
  *finding = candidate;
  return state->marks[candidate.slot] == HP_MARK_OPEN;
}

/* A triple is a sandwich whose filling is the same number. */
gboolean
hp_find_sandwich (const HpState *state, int slot, HpFinding *finding)
{
  for (HpAxis axis = HP_AXIS_ROW; axis <= HP_AXIS_COLUMN; axis++)
    {
      int middle = slot + hp_state_get_step (state, axis);
      int end = middle + hp_state_get_step (state, axis);
      HpTechnique technique =
          hp_state_get_twin (state, axis, slot) == middle ? HP_TECHNIQUE_TRIPLE : HP_TECHNIQUE_SANDWICH;

      if (are_twins_along (state, axis, slot, end)
          && offer (state, (HpFinding){ middle, HP_MARK_KEPT, technique, { slot, end } }, finding))
        return TRUE;
    }
  return FALSE;
}

gboolean
hp_find_pair (const HpState *state, int slot, HpFinding *finding)
{
  for (HpAxis axis = HP_AXIS_ROW; axis <= HP_AXIS_COLUMN; axis++)
    {
      int twin = hp_state_get_twin (state, axis, slot);

      if (twin != slot + hp_state_get_step (state, axis))
        continue;
      for (int stray = hp_state_get_twin (state, axis, twin); stray != slot;
           stray = hp_state_get_twin (state, axis, stray))
        if (offer (state, (HpFinding){ stray, HP_MARK_PAINTED, HP_TECHNIQUE_PAIR, { slot, twin } }, finding))
          return TRUE;
    }
  return FALSE;
}

/* @near is the corner or its diagonal, @far the other of the two, and @side and @other_side touch both. */
static gboolean
find_in_corner (const HpState *state, int near, int far, int side, int other_side, HpFinding *finding)
{
  HpFinding four = { near, HP_MARK_PAINTED, HP_TECHNIQUE_CORNER_FOUR, { side, other_side, far } };
  HpFinding three = { near, HP_MARK_PAINTED, HP_TECHNIQUE_CORNER_THREE, { side, other_side } };
  HpFinding pair = { other_side, HP_MARK_KEPT, HP_TECHNIQUE_CORNER_PAIR, { side, near } };

  return are_twins (state, near, side)
         && ((are_twins (state, far, other_side) && offer (state, four, finding))
             || (are_twins (state, near, other_side) && offer (state, three, finding)) || offer (state, pair, finding));
}

gboolean
hp_find_corner (const HpState *state, int slot, HpFinding *finding)
{
  int across = hp_state_is_on_board (state, slot + 1) ? 1 : -1;
  int down = hp_state_is_on_board (state, slot + state->stride) ? state->stride : -state->stride;
  int diagonal = slot + across + down;

  if (hp_state_is_on_board (state, slot - across) || hp_state_is_on_board (state, slot - down)
      || !hp_state_is_on_board (state, diagonal))
    return FALSE;
  return find_in_corner (state, slot, diagonal, slot + across, slot + down, finding)
         || find_in_corner (state, slot, diagonal, slot + down, slot + across, finding)
         || find_in_corner (state, diagonal, slot, slot + across, slot + down, finding)
         || find_in_corner (state, diagonal, slot, slot + down, slot + across, finding);
}

gboolean
hp_find_offset_pairs (const HpState *state, int slot, HpFinding *finding)
{
  for (HpAxis axis = HP_AXIS_ROW; axis <= HP_AXIS_COLUMN; axis++)
    {
      int along = hp_state_get_step (state, axis);
      int across = 1 + state->stride - along;

      if (state->twins[axis][slot] == 0 || state->twins[axis][slot + across] == 0)
        continue;
      for (int twin = hp_state_get_twin (state, axis, slot); twin != slot; twin = hp_state_get_twin (state, axis, twin))
        for (int offset = -along; offset <= along; offset += 2 * along)
          {
            int other_twin = twin + across + offset;
            HpFinding first = {
              twin + across, HP_MARK_KEPT, HP_TECHNIQUE_OFFSET_PAIRS, { slot, slot + across, twin, other_twin }
            };
            HpFinding second = first;

            second.slot = twin + offset;
            if (are_twins_along (state, axis, slot + across, other_twin)
                && (offer (state, first, finding) || offer (state, second, finding)))
              return TRUE;
          }
    }
  return FALSE;
}

/* Only a slot on the rim has neighbours off the board, which spares most of them the test. */
static inline gboolean
leaves_board (const HpState *state, int slot, int step)
{
  return state->on_rim[slot] && !hp_state_is_on_board (state, slot + step);
}

static gboolean
find_exit_from (const HpState *state, int inside, const int steps[4], HpFinding *finding)
{
  static const HpTechnique exits[] = { HP_TECHNIQUE_CORNER_EXIT, HP_TECHNIQUE_EDGE_EXIT, HP_TECHNIQUE_LAST_EXIT };
  HpFinding way_out = { 0, HP_MARK_KEPT, .causes = { inside } };
  const guint8 *marks = &state->marks[inside];
  int n_painted = 0;

  /* Most cells have a kept neighbour already. */
  if (!state->on_rim[inside] && (marks[steps[0]] | marks[steps[1]] | marks[steps[2]] | marks[steps[3]]) & HP_MARK_KEPT)
    return FALSE;
  for (int i = 0; i < 4; i++)
    if (marks[steps[i]] == HP_MARK_PAINTED)
      {
        if (n_painted == G_N_ELEMENTS (exits))
          return FALSE;
        way_out.technique = exits[n_painted];
        way_out.causes[++n_painted] = inside + steps[i];
      }
    else if (!leaves_board (state, inside, steps[i]))
      {
        if (way_out.slot != 0)
          return FALSE;
        way_out.slot = inside + steps[i];
      }
  return offer (state, way_out, finding);
}

gboolean
hp_find_exit (const HpState *state, int slot, HpFinding *finding)
{
  const HpBoard *board = state->attempt->board;
  const int steps[] = { -state->stride, -1, 1, state->stride };

  /* On a board one cell wide, a cell with no way out may be the only one kept. */
  if (state->marks[slot] != HP_MARK_PAINTED || board->rows == 1 || board->cols == 1)
    return FALSE;
  for (int i = 0; i < 4; i++)
    if (!leaves_board (state, slot, steps[i]) && find_exit_from (state, slot + steps[i], steps, finding))
      return TRUE;
  return FALSE;
}
