#include "hp-times.h"

#include <math.h>

typedef struct
{
  double time;
  guint count;
} Bin;

void
hp_times_clear (HpTimes *self)
{
  g_clear_pointer (&self->bins, g_array_unref);
}

static double
round_time (double microseconds)
{
  double unit = pow (10, floor (log10 (MAX (microseconds, 1e-3))) - 2);

  return round (microseconds / unit) * unit;
}

void
hp_times_add (HpTimes *self, double microseconds)
{
  Bin bin = { round_time (microseconds) };
  guint index = 0;

  if (self->bins == NULL)
    self->bins = g_array_new (FALSE, FALSE, sizeof (Bin));
  while (index < self->bins->len && g_array_index (self->bins, Bin, index).time < bin.time)
    index++;
  if (index == self->bins->len || g_array_index (self->bins, Bin, index).time > bin.time)
    g_array_insert_val (self->bins, index, bin);

  g_array_index (self->bins, Bin, index).count++;
  self->count++;
  self->total += microseconds;
  self->slowest = MAX (self->slowest, microseconds);
}

/* @rank: 0 for the quickest. */
static double
get_ranked (const HpTimes *self, guint rank)
{
  const Bin *bin = &g_array_index (self->bins, Bin, 0);

  for (; rank >= bin->count; bin++)
    rank -= bin->count;
  return MIN (bin->time, self->slowest);
}

double
hp_times_get_quantile (const HpTimes *self, double share)
{
  double rank = share * (self->count - 1);
  double below;

  if (self->count == 0)
    return 0;
  below = get_ranked (self, (guint) floor (rank));
  return below + (get_ranked (self, (guint) ceil (rank)) - below) * (rank - floor (rank));
}
