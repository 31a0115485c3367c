#pragma once

#include "hp-grid.h"

/* Where the lines of a grid cross in a picture. It follows any tilt, perspective and bend. */
typedef struct
{
  int rows; /* of cells; there is one more of crossings each way */
  int cols;
  HpPoint *crossings;  /* row by row */
  gboolean is_aligned; /* its lines are evenly spaced and run along the pixels, though it may be turned */
} HpMesh;

/* Returns: (transfer full) */
HpMesh *hp_mesh_new_blank (int rows, int cols);
HpMesh *hp_mesh_new_aligned (const HpGrid *grid);
/* Returns: (transfer full): the mesh of a flat grid that is seen with these @corners, clockwise from its top left. */
HpMesh *hp_mesh_new (int rows, int cols, const HpPoint corners[4]);
/* Returns: (transfer full): some of the cells, which may reach beyond the edges. */
HpMesh *hp_mesh_dup_part (const HpMesh *self, int top, int left, int rows, int cols);
/* Returns: (transfer full): a copy whose left side is brought to the top @turns times. It is aligned only with none. */
HpMesh *hp_mesh_dup_turned (const HpMesh *self, int turns);
void hp_mesh_free (HpMesh *self);

static inline HpPoint *
hp_mesh_at (const HpMesh *self, int row, int col)
{
  return &self->crossings[row * (self->cols + 1) + col];
}

static inline int
hp_mesh_count_crossings (const HpMesh *self)
{
  return (self->rows + 1) * (self->cols + 1);
}

/* Where a place that is counted in cells lies in the picture. Beyond the edges, the outer cells are repeated. */
HpPoint hp_mesh_locate (const HpMesh *self, double row, double col);
/* The reverse: the column is in x, and the row in y. */
HpPoint hp_mesh_find_place (const HpMesh *self, HpPoint point);
/* The mean side of a cell. */
double hp_mesh_get_pitch (const HpMesh *self);
HpGrid hp_mesh_get_box (const HpMesh *self);
/* Whether @point lies between the four corners. */
gboolean hp_mesh_contains (const HpMesh *self, HpPoint point);

/* Makes the left side the top one. */
void hp_mesh_turn (HpMesh *self);
/* Makes the rows the columns. */
void hp_mesh_transpose (HpMesh *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpMesh, hp_mesh_free)
