#pragma once

#include "hp-sheet.h"

/* What a dead end teaches: a clause, all of whose literals are now false. */
typedef struct
{
  HpClause *clause; /* (nullable): until the first lesson */
  int level;        /* the lowest on which the clause forces its first literal */
  HpSlot *involved; /* the slots that led to the clash */
  int n_involved;

  guint8 *states;
  guint8 *has_level;
} HpLesson;

void hp_lesson_clear (HpLesson *self);

/* Learns from the clash on @sheet, which must be above level 0. */
void hp_lesson_from_clash (HpLesson *self, HpSheet *sheet);
/* Forbids the guesses that stand on @sheet, of which there must be some. */
void hp_lesson_from_guesses (HpLesson *self, HpSheet *sheet);
