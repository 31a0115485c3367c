#include "hp-lattice.h"

#include "hp-leptonica.h"

#include <math.h>

/* Shorter edges belong to glyphs or to noise. */
#define MIN_EDGE_LENGTH 7
/* The inside of the smallest cell that can be read. A side is also at least this share of the picture's, which bounds
 * the number of squares in a huge one. */
#define MIN_SQUARE_SIDE 6
#define MIN_SIDE_SHARE (1.0 / 400)
/* Of a square's sides: a heavy frame or a cursor takes more from one than from the other. */
#define MAX_RATIO 1.3
/* For neighbours, as a share of the side plus pixels: the most distance, which allows for gaps between tiles; how far
 * out of line they may be; and how much they may differ in size. */
#define MAX_DISTANCE(side) (1.4 * (side) + 9)
#define MAX_OFFSET(side) (0.04 * (side) + 1.5)
#define MAX_SIZE_DIFFERENCE(side) (0.15 * (side) + 2)
/* In pixels. The inset leads from the rim of a frame's edges to the middle of its line. */
#define MIN_FRAME_SIDE 64
#define FRAME_INSET 1.5
#define MAX_FRAME_RATIO 1.8
#define NONE (-1)

/* A patch with straight edges all round: perhaps a cell. Pairs hold x, then y. */
typedef struct
{
  double centre[2];
  double side;
  int neighbours[2][2]; /* by axis: the one before, the one after */
  int place[2];         /* column and row within its lattice */
  gboolean is_placed;
} Square;

static void
fill_grey_row (const HpImage *image, int y, guint8 *restrict grey)
{
  const HpImage row = hp_image_crop (image, 0, CLAMP (y, 0, image->height - 1), image->width, 1);

  for (int x = 0; x < row.width; x++)
    grey[x + 1] = hp_rgb_get_grey (hp_image_get_rgb (&row, x, 0));
  grey[0] = grey[1];
  grey[row.width + 1] = grey[row.width];
}

/* Sets the bits of row @y where @before and @after differ. Both are padded to whole words of 32 pixels. */
static void
mark_steps (PIX *edges, int y, const guint8 *before, const guint8 *after, guint8 min_step)
{
  int n_words = pixGetWpl (edges);
  l_uint32 *words = pixGetData (edges) + (gsize) y * n_words;

  for (int word = 0; word < n_words; word++, before += 32, after += 32)
    {
      guint8 steps[32];
      guint64 octets[4];

      for (int x = 0; x < 32; x++)
        steps[x] = (guint8) (MAX (before[x], after[x]) - MIN (before[x], after[x])) >= min_step;
      memcpy (octets, steps, sizeof octets);
      /* The product gathers the low bits of eight bytes in its top byte. */
      for (int i = 0; i < 4; i++)
        words[word] = words[word] << 8 | (GUINT64_FROM_LE (octets[i]) * 0x8040201008040201) >> 56;
    }
}

/* Returns: (transfer full) (nullable): a mask of the edges that are level or upright, or else of all. */
static PIX *
find_edges (const HpImage *image, int min_step, gboolean with_curves)
{
  g_autoptr (PIX) level = pixCreate (image->width, image->height, 1);
  g_autoptr (PIX) upright = pixCreate (image->width, image->height, 1);
  int stride = image->width + 34;
  g_autofree guint8 *rows = g_malloc0 (3 * stride);

  if (level == NULL || upright == NULL)
    return NULL;

  fill_grey_row (image, -1, rows);
  fill_grey_row (image, 0, rows + stride);
  for (int y = 0; y < image->height; y++)
    {
      guint8 *above = rows + y % 3 * stride, *row = rows + (y + 1) % 3 * stride, *below = rows + (y + 2) % 3 * stride;

      fill_grey_row (image, y + 1, below);
      mark_steps (level, y, above + 1, below + 1, min_step);
      mark_steps (upright, y, row, row + 2, min_step);
    }

  if (!with_curves)
    {
      pixOpenBrick (level, level, MIN_EDGE_LENGTH, 1);
      pixOpenBrick (upright, upright, 1, MIN_EDGE_LENGTH);
    }
  pixOr (level, level, upright);
  return g_steal_pointer (&level);
}

static GArray *
find_squares (const HpImage *image, int min_step, gboolean halve, gboolean with_curves)
{
  GArray *squares = g_array_new (FALSE, FALSE, sizeof (Square));
  g_autoptr (PIX) edges = find_edges (image, min_step, with_curves);
  g_autoptr (PIX) patches = halve ? pixReduceRankBinary2 (edges, 1, NULL) : pixClone (edges);
  g_autoptr (BOXA) boxes = pixConnCompBB (pixInvert (patches, patches), 4);
  double scale = halve ? 2 : 1;
  double min_side = MAX (MIN_SQUARE_SIDE, sqrt ((double) image->width * image->height) * MIN_SIDE_SHARE);

  for (int i = 0; boxes != NULL && i < boxaGetCount (boxes); i++)
    {
      int x, y, width, height;

      boxaGetBoxGeometry (boxes, i, &x, &y, &width, &height);
      if (MIN (width, height) * scale >= min_side && MAX (width, height) <= MAX_RATIO * MIN (width, height) + 1)
        {
          Square square = {
            .centre = { (x + width / 2.0) * scale, (y + height / 2.0) * scale },
            .side = (width + height) / 2.0 * scale,
            .neighbours = { { NONE, NONE }, { NONE, NONE } },
          };

          g_array_append_val (squares, square);
        }
    }
  return squares;
}

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static int
compare_tops (const void *a, const void *b)
{
  return compare_doubles (&((const Square *) a)->centre[1], &((const Square *) b)->centre[1]);
}

