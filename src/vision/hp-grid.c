#include "hp-grid.h"

#include <math.h>

#define MIN_PITCH 11
#define MIN_SIDE 2
/* The least difference of grey across a line. */
#define MIN_LINE_CONTRAST 9
#define MAX_REACH 40

/* The lines of one direction. Line 0 lies at @start, and line @cells closes the grid. */
typedef struct
{
  const HpImage *image;
  gboolean is_level;
  double start;
  double pitch;
  int cells;
} Ruling;

static double
locate (const Ruling *ruling, double line)
{
  return ruling->start + line * ruling->pitch;
}

static int
get_limit (const Ruling *ruling)
{
  return ruling->is_level ? ruling->image->height : ruling->image->width;
}

/* How far from its middle a line may reach. */
static int
get_reach (const Ruling *ruling)
{
  return MIN (2 + (int) (0.04 * ruling->pitch), MAX_REACH / 3);
}

/* Adds the greys of a cut across a line to @profile. Beyond the picture, its last pixel goes on. */
static void
add_cut (const Ruling *ruling, int first, int count, int along, int *profile)
{
  const HpImage *image = ruling->image;
  int limit = get_limit (ruling);

  along = CLAMP (along, 0, (ruling->is_level ? image->width : image->height) - 1);
  for (int i = 0; i < count; i++)
    {
      int across = CLAMP (first + i, 0, limit - 1);

      profile[i] += hp_rgb_get_grey (ruling->is_level ? hp_image_get_rgb (image, along, across)
                                                      : hp_image_get_rgb (image, across, along));
    }
}

/* Whether a line, or a step from one shade to another, passes both @along and @further. */
static gboolean
has_edge (const Ruling *ruling, double line, double along, double further)
{
  int reach = get_reach (ruling), profile[MAX_REACH] = { 0 }, least = G_MAXINT, most = 0;
  int first = (int) floor (locate (ruling, line)) - reach;

  add_cut (ruling, first, 2 * reach + 1, (int) along, profile);
  add_cut (ruling, first, 2 * reach + 1, (int) further, profile);
  for (int i = 0; i <= 2 * reach; i++)
    {
      least = MIN (least, profile[i]);
      most = MAX (most, profile[i]);
    }
  return most - least >= 2 * MIN_LINE_CONTRAST;
}

/* A picture may be cropped on the outer line. */
static gboolean
is_at_margin (const Ruling *ruling, int line)
{
  return fabs (locate (ruling, line)) <= 1.5 || fabs (locate (ruling, line) - get_limit (ruling)) <= 1.5;
}

/* Tests whether @line is drawn along one @cell of the @other ruling. */
typedef gboolean (*SideTest) (const Ruling *ruling, const Ruling *other, int line, int cell);

/* Forgives tags and noise, but text passes too. */
static gboolean
has_side (const Ruling *ruling, const Ruling *other, int line, int cell)
{
  return is_at_margin (ruling, line)
         || (has_edge (ruling, line, locate (other, cell + 0.18), locate (other, cell + 0.3))
             && has_edge (ruling, line, locate (other, cell + 0.7), locate (other, cell + 0.82)));
}

/* Wants the same step at the same place all along. */
static gboolean
has_straight_side (const Ruling *ruling, const Ruling *other, int line, int cell)
{
  static const double cuts[] = { 0.12, 0.17, 0.23, 0.3, 0.37, 0.63, 0.7, 0.77, 0.83, 0.88 };
  int reach = get_reach (ruling), first = (int) floor (locate (ruling, line)) - reach;
  int rises[MAX_REACH] = { 0 }, falls[MAX_REACH] = { 0 }, most = 0;

  for (gsize cut = 0; cut < G_N_ELEMENTS (cuts); cut++)
    {
      int profile[MAX_REACH] = { 0 };

      add_cut (ruling, first, 2 * reach + 1, (int) locate (other, cell + cuts[cut]), profile);
      for (int i = 0; i + 2 <= 2 * reach; i++)
        {
          rises[i] += profile[i + 2] - profile[i] >= MIN_LINE_CONTRAST;
          falls[i] += profile[i] - profile[i + 2] >= MIN_LINE_CONTRAST;
          most = MAX (most, MAX (rises[i], falls[i]));
        }
    }
  return most >= (int) G_N_ELEMENTS (cuts) - 1 || is_at_margin (ruling, line);
}

