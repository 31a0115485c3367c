#pragma once

#include "hp-cell-image.h"
#include "hp-mesh.h"
#include "hp-ocr-cache.h"
#include "hp-reading.h"

/* Looks at the cells of grids, and remembers how they look. That follows from the pixels alone. */
typedef struct _HpCellReader HpCellReader;

HpCellReader *hp_cell_reader_new (void);
void hp_cell_reader_free (HpCellReader *self);

/* The search of one picture. */
typedef struct
{
  HpCellReader *cells;
  HpOcrCache *names;
  HpImage image;
  gboolean saw_part;   /* numbers in a grid that is cut off or covered */
  gboolean saw_unread; /* a lattice as large as a board, whose lines are not level */
  GPtrArray *parts;    /* (nullable): gets an HpMesh for each grid that sets saw_part */
  gint64 digit_time;
} HpSearch;

/* Returns: (transfer container): each cell's look, valid until the next call of any of these functions. */
const HpCellImage **hp_search_look_at_cells (HpSearch *self, const HpImage *image, const HpGrid *grid);

/* Whether most cells show something like a number. */
gboolean hp_search_sees_numbers (HpSearch *self, const HpImage *image, const HpGrid *grid);

/* Whether another row or column of numbers lies just past an end of @grid, whose lines were too faint to follow. */
gboolean hp_search_sees_numbers_beyond (HpSearch *self, const HpGrid *grid);

/* Returns: (transfer full) (nullable): the board in @grid, less any ruled labels; NULL if it holds something else. */
HpReading *hp_search_read_grid (HpSearch *self, const HpImage *image, const HpGrid *grid);

/* @mesh: (transfer full): a grid that holds numbers, but is not whole. */
void hp_search_take_part (HpSearch *self, HpMesh *mesh);
