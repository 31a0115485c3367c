#include "hp-sample.h"

#include <math.h>

typedef struct
{
  double value;
  guint count;
} Bin;

void
hp_sample_clear (HpSample *self)
{
  g_clear_pointer (&self->bins, g_array_unref);
}

static double
round_value (double value)
{
  double unit = pow (10, floor (log10 (MAX (fabs (value), 1e-300))) - 2);

  return round (value / unit) * unit;
}

void
hp_sample_add (HpSample *self, double value)
{
  Bin bin = { round_value (value) };
  guint index = 0;

  if (self->bins == NULL)
    self->bins = g_array_new (FALSE, FALSE, sizeof (Bin));
  for (guint end = self->bins->len, middle; middle = (index + end) / 2, index < end;)
    if (g_array_index (self->bins, Bin, middle).value < bin.value)
      index = middle + 1;
    else
      end = middle;
  if (index == self->bins->len || g_array_index (self->bins, Bin, index).value > bin.value)
    g_array_insert_val (self->bins, index, bin);

  g_array_index (self->bins, Bin, index).count++;
  self->least = self->count > 0 ? MIN (self->least, value) : value;
  self->most = self->count > 0 ? MAX (self->most, value) : value;
  self->count++;
  self->total += value;
}

/* @rank: 0 for the least. */
static double
get_ranked (const HpSample *self, guint rank)
{
  const Bin *bin = &g_array_index (self->bins, Bin, 0);

  for (; rank >= bin->count; bin++)
    rank -= bin->count;
  return CLAMP (bin->value, self->least, self->most);
}

double
hp_sample_get_quantile (const HpSample *self, double share)
{
  double rank = share * (self->count - 1);
  double below;

  if (self->count == 0)
    return 0;
  below = get_ranked (self, (guint) floor (rank));
  return below + (get_ranked (self, (guint) ceil (rank)) - below) * (rank - floor (rank));
}
