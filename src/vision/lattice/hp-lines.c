#include "hp-lines.h"

#include "hp-board.h"
#include "hp-median.h"

#include <string.h>

/* Lengths are in cells. */
static const struct
{
  int ridge;         /* of 255; rejects noise, and passes the palest gaps between tiles */
  int clear;         /* the ridge that earns half a vote */
  double votes;      /* the share that a line needs; rejects the grain of paper */
  double width;      /* half that of the widest line; rejects the edge of a fill */
  double far;        /* from a line to where the numbers put it */
  double near;       /* the same once it has been found; rejects rings, and borders beside a board */
  double ruled;      /* the share of the sides that have a line; a browser that is zoomed out drops two in three */
  double aligned[2]; /* how far crossings stray from an aligned grid, without lines and with them */
} limits = { 5, 12, 0.15, 0.11, 0.25, 0.07, 0.3, { 0.12, 0.012 } };

#define MAX_STEPS 64 /* on each side */
/* Along a side, away from the number and from the lines that cross. A dotted line meets three of them. */
static const double places[] = { 0.06, 0.095, 0.13, 0.165, 0.835, 0.87, 0.905, 0.94 };
#define N_PLACES ((int) G_N_ELEMENTS (places))
#define RANK 3

/* Fills @greys from @steps before the place to as many after it, each of that @length in cells. Green is most of a
 * grey, and quicker to take. */
static void
sample (const HpImage *picture, const HpMesh *mesh, double row, int col, int steps, double length, int *greys)
{
  HpPoint middle = hp_mesh_locate (mesh, row, col);
  HpPoint left = hp_mesh_locate (mesh, row, col - 0.5), right = hp_mesh_locate (mesh, row, col + 0.5);
  /* In 256ths of a pixel. */
  int dx = (int) round (256 * length * (right.x - left.x)), dy = (int) round (256 * length * (right.y - left.y));

  int first_x = (int) (256 * middle.x) - 128 - steps * dx, last_x = (picture->width - 1) * 256 - 1;
  int first_y = (int) (256 * middle.y) - 128 - steps * dy, last_y = (picture->height - 1) * 256 - 1;

  for (int i = 0; i <= 2 * steps; i++)
    {
      int x = CLAMP (first_x + i * dx, 0, last_x), y = CLAMP (first_y + i * dy, 0, last_y);
      const guint32 *above = picture->pixels + (y >> 8) * picture->stride + (x >> 8), *below = above + picture->stride;
      /* Both rows at once. */
      guint64 before = (guint64) (below[0] & 0xff00) << 24 | (above[0] >> 8 & 0xff),
              after = (guint64) (below[1] & 0xff00) << 24 | (above[1] >> 8 & 0xff);
      guint64 both = before * (256 - (x & 0xff)) + after * (x & 0xff);

      greys[i] = (int) (((guint32) both * (256 - (y & 0xff)) + (both >> 32) * (y & 0xff) + 0x8000) >> 16);
    }
}

static int
get_range (const int *greys, int count)
{
  int least = 255, most = 0;

  for (int i = 0; i < count; i++)
    least = MIN (least, greys[i]), most = MAX (most, greys[i]);
  return most - least;
}

/* About a pixel, so that no thin line is stepped over. */
static double
get_step (const HpMesh *mesh)
{
  return MAX (1 / hp_mesh_get_pitch (mesh), (limits.far + limits.width) / (MAX_STEPS - 1));
}

int
hp_line_get_contrast (const HpImage *picture, const HpMesh *mesh, double row, int col)
{
  double step = get_step (mesh);
  int greys[2 * MAX_STEPS + 1], steps = MAX ((int) (limits.width / step), 2);

  sample (picture, mesh, row, col, steps, step, greys);
  return get_range (greys, 2 * steps + 1);
}

/* @highest: the RANK highest so far, in falling order. */
static inline void
add_to_ranking (int *highest, int value)
{
  for (int i = 0; i < RANK; i++)
    {
      int lower = MIN (highest[i], value);

      highest[i] = MAX (highest[i], value);
      value = lower;
    }
}

/* What lies across the side of a cell. The first index is 0 for dark lines and 1 for light ones. */
typedef struct
{
  float votes[2][2 * MAX_STEPS + 1]; /* for a line at each step, 0 to 1 */
  int ridges[2];                     /* where those are most */
  int contrast;
} Profile;

static int
find_highest (const float *votes, int count)
{
  int best = count;

  for (int i = 0; i <= 2 * count; i++)
    best = votes[i] > votes[best] ? i : best;
  return best;
}

/* A faint line that is seen at every place has more votes than a bold ring that is seen at some.
 * @count: of the steps each way */
