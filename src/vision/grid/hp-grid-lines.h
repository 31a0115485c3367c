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
} HpGridLines;

static inline double
hp_grid_lines_locate (const HpGridLines *lines, double line)
{
  return lines->start + line * lines->pitch;
}

static inline int
hp_grid_lines_get_limit (const HpGridLines *lines)
{
  return lines->is_level ? lines->image->height : lines->image->width;
}

/* What the pixels say of the lines. @other are the lines that cross them, and @cell counts along those. */

/* Forgives tags and noise, but text passes too. */
gboolean hp_grid_lines_has_side (const HpGridLines *lines, const HpGridLines *other, int line, int cell);
/* Wants the same step at the same place all along. */
gboolean hp_grid_lines_has_straight_side (const HpGridLines *lines, const HpGridLines *other, int line, int cell);
/* Finds the middle of a line from cuts near the corners, where no number or circle comes close. */
gboolean hp_grid_lines_measure_line (const HpGridLines *lines, const HpGridLines *other, int line, double *position);
/* Whether the lines run on past an @end of the @other lines, as they do where something hides the rest. */
gboolean hp_grid_lines_runs_on (const HpGridLines *lines, const HpGridLines *other, int end);
/* The median shade of the cells, near a corner. */
int hp_grid_lines_find_paper (const HpGridLines *lines, const HpGridLines *other);
/* Whether the cells on both sides of a line are painted in the line's own shade, right into their corners. */
gboolean hp_grid_lines_is_lost_in_paint (const HpGridLines *lines, const HpGridLines *other, int line, int cell,
                                         int paper);
/* Whether an unbroken line runs through the cells, as when a finer board takes the place of the last one. */
gboolean hp_grid_lines_is_subdivided (const HpGridLines *lines, const HpGridLines *other);
