#pragma once

#include <glib.h>

/* Times or other figures. They are counted by their first three digits, so more runs take no more room. Begin with
 * zeros. */
typedef struct
{
  guint count;
  double total;
  double least;
  double most;
  GArray *bins; /* (nullable) */
} HpSample;

void hp_sample_clear (HpSample *self);
void hp_sample_add (HpSample *self, double value);

/* @share: from 0 to 1; 0.5 for the median. Returns: 0 if there are no values. */
double hp_sample_get_quantile (const HpSample *self, double share);
