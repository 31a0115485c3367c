#pragma once

#include "hp-times.h"
#include "hp-trial.h"

/* How one solver has done on some boards. Each is solved, wrong or a time-out. Begin with zeros. */
typedef struct
{
  int rows; /* both 0 for boards of all sizes */
  int cols;
  guint solved;
  guint unsolvable; /* those of @solved that it rightly found to have no solution */
  guint wrong;      /* crashes too */
  guint timeouts;
  gboolean has_counts;
  guint64 guesses;
  guint64 undos;
  HpTimes times;      /* of all the boards */
  HpTimes fair_times; /* without the wrong ones, since a quick crash is no quick search */
} HpScore;

void hp_score_clear (HpScore *self);
void hp_score_add (HpScore *self, const HpTrial *trial);
