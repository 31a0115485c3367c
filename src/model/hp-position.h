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

/* @given: (nullable) */
HpPosition *hp_position_new (const HpBoard *board, const guint8 *given);
HpPosition *hp_position_new_from_reading (const HpReading *reading);
/* Returns: (transfer full): @self with another number in @cell. */
HpPosition *hp_position_replace (const HpPosition *self, int cell, guint16 value);
HpPosition *hp_position_ref (const HpPosition *self);
void hp_position_unref (HpPosition *self);

gboolean hp_position_is_solved (const HpPosition *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpPosition, hp_position_unref)
