#pragma once

#include "hp-board.h"
#include "hp-read-context.h"

/* In cells: how far lines may run past a frame or stop short of it, and how much a crop may take. */
#define HP_STUB 0.16

/* The top of a mesh, which is turned to bring each side there. Row -1 is the first beyond it. */
typedef struct
{
  const HpReadContext *context;
  const HpMesh *mesh;
  int turns;              /* by which it was turned from upright */
  int least;              /* contrast of a line */
  int lines[HP_MAX_SIDE]; /* some inner columns that have one */
  int n_lines;
} HpTop;

/* What the cells of one row hold. */
typedef struct
{
  int n_glyphs;  /* as high as the board's numbers */
  int n_numbers; /* and shaped like one of them */
  int n_filled;  /* with no number, and unlike the board's cells, as paint is */
  int n_empty;
} HpRow;

/* @ridge: as hp_mesh_snap_to_lines() gives it. */
HpTop hp_top_look_at (const HpReadContext *context, const HpMesh *mesh, int turns, int ridge);

/* Returns: how many cells the picture goes on past the side, where that is least. */
double hp_top_measure_room (const HpTop *self);

/* Whether the lines of the columns cross that row.
 * @is_strict: whether they must be as the board's lines, and not merely edges, as beside paint. */
gboolean hp_top_is_ruled (const HpTop *self, int row, gboolean is_strict);

HpRow hp_top_look_at_row (const HpTop *self, int row);

/* Whether that row holds the board's numbers, as against labels or words. */
gboolean hp_top_has_numbers (const HpTop *self, int row);
/* Whether some cells of the next row have both the board's lines and its numbers, as beside a cover over a corner. */
gboolean hp_top_goes_on_in_part (const HpTop *self);
