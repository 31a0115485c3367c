#pragma once

#include "hp-reading.h"

#include <cairo.h>

/* Where a board is drawn, in the units of a Cairo context. */
typedef struct
{
  HpGrid box;                  /* a board in perspective only touches its sides */
  double side;                 /* of an average cell */
  cairo_rectangle_t view;      /* the box, with what is shown of the picture around it */
  cairo_matrix_t from_picture; /* with a reading */
  const HpReading *warped;     /* (nullable): a photograph's reading, whose perspective the cells follow */
} HpLayout;

/* As large as fits in @area, and the right way up.
 * @reading: (nullable): the board is shown on its picture. It must outlive the layout.
 * @margin: in cells, of that picture round the board. */
HpLayout hp_layout_fit (int rows, int cols, const HpReading *reading, double margin, const cairo_rectangle_t *area);
/* Just where @grid is, for drawing over the picture itself. */
HpLayout hp_layout_at (const HpGrid *grid);

/* @row, @col: counted in cells from the top left corner. */
HpPoint hp_layout_locate (const HpLayout *self, double row, double col);
/* Returns: the cell at that point, or -1. */
int hp_layout_find_cell (const HpLayout *self, double x, double y);
/* Returns: the matrix that puts a square from 0 to the layout's side onto @cell. */
cairo_matrix_t hp_layout_get_cell_matrix (const HpLayout *self, int cell);
