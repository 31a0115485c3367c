#include "hp-mesh.h"

HpMesh *
hp_mesh_new_blank (int rows, int cols)
{
  HpMesh mesh = { rows, cols, g_new0 (HpPoint, (gsize) (rows + 1) * (cols + 1)) };

  return g_memdup2 (&mesh, sizeof mesh);
}

HpMesh *
hp_mesh_new (int rows, int cols, const HpPoint corners[4])
{
  HpMesh *self = hp_mesh_new_blank (rows, cols);

  for (int row = 0; row <= rows; row++)
    for (int col = 0; col <= cols; col++)
      {
        double across = (double) col / cols, down = (double) row / rows, total = 0;
        double shares[4] = { (1 - across) * (1 - down), across * (1 - down), across * down, (1 - across) * down };
        HpPoint sum = { 0, 0 };

        for (int i = 0; i < 4; i++)
          {
            /* In perspective, a corner's depth goes with the area of the triangle of the other three. */
            double weight =
                shares[i] * hp_point_get_turn (corners[(i + 1) % 4], corners[(i + 2) % 4], corners[(i + 3) % 4]);

            sum = hp_point_move (sum, weight, (HpPoint){ 0, 0 }, corners[i]);
            total += weight;
          }
        *hp_mesh_at (self, row, col) = (HpPoint){ sum.x / total, sum.y / total };
      }
  return self;
}

HpMesh *
hp_mesh_dup_part (const HpMesh *self, int top, int left, int rows, int cols)
{
  HpMesh *part = hp_mesh_new_blank (rows, cols);

  for (int row = 0; row <= rows; row++)
    for (int col = 0; col <= cols; col++)
      *hp_mesh_at (part, row, col) = hp_mesh_locate (self, top + row, left + col);
  part->is_aligned = self->is_aligned;
  return part;
}

HpMesh *
hp_mesh_dup_turned (const HpMesh *self, int turns)
{
  HpMesh *copy = hp_mesh_dup_part (self, 0, 0, self->rows, self->cols);

  for (int i = 0; i < turns; i++)
    hp_mesh_turn (copy);
  copy->is_aligned &= turns == 0;
  return copy;
}

void
hp_mesh_free (HpMesh *self)
{
  g_free (self->crossings);
  g_free (self);
}

HpPoint
hp_mesh_locate (const HpMesh *self, double row, double col)
{
  int top = CLAMP ((int) row, 0, self->rows - 1), left = CLAMP ((int) col, 0, self->cols - 1);
  const HpPoint *above = hp_mesh_at (self, top, left), *below = hp_mesh_at (self, top + 1, left);
  HpPoint upper = hp_point_move (above[0], col - left, above[0], above[1]);

  return hp_point_move (upper, row - top, upper, hp_point_move (below[0], col - left, below[0], below[1]));
}

static HpPoint
get_corner (const HpMesh *self, int corner)
{
  return *hp_mesh_at (self, corner % 4 / 2 * self->rows, (corner + 1) % 4 / 2 * self->cols);
}

double
hp_mesh_get_pitch (const HpMesh *self)
{
  double outline = 0;

  for (int i = 0; i < 4; i++)
    outline += hp_point_get_distance (get_corner (self, i), get_corner (self, i + 1));
  return outline / (2 * (self->rows + self->cols));
}

gboolean
hp_mesh_contains (const HpMesh *self, HpPoint point)
{
  for (int i = 0; i < 4; i++)
    if (hp_point_get_turn (get_corner (self, i), get_corner (self, i + 1), point) < 0)
      return FALSE;
  return TRUE;
}

static void
swap_axes (HpMesh *self, gboolean flips)
{
  HpMesh swapped = { self->cols, self->rows, g_new (HpPoint, hp_mesh_count_crossings (self)), self->is_aligned };

  for (int row = 0; row <= swapped.rows; row++)
    for (int col = 0; col <= swapped.cols; col++)
      *hp_mesh_at (&swapped, row, col) = *hp_mesh_at (self, flips ? self->rows - col : col, row);
  g_free (self->crossings);
  *self = swapped;
}

void
hp_mesh_turn (HpMesh *self)
{
  swap_axes (self, TRUE);
}

void
hp_mesh_transpose (HpMesh *self)
{
  swap_axes (self, FALSE);
}

HpMesh *
hp_mesh_new_aligned (const HpGrid *grid)
{
  HpMesh *self = hp_mesh_new_blank (grid->rows, grid->cols);

  for (int row = 0; row <= grid->rows; row++)
    for (int col = 0; col <= grid->cols; col++)
      *hp_mesh_at (self, row, col) = hp_grid_locate (grid, row, col);
  self->is_aligned = TRUE;
  return self;
}

HpGrid
hp_mesh_get_box (const HpMesh *self)
{
  HpPoint least = self->crossings[0], most = least;

  for (int i = 0; i < hp_mesh_count_crossings (self); i++)
    {
      HpPoint point = self->crossings[i];

      least = (HpPoint){ MIN (least.x, point.x), MIN (least.y, point.y) };
      most = (HpPoint){ MAX (most.x, point.x), MAX (most.y, point.y) };
    }
  return (HpGrid){ least.x, least.y, most.x - least.x, most.y - least.y, self->rows, self->cols };
}

HpPoint
hp_mesh_find_place (const HpMesh *self, HpPoint point)
{
  HpPoint place = { self->cols / 2.0, self->rows / 2.0 };

  /* Newton's method, which a mesh is smooth enough for. */
  for (int round = 0; round < 4; round++)
    {
      HpPoint at = hp_mesh_locate (self, place.y, place.x);
      HpPoint right = hp_mesh_locate (self, place.y, place.x + 1), down = hp_mesh_locate (self, place.y + 1, place.x);
      double area = hp_point_get_turn (at, right, down);

      if (area > 0)
        place = (HpPoint){ CLAMP (place.x + hp_point_get_turn (at, point, down) / area, -G_MAXINT16, G_MAXINT16),
                           CLAMP (place.y + hp_point_get_turn (at, right, point) / area, -G_MAXINT16, G_MAXINT16) };
    }
  return place;
}
