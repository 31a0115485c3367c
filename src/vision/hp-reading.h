#pragma once

#include "hp-board.h"
#include "hp-mesh.h"

typedef enum
{
  HP_CELL_PAINTED = 1 << 0,
  HP_CELL_KEPT = 1 << 1,         /* any mark that says “stays white”; never on a painted cell */
  HP_CELL_CIRCLED = 1 << 2,      /* it has a ring, which a game may want cleared before it paints */
  HP_CELL_IN_ERROR = 1 << 3,     /* the game shows it in its error colour */
  HP_CELL_HIDDEN = 1 << 4,       /* paint hides the number, and the value is HP_BLANK */
  HP_CELL_UNRECOGNISED = 1 << 5, /* doubt about what the glyph is called; equal glyphs still have equal values */
  HP_CELL_AMBIGUOUS = 1 << 6,    /* doubt about which cells it equals, or about its paint: this blocks clicking */
  HP_CELL_CORRECTED = 1 << 7,    /* a person gave the value */
} HpCellFlags;

#define HP_CELL_UNCERTAIN (HP_CELL_UNRECOGNISED | HP_CELL_AMBIGUOUS)

typedef struct
{
  guint16 value;
  guint16 glyph;    /* cells of one reading that show the same shape share it; 0 where there is none */
  guint flags;      /* HpCellFlags */
  float confidence; /* 0 to 1 */
} HpReadCell;

/* Whoever makes a reading fills it in; after that it never changes, so threads may share it. */
typedef struct
{
  HpGrid grid;
  HpPoint *crossings; /* of the lines, row by row; NULL where the box alone describes the board */
  HpReadCell cells[];
} HpReading;

/* Returns: (transfer full): a reading whose cells are all zero. */
HpReading *hp_reading_new (const HpGrid *grid);
HpReading *hp_reading_copy (const HpReading *self);
/* Returns: (transfer full): a copy whose lines meet at @crossings, of which there is one more each way than cells. */
HpReading *hp_reading_copy_to (const HpReading *self, const HpPoint *crossings);
HpReading *hp_reading_ref (const HpReading *self);
void hp_reading_unref (HpReading *self);

static inline int
hp_reading_count_cells (const HpReading *self)
{
  return self->grid.rows * self->grid.cols;
}

/* Whether the box alone describes the board, as in a screenshot. No other reading may be clicked. */
gboolean hp_reading_is_upright (const HpReading *self);

/* Where a place on the upright board lies in the picture. It is counted in cells from the board's own top left corner,
 * and may be a little beyond the edges. */
HpPoint hp_reading_locate (const HpReading *self, double row, double col);

/* Lowers the confidence of the cells that are in doubt. */
void hp_reading_discount_doubts (HpReading *self);

/* How many cells have any of @flags. */
int hp_reading_count_flagged (const HpReading *self, HpCellFlags flags);

/* Whether two readings show one board. Painted cells have no say, since games hide or shrink their numbers. Cells in
 * doubt may differ, so long as most cells agree. */
gboolean hp_readings_show_one_board (const HpReading *reading, const HpReading *other);
/* Likewise, whether @part shows only some of the rows or columns of @whole. */
gboolean hp_reading_is_part_of (const HpReading *part, const HpReading *whole);

/* Returns: (transfer full) */
HpBoard *hp_reading_dup_board (const HpReading *self);
/* Returns: (transfer full): an HpMark a cell: painted where it has any of @painted, kept where it has any of @kept. */
guint8 *hp_reading_dup_marks (const HpReading *self, HpCellFlags painted, HpCellFlags kept);
/* Returns: (transfer full): the paint, as hp_rules_are_met() takes it. */
guint8 *hp_reading_dup_painting (const HpReading *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpReading, hp_reading_unref)