/* Makes @after the neighbour of @before along @axis, if it lies as the next cell would and none lies nearer. */
static void
try_link (Square *squares, int before, int after, int axis)
{
  Square *a = &squares[before], *b = &squares[after];
  double distance = b->centre[axis] - a->centre[axis];
  int rival = a->neighbours[axis][1];

  if (distance < (a->side + b->side) / 2 || distance > MAX_DISTANCE (a->side)
      || fabs (b->centre[!axis] - a->centre[!axis]) > MAX_OFFSET (a->side)
      || fabs (a->side - b->side) > MAX_SIZE_DIFFERENCE (a->side))
    return;
  if (rival != NONE && squares[rival].centre[axis] <= b->centre[axis])
    return;

  a->neighbours[axis][1] = after;
  b->neighbours[axis][0] = before;
}

static void
link_neighbours (GArray *array)
{
  Square *squares = (Square *) array->data;
  int count = array->len;

  g_array_sort (array, compare_tops);
  for (int a = 0; a < count; a++)
    for (int b = a + 1; b < count && squares[b].centre[1] - squares[a].centre[1] <= MAX_DISTANCE (squares[a].side); b++)
      if (fabs (squares[b].centre[0] - squares[a].centre[0]) <= MAX_RATIO * MAX_DISTANCE (squares[a].side))
        {
          try_link (squares, a, b, 0);
          try_link (squares, b, a, 0);
          try_link (squares, a, b, 1);
        }
}

/* Gives a column and a row to every square that is linked to @first. Returns: (transfer full): those squares. */
static GPtrArray *
place_lattice (Square *squares, Square *first)
{
  GPtrArray *members = g_ptr_array_new ();

  first->is_placed = TRUE;
  g_ptr_array_add (members, first);
  for (guint i = 0; i < members->len; i++)
    for (int way = 0; way < 4; way++)
      {
        const Square *square = members->pdata[i];
        int axis = way / 2, index = square->neighbours[axis][way % 2];

        if (index == NONE || squares[index].is_placed)
          continue;
        squares[index].is_placed = TRUE;
        squares[index].place[axis] = square->place[axis] + (way % 2 ? 1 : -1);
        squares[index].place[!axis] = square->place[!axis];
        g_ptr_array_add (members, &squares[index]);
      }
  return members;
}

static double
take_median (GArray *values)
{
  double median;

  g_array_sort (values, compare_doubles);
  median = g_array_index (values, double, values->len / 2);
  g_array_set_size (values, 0);
  return median;
}

/* Medians keep a stray square, such as a button beside the board, from bending the fit.
 * Returns: how many cells the lattice spans along @axis. */
static int
fit_axis (GPtrArray *members, int axis, double *start, double *length)
{
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (double));
  int first = 0, last = 0;
  double pitch;

  for (guint i = 0; i < members->len; i++)
    {
      const Square *square = members->pdata[i];

      first = MIN (first, square->place[axis]);
      last = MAX (last, square->place[axis]);
    }
  if (first == last || last - first > HP_MAX_SIDE + 2)
    return 0;

  /* Some thirty partners for each square are enough. */
  for (guint i = 0; i < members->len; i++)
    for (guint j = i % 7; j < members->len; j += 1 + members->len / 32)
      {
        const Square *a = members->pdata[i], *b = members->pdata[j];
        int steps = b->place[axis] - a->place[axis];

        if (2 * ABS (steps) < last - first)
          continue;
        pitch = (b->centre[axis] - a->centre[axis]) / steps;
        g_array_append_val (values, pitch);
      }
  if (values->len == 0)
    return 0;
  pitch = take_median (values);

  for (guint i = 0; i < members->len; i++)
    {
      const Square *square = members->pdata[i];
      double origin = square->centre[axis] - (square->place[axis] - first + 0.5) * pitch;

      g_array_append_val (values, origin);
    }
  *start = take_median (values);
  *length = pitch * (last - first + 1);
  return last - first + 1;
}

GArray *
hp_lattice_find (const HpImage *image, int min_step, gboolean halve, gboolean with_curves)
{
  g_autoptr (GArray) array = find_squares (image, min_step, halve, with_curves);
  GArray *grids = g_array_new (FALSE, FALSE, sizeof (HpGrid));
  Square *squares = (Square *) array->data;

  link_neighbours (array);
  for (guint i = 0; i < array->len; i++)
    {
      g_autoptr (GPtrArray) members = NULL;
      HpGrid grid;

      if (squares[i].is_placed)
        continue;
      members = place_lattice (squares, &squares[i]);
      grid.cols = fit_axis (members, 0, &grid.x, &grid.width);
      grid.rows = fit_axis (members, 1, &grid.y, &grid.height);
      if (grid.cols > 0 && grid.rows > 0)
        g_array_append_val (grids, grid);
    }
  return grids;
}

GArray *
hp_lattice_find_frames (const HpImage *image, int min_step)
{
  g_autoptr (PIX) edges = find_edges (image, min_step, FALSE);
  g_autoptr (BOXA) boxes = pixConnCompBB (edges, 8);
  GArray *frames = g_array_new (FALSE, FALSE, sizeof (HpGrid));

  for (int i = 0; boxes != NULL && i < boxaGetCount (boxes); i++)
    {
      int x, y, width, height;

      boxaGetBoxGeometry (boxes, i, &x, &y, &width, &height);
      if (MAX (width, height) <= MAX_FRAME_RATIO * MIN (width, height) && MIN (width, height) >= MIN_FRAME_SIDE)
        g_array_append_vals (
            frames,
            &(HpGrid){ x + FRAME_INSET, y + FRAME_INSET, width - 2 * FRAME_INSET, height - 2 * FRAME_INSET, 1, 1 }, 1);
    }
  return frames;
}
