#include "hp-grid-cover.h"

#include "hp-grid-lines.h"

#include <math.h>

/* A border or a shadow on one side takes less than this share of a cell, or so many pixels. */
#define MAX_LOSS 0.1
#define MIN_LOST_PIXELS 2
/* In cells. An edge this far inside an end leaves the numbers whole. */
#define INSIDE 0.2
/* An edge further outside than this share of a cell, plus these pixels, would show the next cells. A page's margin is
 * wider. */
#define OUTSIDE 0.04
#define OUTSIDE_PIXELS 4
/* In cells: how far past a corner an edge is followed, if the picture allows, and how far it must. */
#define RUN 1.0
#define MIN_RUN 0.4
/* In any channel. A bar is often a mere tint of the page. */
#define MIN_BAR_CONTRAST 4
/* JPEG leaves an echo of a strong edge within so many pixels, and this many times weaker. */
#define ECHO_PIXELS 16
#define ECHO_RATIO 4

/* Returns: how many pixels more the cells at an @end lack than those next to them do. */
static double
measure_loss (const HpGridLines *lines, const HpGridLines *other, int end, int paper)
{
  int way = end == 0 ? 1 : -1;

  return hp_grid_lines_measure_inset (lines, other, end, way, paper)
         - hp_grid_lines_measure_inset (lines, other, end + way, way, paper);
}

static gboolean
has_short_end (const HpGridLines *lines, const HpGridLines *other, int paper)
{
  return fabs (measure_loss (lines, other, 0, paper) - measure_loss (lines, other, lines->cells, paper))
         > MAX (MAX_LOSS * lines->pitch, MIN_LOST_PIXELS);
}

gboolean
hp_grid_ends_at_cover (const HpGrid *grid, const HpImage *image)
{
  HpGridLines level = hp_grid_get_lines (grid, image, TRUE), upright = hp_grid_get_lines (grid, image, FALSE);
  int paper = hp_grid_lines_find_paper (&level, &upright);

  return has_short_end (&level, &upright, paper) || has_short_end (&upright, &level, paper);
}

static guint32
get_rgb (const HpGridLines *lines, int across, int along)
{
  across = CLAMP (across, 0, hp_grid_lines_get_limit (lines) - 1);
  return lines->is_level ? hp_image_get_rgb (lines->image, along, across)
                         : hp_image_get_rgb (lines->image, across, along);
}

static int
get_distance (guint32 rgb, guint32 other)
{
  int distance = 0;

  for (int shift = 0; shift < 24; shift += 8)
    distance = MAX (distance, ABS ((int) (rgb >> shift & 0xff) - (int) (other >> shift & 0xff)));
  return distance;
}

/* Returns: how far the colours of a cut across the lines, from @first to @last, depart from its first. */
static int
measure_contrast (const HpGridLines *lines, int first, int last, int along)
{
  int contrast = 0;

  for (int across = first; across <= last; across++)
    contrast = MAX (contrast, get_distance (get_rgb (lines, across, along), get_rgb (lines, first, along)));
  return contrast;
}

static double
get_outside (const HpGridLines *lines)
{
  return OUTSIDE * lines->pitch + OUTSIDE_PIXELS;
}

/* Whether an edge leaves the corner where an @end of the @lines meets one @side, and runs on unchanged. A panel that is
 * merely level with the board begins after a gap. */
static gboolean
runs_past_corner (const HpGridLines *lines, const HpGridLines *other, int end, int side)
{
  double line = hp_grid_lines_locate (lines, end), corner = hp_grid_lines_locate (other, side);
  int first = (int) (line - (end == 0 ? get_outside (lines) : INSIDE * lines->pitch));
  int last = (int) (line + (end == 0 ? INSIDE * lines->pitch : get_outside (lines)));
  int way = side == 0 ? -1 : 1, contrast;
  int near = (int) (corner + way * get_outside (other));
  int far = CLAMP ((int) (corner + way * RUN * other->pitch), 0, hp_grid_lines_get_limit (other) - 1);

  if (way * (far - corner) < MAX (MIN_RUN * other->pitch, get_outside (other) + 1))
    return FALSE;

  contrast = measure_contrast (lines, first, last, far);
  if (contrast < MIN_BAR_CONTRAST
      || ECHO_RATIO * contrast < measure_contrast (lines, first - ECHO_PIXELS, last + ECHO_PIXELS, far))
    return FALSE;
  for (int along = near; along != far; along += way)
    for (int across = first; across <= last; across++)
      if (2 * get_distance (get_rgb (lines, across, along), get_rgb (lines, across, far)) > contrast)
        return FALSE;
  return TRUE;
}

/* Whether the first pixels of more cells show past an @end. */
static gboolean
has_sliver (const HpGridLines *lines, const HpGridLines *other, int end)
{
  int way = end == 0 ? -1 : 1;
  double inset = hp_grid_lines_measure_inset (lines, other, end - way, way, hp_grid_lines_find_paper (lines, other));

  return inset > 0 && 2 * hp_grid_lines_count_repeats (other, lines, end, inset) >= other->cells;
}

static gboolean
is_at_bar (const HpGridLines *lines, const HpGridLines *other, int end)
{
  return runs_past_corner (lines, other, end, 0) || runs_past_corner (lines, other, end, other->cells)
         || has_sliver (lines, other, end);
}

gboolean
hp_grid_ends_at_bar (const HpGrid *grid, const HpImage *image)
{
  gboolean is_wide = grid->rows < grid->cols;
  HpGridLines lines = hp_grid_get_lines (grid, image, is_wide), other = hp_grid_get_lines (grid, image, !is_wide);

  return grid->rows != grid->cols && (is_at_bar (&lines, &other, 0) || is_at_bar (&lines, &other, lines.cells));
}
