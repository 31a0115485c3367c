#include "hp-grid.h"

#include "hp-ruling.h"

#include <math.h>

#define MIN_PITCH 11
#define MIN_SIDE 2

/* Tests whether @line is drawn along one @cell of the @other ruling. */
typedef gboolean (*SideTest) (const HpRuling *ruling, const HpRuling *other, int line, int cell);

static int
count_sides (const HpRuling *ruling, const HpRuling *other, int line, SideTest test)
{
  int count = 0;

  for (int cell = 0; cell < other->cells; cell++)
    count += test (ruling, other, line, cell);
  return count;
}

/* Whether most sides are drawn in the strip of cells between line @strip and the next. */
static gboolean
is_ruled (const HpRuling *ruling, const HpRuling *other, int strip, SideTest test)
{
  int rungs = 0;

  if (hp_ruling_locate (ruling, strip) < -0.1 * ruling->pitch
      || hp_ruling_locate (ruling, strip + 0.9) > hp_ruling_get_limit (ruling))
    return FALSE;

  for (int line = 0; line <= other->cells; line++)
    rungs += test (other, ruling, line, strip);
  return 2 * rungs > other->cells + 1 && 2 * count_sides (ruling, other, strip, test) > other->cells
         && 2 * count_sides (ruling, other, strip + 1, test) > other->cells;
}

/* Fits the inner lines by least squares. The outer ones may be heavier, or merge with the surround. */
static void
snap (HpRuling *ruling, const HpRuling *other)
{
  double n = 0, sum_l = 0, sum_p = 0, sum_ll = 0, sum_lp = 0, position;

  for (int line = 1; line < ruling->cells; line++)
    if (hp_ruling_measure_line (ruling, other, line, &position))
      {
        n++;
        sum_l += line;
        sum_p += position;
        sum_ll += line * line;
        sum_lp += line * position;
      }

  if (n >= 2)
    ruling->pitch = (n * sum_lp - sum_l * sum_p) / (n * sum_ll - sum_l * sum_l);
  if (n >= 1)
    ruling->start = (sum_p - ruling->pitch * sum_l) / n;
}

/* Returns: whether it added or dropped a strip of cells. */
static gboolean
adjust_ends (HpRuling *ruling, const HpRuling *other)
{
  int first = 0, last = ruling->cells - 1, cells = ruling->cells;

  if (!is_ruled (ruling, other, first, hp_ruling_has_side))
    first++;
  else if (is_ruled (ruling, other, first - 1, hp_ruling_has_straight_side))
    first--;

  if (!is_ruled (ruling, other, last, hp_ruling_has_side))
    last--;
  else if (is_ruled (ruling, other, last + 1, hp_ruling_has_straight_side))
    last++;

  ruling->start = hp_ruling_locate (ruling, first);
  ruling->cells = last - first + 1;
  return first != 0 || last != cells - 1;
}

static gboolean
is_whole (const HpRuling *ruling, const HpRuling *other)
{
  int paper = hp_ruling_find_paper (ruling, other), missing = 0;

  for (int line = 0; line <= ruling->cells; line++)
    for (int cell = 0; cell < other->cells; cell++)
      missing += !hp_ruling_has_side (ruling, other, line, cell)
                 && !hp_ruling_is_lost_in_paint (ruling, other, line, cell, paper);
  return missing <= ruling->cells * other->cells / 64 && !hp_ruling_runs_on (ruling, other, 0)
         && !hp_ruling_runs_on (ruling, other, other->cells);
}

static gboolean
has_moved (const HpRuling *ruling, const HpRuling *before)
{
  return fabs (ruling->start - before->start)
             + fabs (hp_ruling_locate (ruling, ruling->cells) - hp_ruling_locate (before, ruling->cells))
         > 0.01;
}

static gboolean
is_in_range (const HpRuling *ruling, const HpRuling *other)
{
  return ruling->cells >= MIN_SIDE && ruling->cells <= HP_MAX_SIDE && ruling->pitch >= MIN_PITCH
         && ruling->pitch <= 1.3 * other->pitch;
}

gboolean
hp_grid_settle (HpGrid *grid, const HpImage *image)
{
  HpRuling cols = { image, FALSE, grid->x, grid->width / grid->cols, grid->cols };
  HpRuling rows = { image, TRUE, grid->y, grid->height / grid->rows, grid->rows };
  gboolean changed = TRUE;

  for (int round = 0; changed; round++)
    {
      HpRuling old_cols = cols, old_rows = rows;

      if (round > HP_MAX_SIDE || !is_in_range (&cols, &rows) || !is_in_range (&rows, &cols))
        return FALSE;
      snap (&cols, &rows);
      snap (&rows, &cols);
      changed = adjust_ends (&cols, &rows) || adjust_ends (&rows, &cols)
                || (round < 3 && (has_moved (&cols, &old_cols) || has_moved (&rows, &old_rows)));
    }

  *grid = (HpGrid){ cols.start, rows.start, cols.pitch * cols.cells, rows.pitch * rows.cells, rows.cells, cols.cells };
  return is_whole (&cols, &rows) && is_whole (&rows, &cols);
}

gboolean
hp_grid_is_subdivided (const HpGrid *grid, const HpImage *image)
{
  HpRuling cols = { image, FALSE, grid->x, grid->width / grid->cols, grid->cols };
  HpRuling rows = { image, TRUE, grid->y, grid->height / grid->rows, grid->rows };

  return hp_ruling_is_subdivided (&cols, &rows);
}

static void
find_inside (double start, double pitch, int index, int limit, int *first, int *count)
{
  int size = (int) round (0.88 * pitch - 0.6);

  *count = MIN (size, limit);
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