static void
probe (const HpImage *picture, const HpMesh *mesh, int row, int col, int count, Profile *profile)
{
  double step = get_step (mesh);
  int width = MAX ((int) (limits.width / step), 2), greys[2 * MAX_STEPS + 5] = { 0 }, contrasts[2] = { 0 };
  int ridges[2][N_PLACES][2 * MAX_STEPS + 1];

  for (int place = 0; place < N_PLACES; place++)
    {
      sample (picture, mesh, row + places[place], col, count + width, step, greys);
      contrasts[2 * place / N_PLACES] = MAX (contrasts[2 * place / N_PLACES], get_range (greys + count, 2 * width + 1));
      for (int i = 0; i <= 2 * count; i++)
        {
          int before = greys[i] - greys[i + width], after = greys[i + 2 * width] - greys[i + width];

          ridges[0][place][i] = MAX (MIN (before, after), 0);
          ridges[1][place][i] = MAX (-MAX (before, after), 0);
        }
    }
  for (int is_light = 0; is_light < 2; is_light++)
    {
      float *votes = memset (profile->votes[is_light], 0, (2 * count + 1) * sizeof (float));
      int highest[RANK] = { 0 };

      for (int place = 0; place < N_PLACES; place++)
        for (int i = 0; i <= 2 * count; i++)
          votes[i] +=
              (float) ridges[is_light][place][i] / (float) (N_PLACES * (ridges[is_light][place][i] + limits.clear));
      for (int place = 0, best = find_highest (votes, count); place < N_PLACES; place++)
        add_to_ranking (highest, ridges[is_light][place][best]);
      profile->ridges[is_light] = highest[RANK - 1];
    }
  profile->contrast = MIN (contrasts[0], contrasts[1]);
}

HpLineStrength
hp_line_probe (const HpImage *picture, const HpMesh *mesh, int row, int col)
{
  Profile profile;

  probe (picture, mesh, row, col, (int) ceil (limits.near / get_step (mesh)), &profile);
  return (HpLineStrength){ MAX (profile.ridges[0], profile.ridges[1]), profile.contrast };
}

/* The sides of all the cells, column by column. */
typedef struct
{
  Profile *profiles;
  int rows, count;
  gboolean is_light;
} Sides;

/* Counts the votes of the sides from @first to @last.
 * @share: (out) (optional): of the votes that the winner has.
 * Returns: the offset of their line in steps, or NAN if they show none. */
static double
count_votes (const Sides *sides, int first, int last, double *share)
{
  float votes[2 * MAX_STEPS + 1] = { 0 };
  double mass = 0, moment = 0;

  for (int side = first; side <= last; side++)
    for (int i = 0; i <= 2 * sides->count; i++)
      votes[i] += sides->profiles[side].votes[sides->is_light][i] / (float) (last - first + 1);

  /* Two tiles with outlines have their border between those. */
  int best = find_highest (votes, sides->count);
  for (int i = MAX (best - sides->count, 0); i <= MIN (best + sides->count, 2 * sides->count); i++)
    {
      double weight = MAX (votes[i] - 0.65 * votes[best], 0);

      mass += weight, moment += weight * (i - sides->count);
    }
  if (share != NULL)
    *share = votes[best];
  return votes[best] > limits.votes ? moment / mass : NAN;
}

static double
find_line (const Sides *sides, int col, int first_row, int last_row)
{
  return count_votes (sides, col * sides->rows + MAX (first_row, 0),
                      col * sides->rows + MIN (last_row, sides->rows - 1), NULL);
}

/* Chooses between dark lines and light ones. Returns: their usual ridge, or 0 if there are too few. */
static int
choose_lines (Sides *sides, int cols, gboolean is_aligned)
{
  int n_inner = sides->rows * (cols - 1), n_clear = 0;
  g_autofree double *ridges = g_new (double, n_inner);
  double shares[2];

  for (sides->is_light = 0; sides->is_light < 2; sides->is_light++)
    count_votes (sides, sides->rows, sides->rows + n_inner - 1, &shares[sides->is_light]);
  sides->is_light = shares[1] > shares[0];
  for (int i = 0; i < n_inner; i++)
    if (sides->profiles[sides->rows + i].ridges[sides->is_light] >= limits.ridge)
      ridges[n_clear++] = sides->profiles[sides->rows + i].ridges[sides->is_light];
  return n_clear >= limits.ruled * n_inner && (!is_aligned || shares[sides->is_light] > limits.votes)
             ? (int) hp_median (ridges, n_clear)
             : 0;
}

typedef struct
{
  int ridge;    /* the usual one, or 0 if there are too few lines */
  double slant; /* in cells: by how much the two halves of most lines disagree */
} Fit;

