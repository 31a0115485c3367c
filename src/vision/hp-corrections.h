#pragma once

#include "hp-reading.h"

/* Whether two readings show one board. Painted cells have no say, since games hide or shrink their numbers. */
gboolean hp_readings_show_one_board (const HpReading *reading, const HpReading *other);
/* Likewise, whether @part shows only some of the rows or columns of @whole. */
gboolean hp_reading_is_part_of (const HpReading *part, const HpReading *whole);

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
