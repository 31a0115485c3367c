#pragma once

#include "hp-image.h"

/* The lines of one direction. Line 0 lies at @start, and line @cells closes the grid. */
typedef struct
{
  const HpImage *image;
  gboolean is_level;
  double start;
  double pitch;
  int cells;
} HpRuling;

static inline double
hp_ruling_locate (const HpRuling *ruling, double line)
{
  return ruling->start + line * ruling->pitch;
}

static inline int
hp_ruling_get_limit (const HpRuling *ruling)
{
  return ruling->is_level ? ruling->image->height : ruling->image->width;
}

/* What the pixels say of the lines. @other is the ruling that crosses them, and @cell counts along it. */

/* Forgives tags and noise, but text passes too. */
gboolean hp_ruling_has_side (const HpRuling *ruling, const HpRuling *other, int line, int cell);
/* Wants the same step at the same place all along. */
gboolean hp_ruling_has_straight_side (const HpRuling *ruling, const HpRuling *other, int line, int cell);
/* Finds the middle of a line from cuts near the corners, where no number or circle comes close. */
gboolean hp_ruling_measure_line (const HpRuling *ruling, const HpRuling *other, int line, double *position);
/* Whether the lines run on past an @end of the @other ruling, as they do where something hides the rest. */
gboolean hp_ruling_runs_on (const HpRuling *ruling, const HpRuling *other, int end);
/* The median shade of the cells, near a corner. */
int hp_ruling_find_paper (const HpRuling *ruling, const HpRuling *other);
/* Whether the cells on both sides of a line are painted in the line's own shade, right into their corners. */
gboolean hp_ruling_is_lost_in_paint (const HpRuling *ruling, const HpRuling *other, int line, int cell, int paper);
/* Whether an unbroken line runs through the cells, as when a finer board takes the place of the last one. */
gboolean hp_ruling_is_subdivided (const HpRuling *ruling, const HpRuling *other);
