#include "hp-puzzle.h"

HpPuzzle *
hp_puzzle_new_for_reading (cairo_surface_t *picture, const HpReading *reading)
{
  HpPuzzle *self = g_new0 (HpPuzzle, 1);

  self->board = hp_reading_dup_board (reading);
  if (hp_reading_count_flagged (reading, HP_CELL_HIDDEN) > 0)
    self->given = hp_reading_dup_marks (reading, HP_CELL_HIDDEN, 0);
  self->picture = cairo_surface_reference (picture);
  self->reading = hp_reading_ref (reading);
  self->scale = 1;
  return self;
}

void
hp_puzzle_free (HpPuzzle *self)
{
  g_clear_pointer (&self->board, hp_board_unref);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_clear_pointer (&self->reading, hp_reading_unref);
  g_free (self->given);
  g_free (self->marks);
  g_free (self);
}
