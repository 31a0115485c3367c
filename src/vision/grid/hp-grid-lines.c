#include "hp-grid-lines.h"

#include <math.h>

/* The least difference of grey across a line. */
#define MIN_LINE_CONTRAST 9
#define MAX_REACH 40
/* How far into a cell, as a share of its side, a corner is clear of both the lines and the number. */
#define CORNER 0.14
#define MAX_PAINT_NOISE 24

/* How far from its middle a line may reach. */
static int
get_reach (const HpGridLines *lines)
{
  return MIN (2 + (int) (0.04 * lines->pitch), MAX_REACH / 3);
}

/* Adds the greys of a cut across a line to @profile. Beyond the picture, its last pixel goes on. */
static void
add_cut (const HpGridLines *lines, int first, int count, int along, int *profile)
{
  const HpImage *image = lines->image;
  int limit = hp_grid_lines_get_limit (lines);

  along = CLAMP (along, 0, (lines->is_level ? image->width : image->height) - 1);
  for (int i = 0; i < count; i++)
    {
      int across = CLAMP (first + i, 0, limit - 1);

      profile[i] += hp_rgb_get_grey (lines->is_level ? hp_image_get_rgb (image, along, across)
                                                     : hp_image_get_rgb (image, across, along));
    }
}

/* Whether a line, or a step from one shade to another, passes both @along and @further. */
static gboolean
has_edge (const HpGridLines *lines, double line, double along, double further)
{
  int reach = get_reach (lines), profile[MAX_REACH] = { 0 }, least = G_MAXINT, most = 0;
  int first = (int) floor (hp_grid_lines_locate (lines, line)) - reach;

  add_cut (lines, first, 2 * reach + 1, (int) along, profile);
  add_cut (lines, first, 2 * reach + 1, (int) further, profile);
  for (int i = 0; i <= 2 * reach; i++)
    {
      least = MIN (least, profile[i]);
      most = MAX (most, profile[i]);
    }
  return most - least >= 2 * MIN_LINE_CONTRAST;
}

/* A picture may be cropped on the outer line. */
static gboolean
is_at_margin (const HpGridLines *lines, int line)
{
  return fabs (hp_grid_lines_locate (lines, line)) <= 1.5
         || fabs (hp_grid_lines_locate (lines, line) - hp_grid_lines_get_limit (lines)) <= 1.5;
}

static gboolean
has_edge_along (const HpGridLines *lines, const HpGridLines *other, double line, int cell)
{
  return has_edge (lines, line, hp_grid_lines_locate (other, cell + 0.18), hp_grid_lines_locate (other, cell + 0.3))
         && has_edge (lines, line, hp_grid_lines_locate (other, cell + 0.7), hp_grid_lines_locate (other, cell + 0.82));
}

gboolean
hp_grid_lines_has_side (const HpGridLines *lines, const HpGridLines *other, int line, int cell)
{
  /* Beside paint of its own colour, a heavy frame shows only its outer edge. */
  int outward = (line == lines->cells) - (line == 0);

  return is_at_margin (lines, line) || has_edge_along (lines, other, line, cell)
         || (outward != 0 && has_edge_along (lines, other, line + outward * get_reach (lines) / lines->pitch, cell));
}

gboolean
hp_grid_lines_has_straight_side (const HpGridLines *lines, const HpGridLines *other, int line, int cell)
{
  static const double cuts[] = { 0.12, 0.17, 0.23, 0.3, 0.37, 0.63, 0.7, 0.77, 0.83, 0.88 };
  int reach = get_reach (lines), first = (int) floor (hp_grid_lines_locate (lines, line)) - reach;
  int rises[MAX_REACH] = { 0 }, falls[MAX_REACH] = { 0 }, most = 0;

  for (gsize cut = 0; cut < G_N_ELEMENTS (cuts); cut++)
    {
      int profile[MAX_REACH] = { 0 };

      add_cut (lines, first, 2 * reach + 1, (int) hp_grid_lines_locate (other, cell + cuts[cut]), profile);
      for (int i = 0; i + 2 <= 2 * reach; i++)
        {
          rises[i] += profile[i + 2] - profile[i] >= MIN_LINE_CONTRAST;
          falls[i] += profile[i] - profile[i + 2] >= MIN_LINE_CONTRAST;
          most = MAX (most, MAX (rises[i], falls[i]));
        }
    }
  return most >= (int) G_N_ELEMENTS (cuts) - 1 || is_at_margin (lines, line);
}

/* How far @profile[@flank] differs from both the greys @flank away. A mere step gives nothing. */
static int
get_ridge (const int *profile, int flank)
{
  return MIN (ABS (profile[flank] - profile[0]), ABS (profile[flank] - profile[2 * flank]));
}

