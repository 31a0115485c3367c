#include "hp-keep-marks.h"

#include "hp-colour.h"

#include <math.h>

/* Enough to follow a ring drawn by hand, with some lost to the number and the lines. */
#define N_RAYS 32
/* Radii are shares of the patch. A smaller ring would be the outline of a digit, and a larger one a tile's corners. */
#define MIN_RADIUS 0.33
#define MAX_RADIUS 0.58
/* How far a ring may lie off the middle, or be oval, and how far its line may stray from that oval. */
#define MAX_SKEW 0.11
#define WOBBLE 0.025
/* In pixels: the least of that, from rounding, and the faint rim within a ring's edge. */
#define WOBBLE_PIXELS 0.8
#define RING_RIM 0.4
/* The share of the rays that must meet it. A hand may leave a ring open. */
#define RING_COVER 0.8
/* A ring that touches the lines shows to three rays in each corner, less one. */
#define MIN_HITS 11
/* Light pencil has this share of the print's contrast, and the grain of paper has less. */
#define RING_CONTRAST 0.1
#define MIN_RING_CONTRAST 14
/* Half pixels within which a blurred edge comes down. */
#define EDGE_STEPS 5
/* The weight that holds a ring round and centred where few rays meet it. */
#define STIFFNESS 0.5

/* The share of the patch within which a frame lies, outside the widest number. */
#define FRAME_DEPTH 0.12

/* A tag's quarter disc covers the corner square of this grid, and that much more of it than a cursor's mark does. */
#define TAGS_PER_SIDE 6
#define TAG_LEAD (1 / 3.0)

/* A dot's width as a share of the patch: more than a speck of dirt, less than a digit. */
#define MIN_DOT 0.09
#define MAX_DOT 0.3
#define MIN_DOT_PIXELS 3
/* It stands out by this share of the number's contrast, and fills most of its box, as a pointer or a digit does not. */
#define DOT_CONTRAST 0.4
#define DOT_COVER 0.7
#define DOT_ROUNDNESS 0.85

/* A ring's radius is a sum of these terms of the angle: a constant, two for its offset and two for its ovalness. */
#define N_TERMS 5

typedef struct
{
  double terms[N_TERMS];
  double edge;  /* the radius of the inner edge of the outermost mark; 0 if there is none */
  double reach; /* where it leaves the patch */
} Ray;

/* @x, @y: a direction of length 1. */
static Ray
aim_ray (double x, double y)
{
  return (Ray){ { 1, x, y, x * x - y * y, 2 * x * y }, .reach = 0.5 / MAX (fabs (x), fabs (y)) };
}

/* Goes inward until it has crossed a mark and come half way down its inner side. */
static void
trace_ray (const HpPatch *patch, Ray *ray, int threshold)
{
  double step = 0.5 / MAX (patch->width, patch->height), outermost = MIN (ray->reach - step, MAX_RADIUS + MAX_SKEW / 2);
  int strengths[HP_PATCH_MAX_SIZE], count = 0, last_y = 0, peak = G_MININT;

  for (; outermost - count * step > MIN_RADIUS - MAX_SKEW; count++)
    {
      int x = (int) (patch->width * (0.5 + (outermost - count * step) * ray->terms[1]));
      int y = (int) (patch->height * (0.5 + (outermost - count * step) * ray->terms[2]));

      strengths[count] = hp_patch_get_strength (patch, y * patch->width + x);
      /* A step along a diagonal would slip between the pixels of a thin line. */
      if (count > 0 && y != last_y)
        strengths[count] = MAX (strengths[count], hp_patch_get_strength (patch, last_y * patch->width + x));
      last_y = y;
    }

  for (int i = 0; i < count; i++)
    {
      int foot = strengths[i];

      peak = MAX (peak, strengths[i]);
      for (int j = i + 1; j < MIN (i + EDGE_STEPS, count); j++)
        foot = MIN (foot, strengths[j]);
      if (peak - strengths[i] >= threshold && 2 * strengths[i] < peak + foot)
        {
          ray->edge = outermost - (i - 1) * step;
          return;
        }
    }
}

