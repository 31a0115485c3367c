#include "hp-grid.h"

#include "hp-grid-lines.h"

#include <math.h>

/* In pixels. No number can be read in a smaller cell. */
#define MIN_PITCH 11
#define MIN_SIDE 2
/* Of a cell's sides. More oblong cells are left to the mesh. */
#define MAX_RATIO 1.3
/* A picture may be cropped this far into the outer cells, which still leaves their numbers whole. */
#define MAX_CROP 0.1
/* The fit is repeated, this often at most, until the ends move by less than this many pixels. */
#define MAX_REFITS 3
#define SETTLED 0.01
/* In pixels: how far the halves of the lines may lie apart, on average, in a picture that is not tilted. */
#define MAX_DRIFT 0.5
/* The inside of a cell is this share of it, less a pixel's blur: clear of the lines, yet with room for a wide 10. */
#define INSIDE 0.88
#define INSIDE_BLUR 0.6

/* Tests whether @line is drawn along one @cell of the @other lines. */
typedef gboolean (*SideTest) (const HpGridLines *lines, const HpGridLines *other, int line, int cell);

static int
count_sides (const HpGridLines *lines, const HpGridLines *other, int line, SideTest test)
{
  int count = 0;

  for (int cell = 0; cell < other->cells; cell++)
    count += test (lines, other, line, cell);
  return count;
}

/* Whether most sides are drawn in the strip of cells between line @strip and the next. */
static gboolean
is_ruled (const HpGridLines *lines, const HpGridLines *other, int strip, SideTest test)
{
  int rungs = 0;

  if (hp_grid_lines_locate (lines, strip) < -MAX_CROP * lines->pitch
      || hp_grid_lines_locate (lines, strip + 1 - MAX_CROP) > hp_grid_lines_get_limit (lines))
    return FALSE;

  for (int line = 0; line <= other->cells; line++)
    rungs += test (other, lines, line, strip);
  return 2 * rungs > other->cells + 1 && 2 * count_sides (lines, other, strip, test) > other->cells
         && 2 * count_sides (lines, other, strip + 1, test) > other->cells;
}

/* Fits the inner lines by least squares. The outer ones may be heavier, or merge with the surround. */
static void
snap (HpGridLines *lines, const HpGridLines *other)
{
  double n = 0, sum_l = 0, sum_p = 0, sum_ll = 0, sum_lp = 0, position;

  for (int line = 1; line < lines->cells; line++)
    if (hp_grid_lines_measure_line (lines, other, line, &position))
      {
        n++;
        sum_l += line;
        sum_p += position;
        sum_ll += line * line;
        sum_lp += line * position;
      }

  if (n >= 2)
    lines->pitch = (n * sum_lp - sum_l * sum_p) / (n * sum_ll - sum_l * sum_l);
  if (n >= 1)
    lines->start = (sum_p - lines->pitch * sum_l) / n;
}

/* Returns: whether it added or dropped a strip of cells. */
static gboolean
adjust_ends (HpGridLines *lines, const HpGridLines *other)
{
  int first = 0, last = lines->cells - 1, cells = lines->cells;

  if (!is_ruled (lines, other, first, hp_grid_lines_has_side))
    first++;
  else if (is_ruled (lines, other, first - 1, hp_grid_lines_has_straight_side))
    first--;

  if (!is_ruled (lines, other, last, hp_grid_lines_has_side))
    last--;
  else if (is_ruled (lines, other, last + 1, hp_grid_lines_has_straight_side))
    last++;

  lines->start = hp_grid_lines_locate (lines, first);
  lines->cells = last - first + 1;
  return first != 0 || last != cells - 1;
}

/* Whether the two outermost inner lines lie at the same place in both halves of their length. */
static gboolean
is_straight (const HpGridLines *lines, const HpGridLines *other)
{
  HpGridLines near = *other, far = *other;
  double drift = 0, here, there;

  near.cells = far.cells = other->cells / 2;
  far.start = hp_grid_lines_locate (other, other->cells - far.cells);
  for (int end = 0; end < 2; end++)
    {
      int line = end == 0 ? 1 : lines->cells - 1;

      if (hp_grid_lines_measure_line (lines, &near, line, &here)
          && hp_grid_lines_measure_line (lines, &far, line, &there))
        drift += fabs (there - here) / 2;
    }
  return drift <= MAX_DRIFT;
}

static gboolean
has_moved (const HpGridLines *lines, const HpGridLines *before)
{
  return fabs (lines->start - before->start)
             + fabs (hp_grid_lines_locate (lines, lines->cells) - hp_grid_lines_locate (before, lines->cells))
         > SETTLED;
}

static gboolean
is_in_range (const HpGridLines *lines, const HpGridLines *other)
{
  return lines->cells >= MIN_SIDE && lines->cells <= HP_MAX_SIDE && lines->pitch >= MIN_PITCH
         && lines->pitch <= MAX_RATIO * other->pitch;
}

static gboolean
settle (HpGrid *grid, const HpImage *image, gboolean snaps)
{
  HpGridLines cols = hp_grid_get_lines (grid, image, FALSE), rows = hp_grid_get_lines (grid, image, TRUE);
  gboolean changed = TRUE;

  for (int round = 0; changed; round++)
    {
      HpGridLines old_cols = cols, old_rows = rows;

      if (round > HP_MAX_SIDE || !is_in_range (&cols, &rows) || !is_in_range (&rows, &cols))
        return FALSE;
      if (snaps)
        {
          snap (&cols, &rows);
          snap (&rows, &cols);
        }
      changed = adjust_ends (&cols, &rows) || adjust_ends (&rows, &cols)
                || (round < MAX_REFITS && (has_moved (&cols, &old_cols) || has_moved (&rows, &old_rows)));
    }

  *grid = (HpGrid){ cols.start, rows.start, cols.pitch * cols.cells, rows.pitch * rows.cells, rows.cells, cols.cells };
  return !snaps || (is_straight (&cols, &rows) && is_straight (&rows, &cols));
}

gboolean
hp_grid_settle (HpGrid *grid, const HpImage *image)
{
  return settle (grid, image, TRUE);
}

gboolean
hp_grid_settle_ends (HpGrid *grid, const HpImage *image)
{
  return settle (grid, image, FALSE);
}

gboolean
hp_grid_is_subdivided (const HpGrid *grid, const HpImage *image)
{
  HpGridLines cols = hp_grid_get_lines (grid, image, FALSE), rows = hp_grid_get_lines (grid, image, TRUE);

  return hp_grid_lines_is_subdivided (&cols, &rows);
}

static void
find_inside (double start, double pitch, int index, int limit, int *first, int *count)
{
  int size = (int) round (INSIDE * pitch - INSIDE_BLUR);

  *count = MIN (size, limit);
  /* Just short of a half, so that a tie is rounded the same way whatever the noise in the fit. */
  *first = (int) floor (start + (index + 0.5) * pitch - size / 2.0 + 0.45);
  *first = CLAMP (*first, 0, limit - *count);
}

HpImage
hp_grid_crop_cell (const HpGrid *grid, const HpImage *image, int cell)
{
  int x, y, width, height;

  find_inside (grid->x, grid->width / grid->cols, cell % grid->cols, image->width, &x, &width);
  find_inside (grid->y, grid->height / grid->rows, cell / grid->cols, image->height, &y, &height);
  return hp_image_crop (image, x, y, width, height);
}