/* Moves the lines of the columns: each as a whole if the mesh is aligned, and otherwise bit by bit. */
static Fit
snap_columns (HpMesh *mesh, const HpImage *picture, double reach)
{
  int rows = mesh->rows, cols = mesh->cols, length = mesh->is_aligned ? rows : 2, n_found = 0, n_slants = 0;
  double step = get_step (mesh), offsets[HP_MAX_SIDE], slants[HP_MAX_SIDE] = { 0 };
  g_autofree Profile *profiles = g_new0 (Profile, (gsize) rows * (cols + 1));
  g_autoptr (HpMesh) before = hp_mesh_dup_part (mesh, 0, 0, rows, cols);
  Sides sides = { profiles, rows, (int) ceil (reach / step) };
  /* A frame may be heavier than the lines, or beside text, so it only counts where the mesh must bend to it. */
  int n_skipped = mesh->is_aligned ? rows : 0;

  for (int i = n_skipped; i < rows * (cols + 1) - n_skipped; i++)
    probe (picture, mesh, i % rows, i / rows, sides.count, &profiles[i]);

  int ridge = choose_lines (&sides, cols, mesh->is_aligned || reach <= limits.near);
  if (ridge == 0)
    return (Fit){ 0 };

  for (int col = 1; col < cols; col++)
    {
      offsets[n_found] = find_line (&sides, col, 0, rows);
      n_found += !isnan (offsets[n_found]);
      slants[n_slants] = fabs (find_line (&sides, col, 0, rows / 2 - 1) - find_line (&sides, col, rows / 2, rows));
      n_slants += !isnan (slants[n_slants]);
    }

  double shift = n_found > 0 ? hp_median (offsets, n_found) : 0;
  double offset = 0;
  for (int col = 0; col <= cols; col++)
    for (int row = 0; row <= rows; row++)
      {
        if (row == 0 || !mesh->is_aligned)
          offset = find_line (&sides, col, row - length, row + length - 1);
        if (isnan (offset) && (col == 0 || col == cols))
          offset = find_line (&sides, CLAMP (col, 1, cols - 1), row - length, row + length - 1);
        /* Rings may outvote one line, but not all. */
        if (mesh->is_aligned && step * fabs (offset - shift) > limits.near / 2 + step)
          offset = NAN;
        *hp_mesh_at (mesh, row, col) = hp_mesh_locate (before, row, col + step * (isnan (offset) ? shift : offset));
      }
  return (Fit){ ridge, step * hp_median (slants, MAX (n_slants, 1)) };
}

static Fit
snap (HpMesh *mesh, const HpImage *picture, double reach)
{
  Fit fits[2];

  for (int i = 0; i < 2; i++, hp_mesh_transpose (mesh))
    fits[i] = snap_columns (mesh, picture, reach);
  return (Fit){ MIN (fits[0].ridge, fits[1].ridge), MAX (fits[0].slant, fits[1].slant) };
}

/* Fits evenly spaced lines to one coordinate of the inner crossings. Returns: by how much they stray, on average. */
static double
fit_aligned (const HpMesh *mesh, gboolean is_y, double *start, double *length)
{
  int n_lines = is_y ? mesh->rows : mesh->cols, skip = n_lines > 2;
  double count = 0, sum = 0, moment = 0, squares = 0, spread = 0;

  for (int i = 0; i < hp_mesh_count_crossings (mesh); i++)
    {
      int line = is_y ? i / (mesh->cols + 1) : i % (mesh->cols + 1);
      double at = is_y ? mesh->crossings[i].y : mesh->crossings[i].x, index = line - n_lines / 2.0;

      if (line >= skip && line <= n_lines - skip)
        count++, sum += at, moment += at * index, squares += at * at, spread += index * index;
    }
  *length = moment / spread * n_lines;
  *start = sum / count - *length / 2;
  return sqrt (MAX (squares - sum * sum / count - moment * moment / spread, 0) / count);
}

/* Returns: by how many cells the crossings have moved, on average. */
static double
make_aligned (HpMesh **mesh)
{
  g_autoptr (HpMesh) before = *mesh;
  HpGrid grid = hp_mesh_get_box (before);
  double stray =
      MAX (fit_aligned (before, FALSE, &grid.x, &grid.width), fit_aligned (before, TRUE, &grid.y, &grid.height));

  *mesh = hp_mesh_new_aligned (&grid);
  return stray / hp_mesh_get_pitch (before);
}

static gboolean
has_moved (const HpMesh *before, const HpMesh *after)
{
  int last = hp_mesh_count_crossings (before) - 1;

  return hp_point_get_distance (before->crossings[0], after->crossings[0]) > 1.5
         || hp_point_get_distance (before->crossings[last], after->crossings[last]) > 1.5;
}

int
hp_mesh_snap_to_lines (HpMesh *mesh, const HpImage *picture)
{
  g_autoptr (HpMesh) aligned = hp_mesh_dup_turned (mesh, 0);
  double moved = make_aligned (&aligned);
  Fit fit = { 0, 1 };

  if (moved < limits.aligned[0])
    {
      fit = snap (aligned, picture, limits.far);
      double uneven = make_aligned (&aligned);
      fit.slant = fit.ridge > 0 ? MAX (fit.slant, uneven) : moved / 4;
    }
  /* Whole pixels make even a table on a screen uneven. */
  if (moved < 1.5 * limits.aligned[1] || fit.slant < MAX (limits.aligned[1], 0.6 / hp_mesh_get_pitch (mesh)))
    {
      if (!mesh->is_aligned || has_moved (mesh, aligned))
        memcpy (mesh->crossings, aligned->crossings, hp_mesh_count_crossings (mesh) * sizeof (HpPoint));
      mesh->is_aligned = TRUE;
      return fit.ridge;
    }

  mesh->is_aligned = FALSE;
  snap (mesh, picture, limits.far);
  return snap (mesh, picture, limits.near).ridge;
}
