#pragma once

#include "hp-reading.h"

/* A board as it stands, whatever it came from. Never changes once made, so threads may share it. */
typedef struct
{
  HpBoard *board;
  guint8 *given;     /* (nullable): HP_MARK_PAINTED where paint hides the number */
  guint8 *marks;     /* an HpMark a cell, the given ones included */
  float *confidence; /* (nullable): for each cell of a board that was read from pixels */
} HpPosition;

/* @given: (nullable)
 * @marks: (nullable): NULL for the given ones, or those that were read. */
HpPosition *hp_position_new (const HpBoard *board, const guint8 *given, const guint8 *marks);
HpPosition *hp_position_new_from_reading (const HpReading *reading, const guint8 *marks);
/* Returns: (transfer full): a changed copy. */
HpPosition *hp_position_with_number (const HpPosition *self, int cell, guint16 value);
HpPosition *hp_position_with_marks (const HpPosition *self, const guint8 *marks);
HpPosition *hp_position_ref (const HpPosition *self);
void hp_position_unref (HpPosition *self);

/* Other than the given ones. */
gboolean hp_position_has_marks (const HpPosition *self);
/* Whether the paint obeys the rules. With none it is not, as on a board that is still being typed in. */
gboolean hp_position_is_solved (const HpPosition *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpPosition, hp_position_unref)
