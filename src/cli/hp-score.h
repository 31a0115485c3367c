#pragma once

#include "hp-solver.h"

/* Times are counted by their first three digits, from 1 ns up, so that a median takes no more room for more boards. */
#define HP_SCORE_TIMES_A_DECADE 900
#define HP_SCORE_N_TIMES (14 * HP_SCORE_TIMES_A_DECADE)

/* How one solver has done so far. Each board is solved, wrong or a time-out. */
typedef struct
{
  HpSolver solver;
  guint boards;
  guint solved;
  guint unsolvable; /* those of @solved that it rightly found to have no solution */
  guint wrong;
  guint timeouts;
  guint64 guesses;
  guint64 undos;
  double total; /* microseconds, as are the others */
  double slowest;
  guint times[HP_SCORE_N_TIMES];
} HpScore;

/* Counts one more board. */
void hp_score_add_time (HpScore *self, double microseconds);

/* Returns: (transfer full): the algorithm's name or the command, in UTF-8. */
char *hp_score_dup_name (const HpScore *self);

/* A table for people, with a row for each. */
void hp_scores_print (const HpScore *scores, guint n_scores);
/* A JSON line for each. */
void hp_scores_emit (const HpScore *scores, guint n_scores);
