#pragma once

#include "hp-image.h"
#include "hp-reading.h"

/* The lines of one direction. Line 0 lies at @start, and line @cells closes the grid. */
typedef struct
{
  const HpImage *image;
  gboolean is_level;
  double start;
  double pitch;
  int cells;
} HpGridLines;

static inline HpGridLines
hp_grid_get_lines (const HpGrid *grid, const HpImage *image, gboolean is_level)
{
  return is_level ? (HpGridLines){ image, TRUE, grid->y, grid->height / grid->rows, grid->rows }
                  : (HpGridLines){ image, FALSE, grid->x, grid->width / grid->cols, grid->cols };
}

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
/* Counts the inner lines that look the same at @distance pixels past an @end of the @other lines as one cell earlier.
 */
int hp_grid_lines_count_repeats (const HpGridLines *lines, const HpGridLines *other, int end, double distance);
/* Counts the lines that run on past an @end of the @other lines, as they do where the rest is hidden or cut off.
 * @room: the pixels that there are past that end. */
int hp_grid_lines_count_stubs (const HpGridLines *lines, const HpGridLines *other, int end, double room);

/* Whether what looks like paint on an outer @cell goes on past the @end of the grid, and so lies on top of it. */
gboolean hp_grid_lines_is_overlaid (const HpGridLines *lines, const HpGridLines *other, int end, int cell, int paper);

/* How the line at an @end of the grid looks, where no paint touches it. */
typedef struct
{
  int surround;  /* the grey just outside */
  double weight; /* the line's width in pixels, times its contrast */
} HpLineLook;

HpLineLook hp_grid_lines_look_at_end (const HpGridLines *lines, const HpGridLines *other, int end, double room,
                                      int paper);
/* Returns: how many pixels from @line the @paper begins, in the cells that lie that @way from it, where it comes
 *   closest; NAN if most of them show none. */
double hp_grid_lines_measure_inset (const HpGridLines *lines, const HpGridLines *other, int line, int way, int paper);
/* The median shade of the cells, near a corner. */
int hp_grid_lines_find_paper (const HpGridLines *lines, const HpGridLines *other);
/* Whether the cells on both sides of a line are painted in the line's own shade, right into their corners. */
gboolean hp_grid_lines_is_lost_in_paint (const HpGridLines *lines, const HpGridLines *other, int line, int cell,
                                         int paper);
/* Whether an unbroken line runs through the cells, as when a finer board takes the place of the last one. */
gboolean hp_grid_lines_is_subdivided (const HpGridLines *lines, const HpGridLines *other);
