#pragma once

#include "hp-sample.h"
#include "hp-trial.h"

/* How one solver has done on some boards. Each run is solved, given up, a time-out or wrong. */
typedef struct
{
  int rows; /* both 0 for boards of all sizes */
  int cols;
  guint boards; /* each has a run for each seed */
  guint solved;
  guint unsolvable; /* those of @solved that it rightly found to have no solution */
  guint gave_up;
  guint wrong; /* crashes too */
  guint timeouts;
  guint counted_apart; /* runs whose guesses are those of a second run */
  HpSample times;      /* of all runs, in microseconds */
  HpSample fair_times; /* of those that solved or timed out, since a quick failure is no quick search */
  GArray *figures;     /* (nullable): of HpSample, in the order of the results' names */
} HpScore;

/* One solver's part of the results. */
typedef struct
{
  char *name;  /* in UTF-8 */
  guint style; /* picks its colour and marker, which for a built-in algorithm are the same in every plot */
  HpScore total;
  GArray *by_size; /* of HpScore, the smallest boards first */
} HpSeries;

/* The places of the figures that every result has a name for. The solvers' own follow. */
enum
{
  HP_FIGURE_GUESSES,
  HP_FIGURE_UNDOS,
  HP_FIGURE_FIRST_OWN,
};

/* How several solvers have done on the same boards. */
typedef struct
{
  double timeout;   /* seconds a board; 0 for no limit */
  GPtrArray *names; /* of the figures so far */
  guint n_series;
  HpSeries series[];
} HpResults;

/* @solvers: at least one, all with one time-out. Their order is that of the series. */
HpResults *hp_results_new (const HpSolver *solvers, guint n_solvers);
void hp_results_free (HpResults *self);

void hp_results_add (HpResults *self, guint series, const HpBoard *board, const HpTrial *trial);

/* Returns: the place of a figure among the names, or -1. */
int hp_results_find_figure (const HpResults *self, const char *name);
/* Returns: (transfer none): the values of the runs that gave the figure at @place, which may be none. */
const HpSample *hp_score_get_figure (const HpScore *self, guint place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpResults, hp_results_free)
