#include "hp-position.h"

#include "hp-rules.h"

HpPosition *
hp_position_new (const HpBoard *board, const guint8 *given, const guint8 *marks)
{
  HpPosition *self = g_atomic_rc_box_new0 (HpPosition);
  guint n_cells = hp_board_count_cells (board);

  self->board = hp_board_ref (board);
  if (given != NULL && memchr (given, HP_MARK_PAINTED, n_cells) != NULL)
    self->given = g_memdup2 (given, n_cells);
  self->marks =
      marks != NULL || given != NULL ? g_memdup2 (marks != NULL ? marks : given, n_cells) : g_malloc0 (n_cells);
  return self;
}

HpPosition *
hp_position_new_from_reading (const HpReading *reading, const guint8 *marks)
{
  g_autoptr (HpBoard) board = hp_reading_dup_board (reading);
  g_autofree guint8 *hidden = hp_reading_dup_marks (reading, HP_CELL_HIDDEN, 0);
  g_autofree guint8 *as_read = hp_reading_dup_marks (reading, HP_CELL_PAINTED, HP_CELL_KEPT);
  HpPosition *self = hp_position_new (board, hidden, marks != NULL ? marks : as_read);

  self->confidence = g_new (float, (guint) hp_reading_count_cells (reading));
  for (int cell = 0; cell < hp_reading_count_cells (reading); cell++)
    self->confidence[cell] = reading->cells[cell].confidence;
  return self;
}

HpPosition *
hp_position_with_number (const HpPosition *self, int cell, guint16 value)
{
  g_autoptr (HpBoard) board = hp_board_new (self->board->rows, self->board->cols, self->board->values);
  g_autofree guint8 *given = g_memdup2 (self->given, (guint) hp_board_count_cells (board));

  board->values[cell] = value;
  if (given != NULL)
    given[cell] = HP_MARK_OPEN;
  return hp_position_new (board, given, self->marks);
}

HpPosition *
hp_position_with_marks (const HpPosition *self, const guint8 *marks)
{
  HpPosition *copy = hp_position_new (self->board, self->given, marks);

  copy->confidence = g_memdup2 (self->confidence, sizeof (float) * (guint) hp_board_count_cells (self->board));
  return copy;
}

HpPosition *
hp_position_ref (const HpPosition *self)
{
  return g_atomic_rc_box_acquire ((HpPosition *) self);
}

static void
clear_position (gpointer data)
{
  HpPosition *self = data;

  hp_board_unref (self->board);
  g_free (self->given);
  g_free (self->marks);
  g_free (self->confidence);
}

void
hp_position_unref (HpPosition *self)
{
  g_atomic_rc_box_release_full (self, clear_position);
}

gboolean
hp_position_has_marks (const HpPosition *self)
{
  for (int cell = 0; cell < hp_board_count_cells (self->board); cell++)
    if (self->marks[cell] != (self->given != NULL ? self->given[cell] : HP_MARK_OPEN))
      return TRUE;
  return FALSE;
}

gboolean
hp_position_is_solved (const HpPosition *self)
{
  g_autofree guint8 *painted = g_malloc ((guint) hp_board_count_cells (self->board));

  for (int cell = 0; cell < hp_board_count_cells (self->board); cell++)
    painted[cell] = self->marks[cell] == HP_MARK_PAINTED;
  return memchr (painted, TRUE, (guint) hp_board_count_cells (self->board)) != NULL
         && hp_rules_are_met (self->board, painted, NULL);
}
