#include "hp-habits.h"

int
hp_habits_add_look (HpHabits *self, const HpCellLook *picture, const HpCellLook *plain)
{
  if (self->n_looks == HP_MAX_LOOKS)
    return HP_NOT_KNOWN;

  self->looks[self->n_looks].picture = *picture;
  self->looks[self->n_looks].plain = *plain;
  self->looks[self->n_looks].mark = HP_MARK_OPEN;
  for (int move = 0; move < HP_N_MOVES; move++)
    self->looks[self->n_looks].next[move] = HP_NOT_KNOWN;
  return self->n_looks++;
}

gboolean
hp_habits_have_mark (const HpHabits *self, HpMark mark)
{
  for (int look = 0; look < self->n_looks; look++)
    if (self->looks[look].mark == mark)
      return TRUE;
  return FALSE;
}

double
hp_habits_get_distance (const HpHabits *self, int look, const HpCellLook *picture, const HpCellLook *plain)
{
  return hp_cell_look_get_distance (picture, plain, &self->looks[look].picture, &self->looks[look].plain);
}

int
hp_habits_find_nearest (const HpHabits *self, gboolean is_paint, const HpCellLook *picture, const HpCellLook *plain)
{
  int nearest = HP_NOT_KNOWN;

  for (int look = 0; look < self->n_looks; look++)
    if ((self->looks[look].mark == HP_MARK_PAINTED) == is_paint
        && (nearest == HP_NOT_KNOWN
            || hp_habits_get_distance (self, look, picture, plain)
                   < hp_habits_get_distance (self, nearest, picture, plain)))
      nearest = look;
  return nearest;
}

/* Returns: the first move of a known way of exactly that @length, or HP_NOT_KNOWN. */
static int
find_way (const HpHabits *self, int look, HpMark mark, int length)
{
  for (int move = 0; move < HP_N_MOVES; move++)
    {
      int next = self->looks[look].next[move];

      if (next != HP_NOT_KNOWN && next != look
          && (length == 1 ? hp_habits_look_has_mark (self, next, mark)
                          : find_way (self, next, mark, length - 1) != HP_NOT_KNOWN))
        return move;
    }
  return HP_NOT_KNOWN;
}

int
hp_habits_choose_move (const HpHabits *self, int look, HpMark mark)
{
  for (int length = 1; length < self->n_looks; length++)
    if (find_way (self, look, mark, length) != HP_NOT_KNOWN)
      return find_way (self, look, mark, length);
  for (int move = 0; move < HP_N_MOVES; move++)
    if (self->moves[move].count > 0 && self->looks[look].next[move] == HP_NOT_KNOWN)
      return move;
  return HP_NOT_KNOWN;
}
