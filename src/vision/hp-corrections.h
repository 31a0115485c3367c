#pragma once

#include "hp-reading.h"

/* The numbers that a person has given for cells of one board. Never changes once made, so threads may share it. */
typedef struct _HpCorrections HpCorrections;

/* @earlier: (nullable): is carried over if it belongs to the board of @reading.
 * @reading: as read, with no corrections applied.
 * Returns: (transfer full) */
HpCorrections *hp_corrections_add (const HpCorrections *earlier, const HpReading *reading, int cell, guint16 value);
HpCorrections *hp_corrections_ref (HpCorrections *self);
void hp_corrections_unref (HpCorrections *self);

/* @self: (nullable)
 * Returns: (transfer full): @reading, corrected if it shows the board that the corrections were made on. */
HpReading *hp_corrections_apply (const HpCorrections *self, const HpReading *reading);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpCorrections, hp_corrections_unref)
