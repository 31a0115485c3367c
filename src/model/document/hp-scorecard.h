#pragma once

#include "hp-generator.h"

/* How a board has been played by hand. Begin with zeros. */
typedef struct
{
  double seconds; /* before the clock was last started */
  gint64 started; /* monotonic; 0 while the clock stands */
  guint n_hints;
  gboolean saw_solution;
  gboolean is_ranked; /* it was generated at @difficulty, so its time may be compared with others */
  HpDifficulty difficulty;
  const char *technique; /* (nullable): the static id of the one that it is an exercise in */
} HpScorecard;

void hp_scorecard_set_running (HpScorecard *self, gboolean running);
double hp_scorecard_get_seconds (const HpScorecard *self);

/* @best_times: (type a{su}): whole seconds by size and difficulty.
 * Returns: the one for boards like this, or 0. */
guint hp_scorecard_get_best_time (const HpScorecard *self, const HpBoard *board, GVariant *best_times);
/* For a board that is solved. Only a time without help counts.
 * Returns: (transfer floating) (nullable): the new best times, if this is one of them. */
GVariant *hp_scorecard_beat (const HpScorecard *self, const HpBoard *board, GVariant *best_times);

/* Returns: (transfer full): as a clock shows it, such as “3:07”. */
char *hp_format_clock (double seconds);