static int
count_sides (const Ruling *ruling, const Ruling *other, int line, SideTest test)
{
  int count = 0;

  for (int cell = 0; cell < other->cells; cell++)
    count += test (ruling, other, line, cell);
  return count;
}

/* Whether most sides are drawn in the strip of cells between line @strip and the next. */
static gboolean
is_ruled (const Ruling *ruling, const Ruling *other, int strip, SideTest test)
{
  int rungs = 0;

  if (locate (ruling, strip) < -0.1 * ruling->pitch || locate (ruling, strip + 0.9) > get_limit (ruling))
    return FALSE;

  for (int line = 0; line <= other->cells; line++)
    rungs += test (other, ruling, line, strip);
  return 2 * rungs > other->cells + 1 && 2 * count_sides (ruling, other, strip, test) > other->cells
         && 2 * count_sides (ruling, other, strip + 1, test) > other->cells;
}

/* How far @profile[@flank] differs from both the greys @flank away. A mere step gives nothing. */
static int
get_ridge (const int *profile, int flank)
{
  return MIN (ABS (profile[flank] - profile[0]), ABS (profile[flank] - profile[2 * flank]));
}

/* Finds the middle of a line from cuts near the corners, where no number or circle comes close. */
static gboolean
measure_line (const Ruling *ruling, const Ruling *other, int line, double *position)
{
  int flank = get_reach (ruling), slack = flank, count = 2 * slack + 1, peak = 0;
  int first = (int) floor (locate (ruling, line)) - slack, ridge[MAX_REACH] = { 0 };
  double mass = 0, moment = 0;

  for (int cut = 0; cut < 2 * other->cells; cut++)
    {
      int profile[2 * MAX_REACH] = { 0 }, cell = cut / 2;

      add_cut (ruling, first - flank, count + 2 * flank,
               (int) (cut % 2 ? locate (other, cell + 1) - flank - 0.5 : locate (other, cell) + flank + 0.5), profile);
      for (int i = 0; i < count; i++)
        ridge[i] += get_ridge (profile + i, flank);
    }

  for (int i = 0; i < count; i++)
    peak = MAX (peak, ridge[i]);
  for (int i = 0; i < count; i++)
    {
      double weight = MAX (ridge[i] - peak / 3.0, 0);

      mass += weight;
      moment += weight * (first + i + 0.5);
    }
  if (peak < MIN_LINE_CONTRAST * other->cells)
    return FALSE;

  *position = moment / mass;
  return TRUE;
}

