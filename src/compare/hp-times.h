#pragma once

#include <glib.h>

/* Times in microseconds. They are counted by their first three digits, so more boards take no more room. Begin with
 * zeros. */
typedef struct
{
  guint count;
  double total;
  double slowest;
  GArray *bins; /* (nullable) */
} HpTimes;

void hp_times_clear (HpTimes *self);
void hp_times_add (HpTimes *self, double microseconds);

/* @share: from 0 to 1; 0.5 for the median. Returns: 0 if there are no times. */
double hp_times_get_quantile (const HpTimes *self, double share);
