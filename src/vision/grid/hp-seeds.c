#include "hp-seeds.h"

/* A line is this many greys darker than the mean of the pixels within this reach. Noise that passes does no harm, since
 * it seldom cuts a cell in two, whereas one gap in a line spoils two cells. */
#define MIN_DARKNESS 4
#define SURROUND_REACH 6
/* Above this many pixels, patches are sought at half the resolution, which is quicker and bridges gaps. */
#define MAX_FINE_AREA (700 * 700)
/* In pixels. Smaller patches are the holes of letters. */
#define MIN_SIDE 10
/* Of one side to the next, or of one diagonal to the other: a slant of 55°, or cells that are drawn oblong. */
#define MAX_RATIO 1.8
/* How far the diagonals' middles may lie apart, as a share of the shorter side. One cell shows little perspective. */
#define MAX_SKEW 0.15
/* The patch's area as a share of that between its corners. A bold number takes half, and round corners add some. */
#define MIN_FILL 0.45
#define MAX_FILL 1.3

/* Returns: (transfer full): the first and the last pixel of each row, which include all the corners. */
static GArray *
trace_outline (PIX *patch, HpPoint origin, int scale)
{
  GArray *outline = g_array_new (FALSE, FALSE, sizeof (HpPoint));

  for (int y = 0; y < pixGetHeight (patch); y++)
    {
      const l_uint32 *row = pixGetData (patch) + (gsize) y * pixGetWpl (patch);
      int first = 0, last = pixGetWidth (patch) - 1;

      while (first < last && !GET_DATA_BIT (row, first))
        first++;
      while (last > first && !GET_DATA_BIT (row, last))
        last--;

      HpPoint ends[] = { { (origin.x + first) * scale, (origin.y + y + 0.5) * scale },
                         { (origin.x + last + 1) * scale, (origin.y + y + 0.5) * scale } };

      g_array_append_vals (outline, ends, 2);
    }
  return outline;
}

static HpPoint
find_farthest (GArray *outline, HpPoint from)
{
  HpPoint farthest = from;

  for (guint i = 0; i < outline->len; i++)
    if (hp_point_get_distance (from, g_array_index (outline, HpPoint, i)) > hp_point_get_distance (from, farthest))
      farthest = g_array_index (outline, HpPoint, i);
  return farthest;
}

/* Returns: the point that lies farthest to the left of the way from @start to @end. */
static HpPoint
find_leftmost (GArray *outline, HpPoint start, HpPoint end)
{
  HpPoint leftmost = start;

  for (guint i = 0; i < outline->len; i++)
    if (hp_point_get_turn (start, g_array_index (outline, HpPoint, i), end) > hp_point_get_turn (start, leftmost, end))
      leftmost = g_array_index (outline, HpPoint, i);
  return leftmost;
}

static gboolean
are_comparable (double length, double other)
{
  return MAX (length, other) <= MAX_RATIO * MIN (length, other);
}

static gboolean
is_cell_shaped (const HpPoint corners[4], double area)
{
  double width = hp_point_get_distance (corners[0], corners[1]);
  double height = hp_point_get_distance (corners[1], corners[2]);
  double fill = area / MAX (hp_point_get_turn (corners[0], corners[1], corners[2]), 1);
  double skew = hp_point_get_distance (hp_point_move (corners[0], 1, corners[1], corners[2]), corners[3]) / 2;

  return MIN (width, height) >= MIN_SIDE && are_comparable (width, height) && skew <= MAX_SKEW * MIN (width, height)
         && are_comparable (hp_point_get_distance (corners[0], corners[2]),
                            hp_point_get_distance (corners[1], corners[3]))
         && fill >= MIN_FILL && fill <= MAX_FILL;
}

/* Returns: (transfer full): a mask of all but the lines. */
static PIX *
find_patches (PIX *grey, int scale)
{
  g_autoptr (PIX) darkness = pixBlockconv (grey, SURROUND_REACH, SURROUND_REACH);
  g_autoptr (PIX) patches = pixThresholdToBinary (pixSubtractGray (darkness, darkness, grey), MIN_DARKNESS);

  return scale == 2 ? pixReduceRankBinary2 (patches, 4, NULL) : pixClone (patches);
}

GPtrArray *
hp_seeds_find (PIX *grey)
{
  GPtrArray *seeds = g_ptr_array_new_with_free_func ((GDestroyNotify) hp_mesh_free);
  int scale = pixGetWidth (grey) * pixGetHeight (grey) > MAX_FINE_AREA ? 2 : 1;
  g_autoptr (PIX) mask = find_patches (grey, scale);
  PIXA *patches = NULL;
  g_autoptr (BOXA) boxes = pixConnComp (mask, &patches, 4);

  for (int i = 0; boxes != NULL && i < boxaGetCount (boxes); i++)
    {
      int x, y, width, height, area;
      HpPoint corners[4];

      boxaGetBoxGeometry (boxes, i, &x, &y, &width, &height);
      if (MIN (width, height) * scale < MIN_SIDE || !are_comparable (width, height))
        continue;

      g_autoptr (PIX) patch = pixaGetPix (patches, i, L_CLONE);
      g_autoptr (GArray) outline = trace_outline (patch, (HpPoint){ x, y }, scale);

      corners[0] = find_farthest (outline, (HpPoint){ (x + width / 2.0) * scale, (y + height / 2.0) * scale });
      corners[2] = find_farthest (outline, corners[0]);
      corners[1] = find_leftmost (outline, corners[0], corners[2]);
      corners[3] = find_leftmost (outline, corners[2], corners[0]);
      pixCountPixels (patch, &area, NULL);
      if (is_cell_shaped (corners, area * scale * scale))
        g_ptr_array_add (seeds, hp_mesh_new (1, 1, corners));
    }
  pixaDestroy (&patches);
  return seeds;
}