/* Fits the inner lines by least squares. The outer ones may be heavier, or merge with the surround. */
static void
snap (Ruling *ruling, const Ruling *other)
{
  double n = 0, sum_l = 0, sum_p = 0, sum_ll = 0, sum_lp = 0, position;

  for (int line = 1; line < ruling->cells; line++)
    if (measure_line (ruling, other, line, &position))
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
adjust_ends (Ruling *ruling, const Ruling *other)
{
  int first = 0, last = ruling->cells - 1, cells = ruling->cells;

  if (!is_ruled (ruling, other, first, has_side))
    first++;
  else if (is_ruled (ruling, other, first - 1, has_straight_side))
    first--;

  if (!is_ruled (ruling, other, last, has_side))
    last--;
  else if (is_ruled (ruling, other, last + 1, has_straight_side))
    last++;

  ruling->start = locate (ruling, first);
  ruling->cells = last - first + 1;
  return first != 0 || last != cells - 1;
}

/* How well @line stands out from both its sides, at one place. */
static int
get_contrast (const Ruling *ruling, int line, double along)
{
  int flank = get_reach (ruling), profile[MAX_REACH] = { 0 }, contrast = 0;

  add_cut (ruling, (int) floor (locate (ruling, line)) - flank - 1, 2 * flank + 3, (int) along, profile);
  for (int i = 0; i < 3; i++)
    contrast = MAX (contrast, get_ridge (profile + i, flank));
  return contrast;
}

/* Whether the lines run on past an @end of the @other ruling, as they do where something hides the rest. */
static gboolean
runs_on (const Ruling *ruling, const Ruling *other, int end)
{
  int way = end == 0 ? -1 : 1, stubs = 0;
  double inside = locate (other, end - way * 0.2), outside = locate (other, end) + way * (get_reach (other) + 0.5);

  if (outside < 0 || outside >= get_limit (other))
    return FALSE;

  for (int line = 0; line <= ruling->cells; line++)
    {
      /* JPEG leaves an echo past the end of a strong line. */
      int wanted = CLAMP (2 * get_contrast (ruling, line, inside) / 3, 2 * MIN_LINE_CONTRAST, 4 * MIN_LINE_CONTRAST);

      stubs += get_contrast (ruling, line, outside - way) >= wanted && get_contrast (ruling, line, outside) >= wanted
               && get_contrast (ruling, line, outside + way) >= wanted;
    }

  /* A window's frame may continue both outer lines, but a square board is seldom part of a larger one. */
  return stubs >= (ruling->cells == other->cells ? MAX (3, ruling->cells / 3) : 2);
}

static gboolean
is_whole (const Ruling *ruling, const Ruling *other)
{
  int missing = 0;

  for (int line = 0; line <= ruling->cells; line++)
    missing += other->cells - count_sides (ruling, other, line, has_side);

  return missing <= ruling->cells * other->cells / 64 && !runs_on (ruling, other, 0)
         && !runs_on (ruling, other, other->cells);
}

/* Whether an unbroken line runs through the cells, as when a finer board takes the place of the last one. */
static gboolean
is_subdivided (const Ruling *ruling, const Ruling *other)
{
  /* The steps are of an odd length, so as to miss the crossings. */
  const double step = 0.137;
  int steps = (int) (other->cells / step);

  for (int parts = 2; parts <= 5; parts++)
    {
      int gaps = 0;

      for (int i = 0; i < steps && gaps <= steps / 16; i++)
        gaps += !has_edge (ruling, 1.0 / parts, locate (other, i * step) - 2, locate (other, i * step) + 2);
      if (gaps <= steps / 16)
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_moved (const Ruling *ruling, const Ruling *before)
{
  return fabs (ruling->start - before->start) + fabs (locate (ruling, ruling->cells) - locate (before, ruling->cells))
         > 0.01;
}

static gboolean
is_in_range (const Ruling *ruling, const Ruling *other)
{
  return ruling->cells >= MIN_SIDE && ruling->cells <= HP_MAX_SIDE && ruling->pitch >= MIN_PITCH
         && ruling->pitch <= 1.3 * other->pitch;
}

gboolean
hp_grid_settle (HpGrid *grid, const HpImage *image)
{
  Ruling cols = { image, FALSE, grid->x, grid->width / grid->cols, grid->cols };
  Ruling rows = { image, TRUE, grid->y, grid->height / grid->rows, grid->rows };
  gboolean changed = TRUE;

  for (int round = 0; changed; round++)
    {
      Ruling old_cols = cols, old_rows = rows;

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
  Ruling cols = { image, FALSE, grid->x, grid->width / grid->cols, grid->cols };
  Ruling rows = { image, TRUE, grid->y, grid->height / grid->rows, grid->rows };

  return is_subdivided (&cols, &rows);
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