static double
get_radius (const double ring[N_TERMS], const Ray *ray)
{
  double radius = 0;

  for (int term = 0; term < N_TERMS; term++)
    radius += ring[term] * ray->terms[term];
  return radius;
}

/* One round of least squares over the rays that lie within @tolerance of @ring. */
static void
refine_ring (double ring[N_TERMS], const Ray *rays, double tolerance)
{
  for (int term = 0; term < N_TERMS; term++)
    {
      double weight = STIFFNESS, pull = term > 0 ? -STIFFNESS * ring[term] : 0;

      for (int i = 0; i < N_RAYS; i++)
        {
          double error = rays[i].edge - get_radius (ring, &rays[i]);

          if (rays[i].edge == 0 || fabs (error) > tolerance)
            continue;
          pull += error * rays[i].terms[term];
          weight += rays[i].terms[term] * rays[i].terms[term];
        }
      ring[term] += pull / weight;
    }
}

static gboolean
fit_ring (const HpPatch *patch, const Ray *rays, double ring[N_TERMS])
{
  /* In wobbles. Each round drops more of the rays that met something else. */
  static const double tolerances[] = { 5, 4, 3, 2, 1.5, 1 };
  double pixel = 1.0 / MIN (patch->width, patch->height), wobble = MAX (WOBBLE, WOBBLE_PIXELS * pixel);
  int hits = 0, misses = 0, quarters = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (tolerances); i++)
    refine_ring (ring, rays, tolerances[i] * wobble);

  for (int i = 0; i < N_RAYS; i++)
    {
      double radius = get_radius (ring, &rays[i]);

      /* Near the lines, a large ring runs out of the patch. */
      if (rays[i].edge > 0 && fabs (rays[i].edge - radius) <= wobble)
        {
          hits++;
          quarters |= 1 << 4 * i / N_RAYS;
        }
      else if (radius + pixel < rays[i].reach)
        misses++;
    }
  return quarters == 0xf && hits >= MIN_HITS && hits >= RING_COVER * (hits + misses) && ring[0] >= MIN_RADIUS
         && ring[0] <= MAX_RADIUS && hypot (ring[1], ring[2]) <= MAX_SKEW && hypot (ring[3], ring[4]) <= MAX_SKEW;
}

static gboolean
find_ring (const HpPatch *patch, int contrast, double ring[N_TERMS])
{
  int threshold = MAX ((int) (RING_CONTRAST * contrast), MIN_RING_CONTRAST);
  Ray rays[N_RAYS];

  /* A ring of any size crosses the diagonals within the patch, all but one if it is open. Most cells end here. */
  for (int pass = 0; pass < 2; pass++)
    {
      int met = 0;

      for (int i = 0; i < N_RAYS; i++)
        if ((i % (N_RAYS / 4) == N_RAYS / 8) == (pass == 0))
          {
            rays[i] = aim_ray (cos (2 * G_PI * i / N_RAYS), sin (2 * G_PI * i / N_RAYS));
            trace_ray (patch, &rays[i], threshold);
            if (pass == 0 && rays[i].edge > 0)
              ring[0] += (rays[i].edge - ring[0]) / ++met;
          }
      if (pass == 0 && (met < 3 || ring[0] < MIN_RADIUS - WOBBLE))
        return FALSE;
    }
  return fit_ring (patch, rays, ring);
}

gboolean
hp_patch_erase_ring (HpPatch *patch, int contrast)
{
  double ring[N_TERMS] = { 0 }, blur = RING_RIM / MIN (patch->width, patch->height);

  if (!find_ring (patch, contrast, ring))
    return FALSE;

  for (int y = 0; y < patch->height; y++)
    for (int x = 0; x < patch->width; x++)
      {
        double dx = (x + 0.5) / patch->width - 0.5, dy = (y + 0.5) / patch->height - 0.5;
        double radius = sqrt (dx * dx + dy * dy);
        Ray ray;

        if (patch->ink[y * patch->width + x] == 0 || radius < MIN_RADIUS - MAX_SKEW)
          continue;
        ray = aim_ray (dx / radius, dy / radius);
        if (radius > get_radius (ring, &ray) - blur)
          patch->ink[y * patch->width + x] = 0;
      }
  return TRUE;
}

