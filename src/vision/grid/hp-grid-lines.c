#include "hp-grid-lines.h"

#include <math.h>

/* The least difference of grey across a line. */
#define MIN_LINE_CONTRAST 9
/* The most pixels in a cut across a line. */
#define MAX_REACH 40
/* A line reaches this many pixels from its middle, for blur, and this share of a cell, for its width. */
#define BLUR_REACH 2
#define WIDTH_REACH 0.04
/* The gap between tiles with round corners reaches this share of a cell. */
#define GAP_REACH 0.18
/* An outer line this many pixels from the picture's edge may have been cropped away. */
#define CROP_SLACK 1.5
/* How far into a cell, as a share of its side, a corner is clear of both the lines and the number. */
#define CORNER 0.14
/* In cells: how far from a line the paper is sought, and how far from the crossing lines. */
#define MAX_INSET 0.4
#define INSET_CUT 0.2
/* The greys of one painted cell differ by no more than this, even in a JPEG. */
#define MAX_PAINT_NOISE 24

/* How far from its middle a line may reach. */
static int
get_reach (const HpGridLines *lines)
{
  return MIN (BLUR_REACH + (int) (WIDTH_REACH * lines->pitch), MAX_REACH / 3);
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

static gboolean
is_at_margin (const HpGridLines *lines, int line)
{
  return fabs (hp_grid_lines_locate (lines, line)) <= CROP_SLACK
         || fabs (hp_grid_lines_locate (lines, line) - hp_grid_lines_get_limit (lines)) <= CROP_SLACK;
}

/* The cuts lie near both corners, clear of the crossing lines and of a number. */
static gboolean
has_edge_along (const HpGridLines *lines, const HpGridLines *other, double line, int cell)
{
  return has_edge (lines, line, hp_grid_lines_locate (other, cell + 0.18), hp_grid_lines_locate (other, cell + 0.3))
         && has_edge (lines, line, hp_grid_lines_locate (other, cell + 0.7), hp_grid_lines_locate (other, cell + 0.82));
}

gboolean
hp_grid_lines_has_side (const HpGridLines *lines, const HpGridLines *other, int line, int cell)
{
  if (is_at_margin (lines, line) || has_edge_along (lines, other, line, cell))
    return TRUE;

  double reach = get_reach (lines) / lines->pitch;
  gboolean before = has_edge_along (lines, other, line - reach, cell);
  gboolean after = has_edge_along (lines, other, line + reach, cell);

  /* Tiles end half a gap short of the line. Beside paint of its own colour, a heavy frame shows only its outer edge. */
  return line == 0 || line == lines->cells ? before || after : before && after;
}

gboolean
hp_grid_lines_has_straight_side (const HpGridLines *lines, const HpGridLines *other, int line, int cell)
{
  /* The middle is left out, where a circle touches the line. */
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

/* @max_step: cuts whose two ends differ by more are left out */
static gboolean
measure_line (const HpGridLines *lines, const HpGridLines *other, int line, int max_step, double *position)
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
      if (ABS (profile[0] - profile[count + 2 * flank - 1]) > max_step)
        continue;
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

/* Beside paint, the gap between outlined tiles seems to lie off its middle, so cuts between like cells count first. */
gboolean
hp_grid_lines_measure_line (const HpGridLines *lines, const HpGridLines *other, int line, double *position)
{
  return measure_line (lines, other, line, 2 * MAX_PAINT_NOISE, position)
         || measure_line (lines, other, line, G_MAXINT, position);
}

static int
get_grey (const HpGridLines *lines, double across, double along)
{
  int grey = 0;

  add_cut (lines, (int) floor (across), 1, (int) floor (along), &grey);
  return grey;
}

static int
get_grey_at (const HpGridLines *lines, const HpGridLines *other, double line, double cell)
{
  return get_grey (lines, hp_grid_lines_locate (lines, line), hp_grid_lines_locate (other, cell));
}

/* Returns: how much lighter @line is than what lies @flank pixels to both its sides, at one place; negative if it is
 *   darker. */
static int
get_contrast (const HpGridLines *lines, int line, double along, int flank)
{
  int contrast = 0;

  for (int offset = -1; offset <= 1; offset++)
    {
      double across = hp_grid_lines_locate (lines, line) + offset;
      int grey = get_grey (lines, across, along), before = grey - get_grey (lines, across - flank, along);
      int after = grey - get_grey (lines, across + flank, along), ridge = ABS (before) < ABS (after) ? before : after;

      if (ABS (ridge) > ABS (contrast))
        contrast = ridge;
    }
  return contrast;
}

/* Whether @line still stands out at @distance pixels past an @end of the @other lines, or at the last of the @room. */
static gboolean
stands_out (const HpGridLines *lines, const HpGridLines *other, int line, int end, double distance, double room,
            int flank)
{
  int way = end == 0 ? -1 : 1,
      inside = get_contrast (lines, line, hp_grid_lines_locate (other, end - way * 0.2), flank);
  /* JPEG leaves an echo past the end of a strong line. */
  int wanted = CLAMP (2 * ABS (inside) / 3, 2 * MIN_LINE_CONTRAST, 4 * MIN_LINE_CONTRAST);

  for (int step = -1; step <= 1; step++)
    if (ABS (get_contrast (lines, line, hp_grid_lines_locate (other, end) + way * MIN (distance + step, room - 0.5),
                           flank))
        < wanted)
      return FALSE;
  return TRUE;
}

/* Whether a line as wide as the gap between tiles goes on. It shows only some way out, where a caption could pass for
 * it, and so its shade must lead there unbroken. */
static gboolean
has_wide_stub (const HpGridLines *lines, const HpGridLines *other, int line, int end, double distance, double room)
{
  int flank = (int) ceil (GAP_REACH * lines->pitch), way = end == 0 ? -1 : 1, shade, contrast;
  double across = hp_grid_lines_locate (lines, line), start = hp_grid_lines_locate (other, end);

  distance = MIN (distance, room - 0.5);
  shade = get_grey (lines, across, start + way * distance);
  contrast = get_contrast (lines, line, start + way * distance, flank);
  if (ABS (contrast) < MIN_LINE_CONTRAST)
    return FALSE;
  for (int step = 0; step < distance; step++)
    if ((shade - get_grey (lines, across, start + way * step)) * contrast > contrast * contrast / 2)
      return FALSE;
  return stands_out (lines, other, line, end, distance + 1, room, flank);
}

/* Whether the cut across @line at @distance pixels past an @end is the same as one cell earlier. Pale tiles differ too
 * little from their gaps to show in any other way. */
static gboolean
repeats_past_end (const HpGridLines *lines, const HpGridLines *other, int line, int end, double distance)
{
  int reach = MIN ((int) (CORNER * lines->pitch), MAX_REACH / 2 - 1), way = end == 0 ? -1 : 1;
  int first = (int) floor (hp_grid_lines_locate (lines, line)) - reach;
  int outside[MAX_REACH] = { 0 }, inside[MAX_REACH] = { 0 }, least = G_MAXINT, most = 0, difference = 0;

  add_cut (lines, first, 2 * reach + 1, (int) (hp_grid_lines_locate (other, end) + way * distance), outside);
  add_cut (lines, first, 2 * reach + 1, (int) (hp_grid_lines_locate (other, end - way) + way * distance), inside);
  for (int i = 0; i <= 2 * reach; i++)
    {
      least = MIN (least, outside[i]);
      most = MAX (most, outside[i]);
      difference = MAX (difference, ABS (outside[i] - inside[i]));
    }
  return most - least >= MIN_LINE_CONTRAST && 6 * difference <= most - least;
}

int
hp_grid_lines_count_repeats (const HpGridLines *lines, const HpGridLines *other, int end, double distance)
{
  int count = 0;

  for (int line = 1; line < lines->cells; line++)
    count += repeats_past_end (lines, other, line, end, distance);
  return count;
}

int
hp_grid_lines_count_stubs (const HpGridLines *lines, const HpGridLines *other, int end, double room)
{
  double step = CORNER * other->pitch / 2;
  int stubs = 0;

  for (int line = 0; line <= lines->cells; line++)
    {
      gboolean goes_on = stands_out (lines, other, line, end, get_reach (other) + 0.5, room, get_reach (lines));

      /* Gaps differ in width, and a cover may hide all but the nearest. */
      for (int halves = 1; halves <= 4 && !goes_on; halves *= 2)
        goes_on = has_wide_stub (lines, other, line, end, halves * GAP_REACH * other->pitch / 2, room);
      stubs += goes_on;
    }
  for (int steps = 2; steps <= 4 && steps * step < room; steps++)
    {
      int repeats = hp_grid_lines_count_repeats (lines, other, end, steps * step);

      /* Where every inner line repeats, the outer ones are no window's sides, and count too. */
      stubs = MAX (stubs, repeats > 1 && repeats == lines->cells - 1 ? repeats + 2 : repeats);
    }
  return stubs;
}

gboolean
hp_grid_lines_is_overlaid (const HpGridLines *lines, const HpGridLines *other, int end, int cell, int paper)
{
  double outside = end + (end == 0 ? -GAP_REACH : GAP_REACH);
  int shade = get_grey_at (lines, other, end, cell + 0.5), alike = 0;

  if (!hp_grid_lines_is_lost_in_paint (lines, other, end, cell, paper)
      || ABS (get_grey_at (lines, other, outside, cell + 0.5) - shade) > MAX_PAINT_NOISE
      || hp_grid_lines_has_side (lines, other, end, cell))
    return FALSE;
  for (int i = 0; i < other->cells; i++)
    alike += ABS (get_grey_at (lines, other, outside, i + 0.5) - shade) <= 2 * MAX_PAINT_NOISE;
  return 2 * alike <= other->cells;
}

HpLineLook
hp_grid_lines_look_at_end (const HpGridLines *lines, const HpGridLines *other, int end, double room, int paper)
{
  /* A frame may be twice as wide as other lines, and lie wholly outside. */
  int inward = get_reach (lines), outward = CLAMP (2 * inward, 0, MAX ((int) room - 1, 0)),
      count = inward + outward + 1;
  int middle = (int) floor (hp_grid_lines_locate (lines, end)), profile[MAX_REACH] = { 0 }, n_cuts = 0;
  HpLineLook look = { paper, 0 };

  for (int cell = 0; cell < other->cells; cell++)
    if (ABS (get_grey_at (lines, other, end == 0 ? CORNER : end - CORNER, cell + CORNER) - paper) <= MAX_PAINT_NOISE)
      {
        add_cut (lines, middle - (end == 0 ? outward : inward), count, (int) hp_grid_lines_locate (other, cell + 0.25),
                 profile);
        n_cuts++;
      }
  if (n_cuts == 0)
    return look;

  look.surround = profile[end == 0 ? 0 : count - 1] / n_cuts;
  for (int i = 0; i < count; i++)
    look.weight += MIN (ABS (profile[i] / n_cuts - paper), ABS (profile[i] / n_cuts - look.surround));
  return look;
}

double
hp_grid_lines_measure_inset (const HpGridLines *lines, const HpGridLines *other, int line, int way, int paper)
{
  double across = hp_grid_lines_locate (lines, line);
  int limit = (int) (MAX_INSET * lines->pitch), least = limit, n_cuts = 0;

  for (int cut = 0; cut < 2 * other->cells; cut++)
    {
      int cell = cut / 2, inset = 0;
      double along = hp_grid_lines_locate (other, cell + (cut % 2 ? 1 - INSET_CUT : INSET_CUT));

      while (inset < limit && ABS (get_grey (lines, across + way * inset, along) - paper) > 2 * MIN_LINE_CONTRAST)
        inset++;
      least = MIN (least, inset);
      n_cuts += inset < limit;
    }
  /* Among cells that are mostly filled, a number could pass for the paper. */
  return n_cuts >= other->cells ? (double) least : NAN;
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
  /* A dark theme has little room between its paper and its paint. */
  int noise = CLAMP (MAX (shade, paper) / 6, MIN_LINE_CONTRAST, MAX_PAINT_NOISE);

  for (int strip = MAX (line - 1, 0); strip <= MIN (line, lines->cells - 1); strip++)
    for (int corner = 0; corner < 4; corner++)
      if (ABS (get_grey_at (lines, other, strip + (corner & 1 ? CORNER : 1 - CORNER),
                            cell + (corner & 2 ? CORNER : 1 - CORNER))
               - shade)
          > noise)
        return FALSE;
  return ABS (shade - paper) > 2 * noise;
}

gboolean
hp_grid_lines_is_subdivided (const HpGridLines *lines, const HpGridLines *other)
{
  /* The steps are of an odd length, so as to miss the crossings. */
  const double step = 0.137;
  /* A line may lack one step in sixteen, and no game's finest board has five times the cells of its coarsest. */
  int steps = (int) (other->cells / step), max_gaps = steps / 16, max_parts = 5;

  for (int parts = 2; parts <= max_parts; parts++)
    {
      int gaps = 0;

      for (int i = 0; i < steps && gaps <= max_gaps; i++)
        gaps += !has_edge (lines, 1.0 / parts, hp_grid_lines_locate (other, i * step) - 2,
                           hp_grid_lines_locate (other, i * step) + 2);
      if (gaps <= max_gaps)
        return TRUE;
    }
  return FALSE;
}
