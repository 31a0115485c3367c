#include "hp-corrections.h"

#include <string.h>

struct _HpCorrections
{
  HpReading *as_read;
  guint16 values[]; /* HP_BLANK where the reading stands */
};

HpCorrections *
hp_corrections_add (const HpCorrections *earlier, const HpReading *reading, int cell, guint16 value)
{
  gsize size = sizeof (guint16) * hp_reading_count_cells (reading);
  HpCorrections *self = g_atomic_rc_box_alloc0 (sizeof (HpCorrections) + size);

  self->as_read = hp_reading_ref (reading);
  if (earlier != NULL && hp_readings_show_one_board (earlier->as_read, reading))
    memcpy (self->values, earlier->values, size);
  self->values[cell] = value;
  return self;
}

HpCorrections *
hp_corrections_ref (HpCorrections *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_corrections (gpointer data)
{
  HpCorrections *self = data;

  hp_reading_unref (self->as_read);
}

void
hp_corrections_unref (HpCorrections *self)
{
  g_atomic_rc_box_release_full (self, clear_corrections);
}

HpReading *
hp_corrections_apply (const HpCorrections *self, const HpReading *reading)
{
  if (self == NULL || !hp_readings_show_one_board (self->as_read, reading))
    return hp_reading_ref (reading);

  HpReading *corrected = hp_reading_copy (reading);
  for (int i = 0; i < hp_reading_count_cells (reading); i++)
    {
      HpReadCell *cell = &corrected->cells[i];

      if (self->values[i] == HP_BLANK)
        continue;
      /* Typing the number as read only vouches for it. */
      if (cell->value != self->values[i])
        cell->flags |= HP_CELL_CORRECTED;
      cell->flags &= ~(guint) (HP_CELL_UNCERTAIN | HP_CELL_HIDDEN);
      cell->value = self->values[i];
      cell->confidence = 1;
    }
  return corrected;
}
