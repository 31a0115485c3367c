#include "hp-mesh-lines.h"

/* Lengths are in cells. */

/* A line is compared with what lies this far to each side: past a heavy frame, but short of a number. */
#define FLANK 0.09
/* How far a whole row may lie from where the last one points, at a fold; and then each crossing from its row. */
#define ROW_RANGE 0.3
#define CROSSING_RANGE 0.12
/* How far a side may bow between its crossings. */
#define BOW 0.04
/* A cut has a sample for each pixel, within these bounds for a cell. */
#define MIN_SAMPLES 24
#define MAX_SAMPLES 128
/* Beside paint, a line is only a step in shade. That counts this much, so that a true line nearby wins. */
#define STEP_WEIGHT 0.35
/* The rungs of a row differ from one to the next as perspective has it, and beyond that by no more than this. */
#define MAX_WAVE 0.04
/* Below this grey, noise would pass for strong lines. */
#define MIN_SHADE 32
/* A line at the end of the range counts this much less than one that is where it was expected. */
#define DISTANCE_PENALTY 0.5

/* The strength of a line at each offset from where it is expected. */
typedef struct
{
  int samples; /* to a cell */
  int reach;   /* the offsets run from minus this to this */
  double step_weight;
  int n_cuts;
  double sums[MAX_SAMPLES];
} Profile;

static Profile
make_profile (const HpMesh *mesh, double range)
{
  int samples = CLAMP ((int) hp_mesh_get_pitch (mesh), MIN_SAMPLES, MAX_SAMPLES);

  return (Profile){ .samples = samples, .reach = (int) ceil (range * samples), .step_weight = STEP_WEIGHT };
}

/* Samples @count greys from @at onwards. Beyond the picture, its last pixel goes on. */
static void
add_greys (PIX *grey, HpPoint at, HpPoint step, int count, double *greys)
{
  const l_uint32 *data = pixGetData (grey);
  int stride = pixGetWpl (grey);
  double right = pixGetWidth (grey) - 1.001, bottom = pixGetHeight (grey) - 1.001;

  for (int i = 0; i < count; i++)
    {
      double x = CLAMP (at.x + i * step.x - 0.5, 0, right), y = CLAMP (at.y + i * step.y - 0.5, 0, bottom);
      int left = (int) x, top = (int) y;
      const l_uint32 *above = data + (gsize) top * stride, *below = above + stride;
      double upper = GET_DATA_BYTE (above, left), lower = GET_DATA_BYTE (below, left);

      upper += (x - left) * (GET_DATA_BYTE (above, left + 1) - upper);
      lower += (x - left) * (GET_DATA_BYTE (below, left + 1) - lower);
      greys[i] += upper + (y - top) * (lower - upper);
    }
}

/* Adds a cut across the line from @start to @end, which is the mean of three between the shares @from and @to of it.
 * @across: the side of a cell that crosses the line. */
static void
add_cut (Profile *profile, PIX *grey, HpPoint start, HpPoint end, double from, double to, HpPoint across)
{
  int flank = (int) round (FLANK * profile->samples), half = profile->reach + flank;
  HpPoint step = { across.x / profile->samples, across.y / profile->samples };
  double greys[MAX_SAMPLES] = { 0 }, lightest = 3 * MIN_SHADE, rise_weight = profile->step_weight / flank;

  for (int i = 0; i < 3; i++)
    {
      HpPoint middle = hp_point_move (start, from + i * (to - from) / 2, start, end);

      add_greys (grey, hp_point_move (middle, half, step, (HpPoint){ 0, 0 }), step, 2 * half + 1, greys);
    }
  for (int i = 0; i <= 2 * half; i++)
    lightest = MAX (lightest, greys[i]);
  for (int i = 0; i <= 2 * profile->reach; i++)
    {
      const double *middle = greys + i + flank;
      double depth = MIN (middle[-flank], middle[flank]) - *middle, rise = 0;

      for (int j = 1; j <= flank; j++)
        rise += middle[j] - middle[-j];
      profile->sums[i] += MAX (depth, rise_weight * fabs (rise)) / lightest;
    }
  profile->n_cuts++;
}

/* Returns: the offset of the likeliest line; 0 if it lacks @min_strength. */
static double
find_line (const Profile *profile, double min_strength)
{
  const double *sums = profile->sums + profile->reach;
  double best = 0, mass = 0, moment = 0;
  int peak = 0;

  for (int i = -profile->reach; i <= profile->reach; i++)
    {
      double score = sums[i] * (1 - DISTANCE_PENALTY * i * i / (profile->reach * profile->reach));

      if (score > best)
        {
          best = score;
          peak = i;
        }
    }
  if (sums[peak] <= min_strength * profile->n_cuts)
    return 0;

  /* The middle of what is over half as strong, since a heavy line has a flat top. */
  for (int way = -1; way <= 1; way += 2)
    for (int i = peak + (way > 0); ABS (i) <= profile->reach && 2 * sums[i] > sums[peak]; i += way)
      {
        mass += sums[i] - sums[peak] / 2;
        moment += (sums[i] - sums[peak] / 2) * i;
      }
  return moment / mass / profile->samples;
}

/* Returns: the side of a cell that crosses a level or an upright line at a crossing. */
static HpPoint
get_across (const HpMesh *mesh, int row, int col, gboolean is_level)
{
  return hp_point_move ((HpPoint){ 0, 0 }, 1, hp_mesh_locate (mesh, row - 0.5 * is_level, col - 0.5 * !is_level),
                        hp_mesh_locate (mesh, row + 0.5 * is_level, col + 0.5 * !is_level));
}

