#include "hp-grid.h"

/* In pixels: a grid found twice in one place differs by less. */
#define SAME_PLACE 3

cairo_rectangle_int_t
hp_grid_get_area (const HpGrid *grid, double margin)
{
  double border = margin * grid->width / grid->cols;

  return (cairo_rectangle_int_t){ (int) floor (grid->x - border), (int) floor (grid->y - border),
                                  (int) ceil (grid->width + 2 * border), (int) ceil (grid->height + 2 * border) };
}

cairo_rectangle_int_t
hp_cell_get_area (const HpGrid *grid, int cell, double margin)
{
  double width = grid->width / grid->cols, height = grid->height / grid->rows;
  int row = cell / grid->cols, col = cell % grid->cols;

  return (cairo_rectangle_int_t){ (int) round (grid->x + (col - margin) * width),
                                  (int) round (grid->y + (row - margin) * height), (int) ((1 + 2 * margin) * width),
                                  (int) ((1 + 2 * margin) * height) };
}

gboolean
hp_grids_coincide (const HpGrid *grid, const HpGrid *other)
{
  return fabs (grid->x - other->x) < SAME_PLACE && fabs (grid->y - other->y) < SAME_PLACE
         && fabs (grid->width - other->width) < SAME_PLACE && fabs (grid->height - other->height) < SAME_PLACE;
}

gboolean
hp_grids_overlap (const HpGrid *grid, const HpGrid *other)
{
  return grid->x < other->x + other->width && other->x < grid->x + grid->width && grid->y < other->y + other->height
         && other->y < grid->y + grid->height;
}
