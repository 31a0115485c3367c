#pragma once

#include <glib.h>

#define HP_MAX_SIDE 100
#define HP_MAX_NUMBER 9999

/* The value of a cell with no number, which is no cell's twin. */
#define HP_BLANK 0

/* What is known of a cell. Arrays of marks are guint8, one a cell. */
typedef enum
{
  HP_MARK_OPEN,
  HP_MARK_KEPT,
  HP_MARK_PAINTED,
} HpMark;

/* A cell is named by its index, row * cols + col. A painting is an array of guint8, 1 where painted and else 0.
 * Whoever makes a board fills it in; after that it never changes, so threads may share it. */
typedef struct
{
  int rows;
  int cols;
  guint16 values[];
} HpBoard;

/* @values: (nullable): the numbers row by row; all blank if NULL.
 * Returns: (transfer full) */
HpBoard *hp_board_new (int rows, int cols, const guint16 *values);
HpBoard *hp_board_ref (const HpBoard *self);
void hp_board_unref (HpBoard *self);
gboolean hp_board_equal (const HpBoard *self, const HpBoard *other);

static inline int
hp_board_count_cells (const HpBoard *self)
{
  return self->rows * self->cols;
}

/* Fills @neighbours with the cells that share an edge with @cell. Returns: how many there are. */
int hp_board_get_neighbours (const HpBoard *self, int cell, int neighbours[4]);

/* Closes the cells that can be reached from @start without crossing a closed one.
 * @closed: a flag a cell. @reached: (out caller-allocates): room for every cell. Returns: how many there are. */
int hp_board_flood (const HpBoard *self, int start, guint8 *closed, int *reached);

/* Whether two different cells hold one number in one row or column. */
gboolean hp_board_are_twins (const HpBoard *self, int cell, int other);
gboolean hp_board_is_repeated (const HpBoard *self, int cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpBoard, hp_board_unref)
