#pragma once

#include "hp-board-tracker.h"
#include "hp-habits.h"

/* The board that is being played in an unknown game. Its numbers are read once. From then on it is known by its
 * pictures, and a cell's mark changes only when that is seen, so a mark that the reader does not know does no harm. */
typedef struct
{
  HpGuide guide;
  const HpHabits *habits;

  /* All are NULL while no board has been begun. */
  HpReading *reading;
  cairo_surface_t *frame; /* the last in which its marks were confirmed */
  HpGrid grid;            /* in that frame */
  HpCellLook *plain;      /* each cell when it last had no mark */
  gboolean *has_plain;

  guint board; /* as the tracker counts them */
} HpLedger;

void hp_ledger_init (HpLedger *self, const HpHabits *habits);
void hp_ledger_clear (HpLedger *self);

/* The calls below take the board in the frame that @tracker read last. */

/* Begins it, unless it has been begun. */
void hp_ledger_begin (HpLedger *self, HpBoardTracker *tracker);
/* Judges each cell anew, as after a pause. A mark changes only if the cell clearly has another look. */
void hp_ledger_review_marks (HpLedger *self, HpBoardTracker *tracker);
/* Notes that a cell has been seen to get @mark. */
void hp_ledger_confirm (HpLedger *self, HpBoardTracker *tracker, int cell, HpMark mark);

/* Whether the frame has a cell's number as it was confirmed, with nothing over it. */
gboolean hp_ledger_shows_cell (const HpLedger *self, const HpBoardTracker *tracker, int cell);

/* Returns: (nullable) */
static inline const HpCellLook *
hp_ledger_get_plain (const HpLedger *self, int cell)
{
  return self->has_plain[cell] ? &self->plain[cell] : NULL;
}

static inline gboolean
hp_ledger_is_painted (const HpLedger *self, int cell)
{
  return (self->reading->cells[cell].flags & HP_CELL_PAINTED) != 0;
}
