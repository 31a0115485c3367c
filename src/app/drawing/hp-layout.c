#include "hp-layout.h"

#include <math.h>

HpPoint
hp_layout_locate (const HpLayout *self, double row, double col)
{
  if (self->warped == NULL)
    return hp_grid_locate (&self->box, row, col);

  HpPoint point = hp_reading_locate (self->warped, row, col);
  cairo_matrix_transform_point (&self->from_picture, &point.x, &point.y);
  return point;
}

HpLayout
hp_layout_at (const HpGrid *grid)
{
  return (HpLayout){ *grid, MIN (grid->width / grid->cols, grid->height / grid->rows) };
}

/* The upright box round the board's outline, grown by @margin cells. */
static cairo_rectangle_t
find_bounds (const HpLayout *self, double margin)
{
  double left = INFINITY, top = INFINITY, right = -INFINITY, bottom = -INFINITY;

  for (int row = 0; row <= 2; row++)
    for (int col = 0; col <= 2; col++)
      {
        HpPoint point = hp_layout_locate (self, row * (self->box.rows / 2.0 + margin) - margin,
                                          col * (self->box.cols / 2.0 + margin) - margin);

        left = MIN (left, point.x);
        top = MIN (top, point.y);
        right = MAX (right, point.x);
        bottom = MAX (bottom, point.y);
      }
  return (cairo_rectangle_t){ left, top, right - left, bottom - top };
}

static HpLayout
fit_warped (const HpReading *reading, double margin, const cairo_rectangle_t *area)
{
  HpLayout self = { reading->grid, .warped = reading };
  HpPoint start = hp_reading_locate (reading, reading->grid.rows / 2.0, 0);
  HpPoint end = hp_reading_locate (reading, reading->grid.rows / 2.0, reading->grid.cols);
  cairo_matrix_t placing;

  cairo_matrix_init_rotate (&self.from_picture, -atan2 (end.y - start.y, end.x - start.x));

  cairo_rectangle_t bounds = find_bounds (&self, margin);
  double scale = MIN (area->width / bounds.width, area->height / bounds.height);

  cairo_matrix_init (&placing, scale, 0, 0, scale, area->x + area->width / 2 - scale * (bounds.x + bounds.width / 2),
                     area->y + area->height / 2 - scale * (bounds.y + bounds.height / 2));
  cairo_matrix_multiply (&self.from_picture, &self.from_picture, &placing);

  bounds = find_bounds (&self, 0);
  self.box = (HpGrid){ bounds.x, bounds.y, bounds.width, bounds.height, self.box.rows, self.box.cols };
  self.side = scale * hypot (end.x - start.x, end.y - start.y) / self.box.cols;
  self.view = find_bounds (&self, margin);
  return self;
}

HpLayout
hp_layout_fit (int rows, int cols, const HpReading *reading, double margin, const cairo_rectangle_t *area)
{
  if (reading != NULL && !hp_reading_is_upright (reading))
    return fit_warped (reading, margin, area);

  double side = MAX (MIN (area->width / (cols + 2 * margin), area->height / (rows + 2 * margin)), 1);

  /* Whole pixels keep the lines and the numbers crisp, where there are enough to spare a fraction. */
  if (side > 8)
    side = floor (side);

  HpLayout self = hp_layout_at (&(HpGrid){ round (area->x + (area->width - side * cols) / 2),
                                           round (area->y + (area->height - side * rows) / 2), side * cols, side * rows,
                                           rows, cols });
  double rim = floor (margin * side);

  self.view =
      (cairo_rectangle_t){ self.box.x - rim, self.box.y - rim, self.box.width + 2 * rim, self.box.height + 2 * rim };
  if (reading != NULL)
    {
      cairo_matrix_init_translate (&self.from_picture, self.box.x, self.box.y);
      cairo_matrix_scale (&self.from_picture, self.box.width / reading->grid.width,
                          self.box.height / reading->grid.height);
      cairo_matrix_translate (&self.from_picture, -reading->grid.x, -reading->grid.y);
    }
  return self;
}

cairo_matrix_t
hp_layout_get_cell_matrix (const HpLayout *self, int cell)
{
  int row = cell / self->box.cols;
  int col = cell % self->box.cols;
  HpPoint left = hp_layout_locate (self, row + 0.5, col);
  HpPoint right = hp_layout_locate (self, row + 0.5, col + 1);
  HpPoint top = hp_layout_locate (self, row, col + 0.5);
  HpPoint bottom = hp_layout_locate (self, row + 1, col + 0.5);

  return (cairo_matrix_t){
    (right.x - left.x) / self->side, (right.y - left.y) / self->side, (bottom.x - top.x) / self->side,
    (bottom.y - top.y) / self->side, left.x - (bottom.x - top.x) / 2, left.y - (bottom.y - top.y) / 2,
  };
}

int
hp_layout_find_cell (const HpLayout *self, double x, double y)
{
  for (int cell = 0; cell < self->box.rows * self->box.cols; cell++)
    {
      cairo_matrix_t matrix = hp_layout_get_cell_matrix (self, cell);
      HpPoint inside = { x, y };

      if (cairo_matrix_invert (&matrix) != CAIRO_STATUS_SUCCESS)
        continue;
      cairo_matrix_transform_point (&matrix, &inside.x, &inside.y);
      if (inside.x >= 0 && inside.x < self->side && inside.y >= 0 && inside.y < self->side)
        return cell;
    }
  return -1;
}
