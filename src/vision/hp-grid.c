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

/* Whether @line is drawn along one @cell of the @other ruling. */
static gboolean
has_side (const Ruling *ruling, const Ruling *other, double line, int cell)
{
  double position = locate (ruling, line);

  /* A picture may be cropped on the outer line. */
  if (fabs (position) <= 1.5 || fabs (position - get_limit (ruling)) <= 1.5)
    return TRUE;

  return has_edge (ruling, line, locate (other, cell + 0.18), locate (other, cell + 0.3))
         && has_edge (ruling, line, locate (other, cell + 0.7), locate (other, cell + 0.82));
}

static int
count_sides (const Ruling *ruling, const Ruling *other, double line)
{
  int count = 0;

  for (int cell = 0; cell < other->cells; cell++)
    count += has_side (ruling, other, line, cell);
  return count;
}

/* Whether most sides are drawn in the strip of cells between @strip and the next line. */
static gboolean
is_ruled (const Ruling *ruling, const Ruling *other, int strip)
{
  int rungs = 0;

  if (locate (ruling, strip) < -0.1 * ruling->pitch || locate (ruling, strip + 0.9) > get_limit (ruling))
    return FALSE;

  for (int line = 0; line <= other->cells; line++)
    rungs += has_side (other, ruling, line, strip);
  return 3 * rungs > 2 * (other->cells + 1) && 2 * count_sides (ruling, other, strip) > other->cells
         && 2 * count_sides (ruling, other, strip + 1) > other->cells;
}

/* Finds the middle of a line from cuts near the corners, where no number or circle comes close. */
static gboolean
measure_line (const Ruling *ruling, const Ruling *other, int line, double *position)
{
  int flank = get_reach (ruling) + 1, slack = flank, count = 2 * slack + 1, peak = 0;
  int first = (int) floor (locate (ruling, line)) - slack, ridge[MAX_REACH] = { 0 };
  double mass = 0, moment = 0;

  for (int cut = 0; cut < 2 * other->cells; cut++)
    {
      int profile[2 * MAX_REACH] = { 0 }, cell = cut / 2;

      add_cut (ruling, first - flank, count + 2 * flank, (int) locate (other, cell + (cut % 2 ? 0.86 : 0.14)), profile);
      for (int i = 0; i < count; i++)
        ridge[i] += MIN (ABS (profile[i + flank] - profile[i]), ABS (profile[i + flank] - profile[i + 2 * flank]));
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

  if (!is_ruled (ruling, other, first))
    first++;
  else if (is_ruled (ruling, other, first - 1))
    first--;

  if (!is_ruled (ruling, other, last))
    last--;
  else if (is_ruled (ruling, other, last + 1))
    last++;

  ruling->start = locate (ruling, first);
  ruling->cells = last - first + 1;
  return first != 0 || last != cells - 1;
}

/* Whether the lines run on past the end of the @other ruling, as they do where something hides the rest. */
static gboolean
runs_on (const Ruling *ruling, const Ruling *other, int end)
{
  int way = end == 0 ? -1 : 1, stubs = 0;
  double near = locate (other, end) + way * (get_reach (other) + 0.5);

  if (near < 0 || near >= get_limit (other))
    return FALSE;

  for (int line = 0; line <= ruling->cells; line++)
    stubs += has_edge (ruling, line, near, near) && has_edge (ruling, line, near + way, near + 2 * way)
             && !has_edge (ruling, line + (line == 0 ? 0.15 : -0.15) + (line == 0 ? 3 : -3) / ruling->pitch, near,
                           near + way);

  /* A window's frame may continue both outer lines, but a square board is seldom part of a larger one. */
  return stubs >= (ruling->cells == other->cells ? MAX (3, ruling->cells / 3) : 2);
}

static gboolean
is_whole (const Ruling *ruling, const Ruling *other)
{
  int missing = 0;

  for (int line = 0; line <= ruling->cells; line++)
    missing += other->cells - count_sides (ruling, other, line);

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
      if (round > HP_MAX_SIDE || !is_in_range (&cols, &rows) || !is_in_range (&rows, &cols))
        return FALSE;
      snap (&cols, &rows);
      snap (&rows, &cols);
      changed = adjust_ends (&cols, &rows) || adjust_ends (&rows, &cols);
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