gboolean
hp_grid_lines_measure_line (const HpGridLines *lines, const HpGridLines *other, int line, double *position)
{
  int flank = get_reach (lines), slack = flank, count = 2 * slack + 1, peak = 0;
  int first = (int) floor (hp_grid_lines_locate (lines, line)) - slack, ridge[MAX_REACH] = { 0 };
  double mass = 0, moment = 0;

  for (int cut = 0; cut < 2 * other->cells; cut++)
    {
      int profile[2 * MAX_REACH] = { 0 }, cell = cut / 2;

      add_cut (lines, first - flank, count + 2 * flank,
               (int) (cut % 2 ? hp_grid_lines_locate (other, cell + 1) - flank - 0.5
                              : hp_grid_lines_locate (other, cell) + flank + 0.5),
               profile);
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

/* How well @line stands out from both its sides, at one place. */
static int
get_contrast (const HpGridLines *lines, int line, double along)
{
  int flank = get_reach (lines), profile[MAX_REACH] = { 0 }, contrast = 0;

  add_cut (lines, (int) floor (hp_grid_lines_locate (lines, line)) - flank - 1, 2 * flank + 3, (int) along, profile);
  for (int i = 0; i < 3; i++)
    contrast = MAX (contrast, get_ridge (profile + i, flank));
  return contrast;
}

gboolean
hp_grid_lines_runs_on (const HpGridLines *lines, const HpGridLines *other, int end)
{
  int way = end == 0 ? -1 : 1, stubs = 0;
  double inside = hp_grid_lines_locate (other, end - way * 0.2),
         outside = hp_grid_lines_locate (other, end) + way * (get_reach (other) + 0.5);

  if (outside < 0 || outside >= hp_grid_lines_get_limit (other))
    return FALSE;

  for (int line = 0; line <= lines->cells; line++)
    {
      /* JPEG leaves an echo past the end of a strong line. */
      int wanted = CLAMP (2 * get_contrast (lines, line, inside) / 3, 2 * MIN_LINE_CONTRAST, 4 * MIN_LINE_CONTRAST);

      stubs += get_contrast (lines, line, outside - way) >= wanted && get_contrast (lines, line, outside) >= wanted
               && get_contrast (lines, line, outside + way) >= wanted;
    }

  /* A window's frame may continue both outer lines, but a square board is seldom part of a larger one. */
  return stubs >= (lines->cells == other->cells ? MAX (3, lines->cells / 3) : 2);
}

static int
get_grey_at (const HpGridLines *lines, const HpGridLines *other, double line, double cell)
{
  int grey = 0;

  add_cut (lines, (int) floor (hp_grid_lines_locate (lines, line)), 1, (int) hp_grid_lines_locate (other, cell), &grey);
  return grey;
}

int
hp_grid_lines_find_paper (const HpGridLines *lines, const HpGridLines *other)
{
  int counts[256] = { 0 }, paper = 0;

  for (int strip = 0; strip < lines->cells; strip++)
    for (int cell = 0; cell < other->cells; cell++)
      counts[get_grey_at (lines, other, strip + CORNER, cell + CORNER)]++;
  for (int seen = counts[0]; 2 * seen < lines->cells * other->cells;)
    seen += counts[++paper];
  return paper;
}

gboolean
hp_grid_lines_is_lost_in_paint (const HpGridLines *lines, const HpGridLines *other, int line, int cell, int paper)
{
  int shade = get_grey_at (lines, other, line, cell + 0.5);

  for (int strip = MAX (line - 1, 0); strip <= MIN (line, lines->cells - 1); strip++)
    for (int corner = 0; corner < 4; corner++)
      if (ABS (get_grey_at (lines, other, strip + (corner & 1 ? CORNER : 1 - CORNER),
                            cell + (corner & 2 ? CORNER : 1 - CORNER))
               - shade)
          > MAX_PAINT_NOISE)
        return FALSE;
  return ABS (shade - paper) > 2 * MAX_PAINT_NOISE;
}

gboolean
hp_grid_lines_is_subdivided (const HpGridLines *lines, const HpGridLines *other)
{
  /* The steps are of an odd length, so as to miss the crossings. */
  const double step = 0.137;
  int steps = (int) (other->cells / step);

  for (int parts = 2; parts <= 5; parts++)
    {
      int gaps = 0;

      for (int i = 0; i < steps && gaps <= steps / 16; i++)
        gaps += !has_edge (lines, 1.0 / parts, hp_grid_lines_locate (other, i * step) - 2,
                           hp_grid_lines_locate (other, i * step) + 2);
      if (gaps <= steps / 16)
        return TRUE;
    }
  return FALSE;
}