static gboolean
is_coloured (const HpPatch *patch, int x, int y)
{
  guint32 rgb = patch->rgb[y * patch->width + x];

  return hp_rgb_get_chroma (rgb, patch->fill_rgb) >= HP_COLOURFUL && hp_rgb_get_redness (rgb, patch->fill_rgb) < 0;
}

gboolean
hp_patch_has_frame (const HpPatch *patch)
{
  int found = 0;

  /* Each side is crossed a third of the way from either end. */
  for (int depth = 0; depth <= FRAME_DEPTH * MIN (patch->width, patch->height); depth++)
    for (int third = 1; third <= 2; third++)
      {
        int x = third * patch->width / 3, y = third * patch->height / 3;
        int sides = is_coloured (patch, x, depth) | is_coloured (patch, x, patch->height - 1 - depth) << 1
                    | is_coloured (patch, depth, y) << 2 | is_coloured (patch, patch->width - 1 - depth, y) << 3;

        found |= sides << 4 * (third - 1);
      }
  return found == 0xff;
}

/* Leaves out a frame, which runs on to the middle of the sides. */
static int
count_coloured (const HpPatch *patch, int left, int top, int size)
{
  int count = 0;

  for (int y = top; y < top + size; y++)
    for (int x = left; x < left + size; x++)
      count += is_coloured (patch, x, y) && !is_coloured (patch, patch->width / 2, y)
               && !is_coloured (patch, x, patch->height / 2);
  return count;
}

/* A tag fills one top corner, where a cursor marks all four alike. */
gboolean
hp_patch_has_tag (const HpPatch *patch)
{
  int size = MIN (patch->width, patch->height) / TAGS_PER_SIDE;

  /* The rim of a coloured fill differs in colour too. */
  if (hp_rgb_get_chroma (patch->fill_rgb, 0) >= HP_COLOURFUL)
    return FALSE;
  for (int side = 0; side < 2; side++)
    {
      int left = side * (patch->width - size), top = count_coloured (patch, left, 0, size);
      int bottom = count_coloured (patch, left, patch->height - size, size);

      if (top >= size && (bottom == 0 || top - bottom > TAG_LEAD * size * size))
        return TRUE;
    }
  return FALSE;
}

gboolean
hp_patch_has_dot (const HpPatch *patch, int contrast)
{
  guint8 marked[HP_PATCH_MAX_SIZE * HP_PATCH_MAX_SIZE] = { 0 };
  int size = patch->width * patch->height, side = MIN (patch->width, patch->height), dots = 0, others = 0;
  int threshold = MAX ((int) (DOT_CONTRAST * contrast), HP_COLOURFUL);

  for (int i = 0; i < size; i++)
    marked[i] = (patch->ink[i] == 0) & (hp_rgb_get_distance (patch->rgb[i], patch->fill_rgb) >= threshold);
  for (int i = 0; i < size; i++)
    if (marked[i])
      {
        HpBox box = { patch->width, patch->height, -1, -1 };
        int area = hp_patch_take_blob (patch, marked, i, &box), width = box.right - box.left + 1;
        int height = box.bottom - box.top + 1, least = MIN (width, height), most = MAX (width, height);

        if (box.left == 0 || box.top == 0 || box.right == patch->width - 1 || box.bottom == patch->height - 1
            || most < MAX (MIN_DOT * side, MIN_DOT_PIXELS)
            || hp_box_contains (&patch->number, (box.left + box.right) / 2, (box.top + box.bottom) / 2))
          continue;
        if (most <= MAX_DOT * side && least + 1 >= DOT_ROUNDNESS * most && least >= MIN_DOT_PIXELS
            && area >= DOT_COVER * width * height)
          dots++;
        else
          others++;
      }
  return dots == 1 && others == 0;
}
