#pragma once

#include "hp-score.h"

/* One solver's part of the results. */
typedef struct
{
  char *name;  /* the algorithm's name or the command, in UTF-8 */
  guint style; /* picks its colour and marker, which for a built-in algorithm are the same in every plot */
  HpScore total;
  GArray *by_size; /* of HpScore, the smallest boards first */
} HpSeries;

/* How several solvers have done on the same boards. */
typedef struct
{
  double timeout; /* seconds a board; 0 for no limit */
  guint n_series;
  HpSeries series[];
} HpResults;

/* @solvers: at least one, all with one time-out. Their order is that of the series. */
HpResults *hp_results_new (const HpSolver *solvers, guint n_solvers);
void hp_results_free (HpResults *self);

void hp_results_add (HpResults *self, guint series, const HpBoard *board, const HpTrial *trial);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpResults, hp_results_free)
