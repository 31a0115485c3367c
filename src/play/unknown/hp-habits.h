#pragma once

#include "hp-board.h"
#include "hp-cell-look.h"
#include "hp-press.h"

#define HP_MAX_LOOKS 8
#define HP_N_MOVES 3
#define HP_PLAIN_LOOK 0
/* In place of a look or a move. */
#define HP_NOT_KNOWN (-1)

/* What has been learnt of an unknown game: the looks that one cell can have, and which move leads from one to which. */
typedef struct
{
  HpMove moves[HP_N_MOVES]; /* the likelier to paint, the likelier to keep, and one that was shown; any may be empty */
  gboolean needs_hold;

  int n_looks;
  struct
  {
    HpCellLook picture;
    HpCellLook plain; /* the same cell without it */
    HpMark mark;
    int next[HP_N_MOVES];
  } looks[HP_MAX_LOOKS];
} HpHabits;

/* Returns: the index of a new look, which means nothing yet; or HP_NOT_KNOWN if there is no room. */
int hp_habits_add_look (HpHabits *self, const HpCellLook *picture, const HpCellLook *plain);

gboolean hp_habits_have_mark (const HpHabits *self, HpMark mark);

/* @plain: (nullable): the same cell without a mark */
double hp_habits_get_distance (const HpHabits *self, int look, const HpCellLook *picture, const HpCellLook *plain);
/* Returns: the nearest of the looks that are paint, or of those that are not; or HP_NOT_KNOWN if there is none. */
int hp_habits_find_nearest (const HpHabits *self, gboolean is_paint, const HpCellLook *picture,
                            const HpCellLook *plain);

/* Returns: the first move of the shortest way from @look to @mark, or else one that has not been tried from there, or
 *   else HP_NOT_KNOWN. HP_MARK_OPEN stands for any look but paint. */
int hp_habits_choose_move (const HpHabits *self, int look, HpMark mark);

static inline gboolean
hp_habits_look_has_mark (const HpHabits *self, int look, HpMark mark)
{
  return mark == HP_MARK_OPEN ? self->looks[look].mark != HP_MARK_PAINTED : self->looks[look].mark == mark;
}
