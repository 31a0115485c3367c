#pragma once

#include <cairo.h>
#include <glib.h>
#include <math.h>

/* Points in a picture, and the upright grid of a board in one. */

typedef struct
{
  double x;
  double y;
} HpPoint;

/* Returns: @from plus @times the way from @start to @end. */
static inline HpPoint
hp_point_move (HpPoint from, double times, HpPoint start, HpPoint end)
{
  return (HpPoint){ from.x + times * (end.x - start.x), from.y + times * (end.y - start.y) };
}

static inline double
hp_point_get_distance (HpPoint from, HpPoint to)
{
  /* Several times as quick as hypot(), and no picture is large enough to overflow. */
  return sqrt ((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
}

/* Returns: twice the area of the triangle, which is positive if its corners run clockwise in a picture. */
static inline double
hp_point_get_turn (HpPoint a, HpPoint b, HpPoint c)
{
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/* The upright box round a board in its picture, in pixels, to the middle of the outer lines. Cells may be fractional.
 * The rows and columns are those of the board as it reads upright. */
typedef struct
{
  double x;
  double y;
  double width;
  double height;
  int rows;
  int cols;
} HpGrid;

/* Where a place that is counted in cells, from the grid's top left corner, lies in the picture. */
static inline HpPoint
hp_grid_locate (const HpGrid *self, double row, double col)
{
  return (HpPoint){ self->x + col * self->width / self->cols, self->y + row * self->height / self->rows };
}

/* The rectangle of the grid, or of a cell, grown on each side by @margin cells. */
cairo_rectangle_int_t hp_grid_get_area (const HpGrid *grid, double margin);
cairo_rectangle_int_t hp_cell_get_area (const HpGrid *grid, int cell, double margin);

/* Whether two grids that were found lie in one place. */
gboolean hp_grids_coincide (const HpGrid *grid, const HpGrid *other);
gboolean hp_grids_overlap (const HpGrid *grid, const HpGrid *other);