/* Adds the one or two arms that a line has at a crossing, where no number or ring comes close. */
static void
add_arms (Profile *profile, const HpMesh *mesh, PIX *grey, int row, int col, gboolean is_level)
{
  for (int way = -1; way <= 1; way += 2)
    {
      int next_row = row + way * !is_level, next_col = col + way * is_level;

      if (next_row >= 0 && next_row <= mesh->rows && next_col >= 0 && next_col <= mesh->cols)
        add_cut (profile, grey, *hp_mesh_at (mesh, row, col), *hp_mesh_at (mesh, next_row, next_col), 0.12, 0.28,
                 get_across (mesh, row, col, is_level));
    }
}

/* Moves @count crossings of a row by one and the same offset, first across the level line and then along it. */
static void
snap_together (HpMesh *mesh, PIX *grey, int row, int first, int count, double range, double min_strength)
{
  for (int is_level = TRUE; is_level >= FALSE; is_level--)
    {
      Profile profile = make_profile (mesh, range);
      g_autofree HpPoint *sides = g_new (HpPoint, count);
      double offset;

      for (int i = 0; i < count; i++)
        {
          add_arms (&profile, mesh, grey, row, first + i, is_level);
          sides[i] = get_across (mesh, row, first + i, is_level);
        }
      offset = find_line (&profile, min_strength);
      for (int i = 0; i < count; i++)
        {
          HpPoint *crossing = hp_mesh_at (mesh, row, first + i);

          *crossing = hp_point_move (*crossing, offset, (HpPoint){ 0, 0 }, sides[i]);
        }
    }
}

void
hp_mesh_snap (HpMesh *mesh, PIX *grey, double range, double min_strength)
{
  g_assert (range <= ROW_RANGE);

  for (int row = 0; row <= mesh->rows; row++)
    for (int col = 0; col <= mesh->cols; col++)
      snap_together (mesh, grey, row, col, 1, range, min_strength);
}

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
take_median (double *values, int count)
{
  qsort (values, count, sizeof (double), compare_doubles);
  return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

/* Brings each of @values to within @slack of a straight line, which is fitted by medians so that strays count for
 * nothing. Four values cannot tell a stray from a slope, and so get a level line. */
static void
pull_into_line (double *values, int count, double slack)
{
  g_autofree double *scratch = g_new (double, count);
  int gap = count / 2;
  double slope = 0, start;

  for (int i = 0; i + gap < count; i++)
    scratch[i] = (values[i + gap] - values[i]) / gap;
  if (count > 4)
    slope = take_median (scratch, count - gap);
  for (int i = 0; i < count; i++)
    scratch[i] = values[i] - slope * i;
  start = take_median (scratch, count);
  for (int i = 0; i < count; i++)
    values[i] = CLAMP (values[i], start + slope * i - slack, start + slope * i + slack);
}

/* Paper bends one way at a time, so a row's rungs stay alike. This keeps a ring or a blot from leading one astray. */
static void
smooth_last_row (HpMesh *mesh, double slack)
{
  int count = mesh->cols + 1;
  HpPoint *above = hp_mesh_at (mesh, mesh->rows - 1, 0), *below = hp_mesh_at (mesh, mesh->rows, 0);
  g_autofree double *xs = g_new0 (double, count), *ys = g_new0 (double, count);

  for (int i = 0; i < count; i++)
    {
      xs[i] = below[i].x - above[i].x;
      ys[i] = below[i].y - above[i].y;
    }
  pull_into_line (xs, count, slack * hp_mesh_get_pitch (mesh));
  pull_into_line (ys, count, slack * hp_mesh_get_pitch (mesh));
  for (int i = 0; i < count; i++)
    below[i] = (HpPoint){ above[i].x + xs[i], above[i].y + ys[i] };
}

void
hp_mesh_snap_last_row (HpMesh *mesh, PIX *grey, double min_strength)
{
  smooth_last_row (mesh, 0);
  snap_together (mesh, grey, mesh->rows, 0, mesh->cols + 1, ROW_RANGE, min_strength);
  /* Twice, since an arm points at its neighbour, which has moved. */
  for (int round = 0; round < 2; round++)
    {
      for (int col = 0; col <= mesh->cols; col++)
        snap_together (mesh, grey, mesh->rows, col, 1, CROSSING_RANGE, min_strength);
      smooth_last_row (mesh, MAX_WAVE);
    }
}

static double
measure_side (const HpMesh *mesh, PIX *grey, int row, int col, gboolean is_level, double step_weight)
{
  const int n_cuts = 6;
  const double first = 0.12, length = (1 - 2 * first) / n_cuts;
  double weakest = 1, second_weakest = 1;
  HpPoint across = get_across (mesh, row, col, is_level);
  Profile blank = make_profile (mesh, BOW);

  for (int cut = 0; cut < n_cuts; cut++)
    {
      Profile profile = blank;
      double strength = 0;

      profile.step_weight = step_weight;
      add_cut (&profile, grey, *hp_mesh_at (mesh, row, col), *hp_mesh_at (mesh, row + !is_level, col + is_level),
               first + (cut + 0.2) * length, first + (cut + 0.8) * length, across);
      for (int i = 0; i <= 2 * profile.reach; i++)
        strength = MAX (strength, profile.sums[i]);
      second_weakest = MIN (second_weakest, MAX (weakest, strength));
      weakest = MIN (weakest, strength);
    }
  return second_weakest;
}

double
hp_mesh_measure_side (const HpMesh *mesh, PIX *grey, int row, int col, gboolean is_level)
{
  return measure_side (mesh, grey, row, col, is_level, STEP_WEIGHT);
}

double
hp_mesh_measure_line (const HpMesh *mesh, PIX *grey, int row, int col, gboolean is_level)
{
  return measure_side (mesh, grey, row, col, is_level, 0);
}
