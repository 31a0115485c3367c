#pragma once

#include <glib.h>

/* Sorts @values, of which there is at least one. */
double hp_median (double *values, gsize count);

/* The same for levels from 0 to 255 that are counted already.
 * @counts: how many of the @total samples have each level. */
static inline int
hp_median_of_counts (const int counts[256], int total)
{
  int level = 0;

  for (int seen = counts[0]; 2 * seen <= total && level < 255;)
    seen += counts[++level];
  return level;
}
