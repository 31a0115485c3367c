#include "hp-mesh-cover.h"

/* In cells: past a heavy frame, but short of a label; and into a cell, clear of both its lines and its number. */
#define OUTSIDE 0.25
#define CORNER 0.18
/* Added to each grey, since the ratio of two dark ones is mostly noise. */
#define NOISE_FLOOR 32
/* The surrounds of opposite sides, each set against the paper beside it, differ by less than this factor. */
#define MAX_SURROUND_RATIO 1.4
/* Perspective leaves an outer row at least this share of the next one's height. */
#define MIN_OUTER_SHARE 0.88

static int
compare_ints (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

/* Returns: the median grey near the corners of the cells, at @n_rows places a cell apart from @row down; NAN if the
 *   picture shows none of them. */
static double
measure_shade (const HpMesh *mesh, const HpImage *picture, double row, int n_rows)
{
  g_autoptr (GArray) greys = g_array_new (FALSE, FALSE, sizeof (int));
  guint middle;
  int median;

  for (int i = 0; i < n_rows; i++)
    for (int col = 0; col < mesh->cols; col++)
      {
        HpPoint at = hp_mesh_locate (mesh, row + i, col + CORNER);

        if (at.x >= 0 && at.y >= 0 && at.x < picture->width && at.y < picture->height)
          {
            int grey = hp_rgb_get_grey (hp_image_get_rgb (picture, (int) at.x, (int) at.y));

            g_array_append_val (greys, grey);
          }
      }
  if (greys->len == 0)
    return NAN;
  g_array_sort (greys, compare_ints);
  middle = greys->len / 2;
  median = g_array_index (greys, int, middle);
  return NOISE_FLOOR + median;
}

static double
measure_row (const HpMesh *mesh, int row)
{
  double height = 0;

  for (int col = 0; col <= mesh->cols; col++)
    height += hp_point_get_distance (*hp_mesh_at (mesh, row, col), *hp_mesh_at (mesh, row + 1, col));
  return height;
}

gboolean
hp_mesh_ends_at_cover (const HpMesh *mesh, const HpImage *picture)
{
  g_autoptr (HpMesh) turned = hp_mesh_dup_part (mesh, 0, 0, mesh->rows, mesh->cols);
  double surrounds[4];
  int signs[4];

  /* Any one sign is found on whole boards too: an oblong, a fold, a table beside the page. */
  for (int side = 0; side < 4; side++, hp_mesh_turn (turned))
    {
      /* Paint may fill most of one row, but not of two. */
      surrounds[side] = measure_shade (turned, picture, -OUTSIDE, 1) / measure_shade (turned, picture, CORNER, 2);
      signs[side] =
          (turned->rows < turned->cols) + (measure_row (turned, 0) < MIN_OUTER_SHARE * measure_row (turned, 1));
    }
  for (int side = 0; side < 4; side++)
    if (signs[side] + (fabs (log (surrounds[side] / surrounds[(side + 2) % 4])) > log (MAX_SURROUND_RATIO)) >= 2)
      return TRUE;
  return FALSE;
}
