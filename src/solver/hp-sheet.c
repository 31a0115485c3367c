#include "hp-sheet.h"

#include "hp-forest.h"
#include "hp-narrator.h"

#include <string.h>

static gpointer
carve (guint8 **block, gsize size)
{
  *block += size;
  return *block - size;
}

/* Setting up is much of the work on an everyday board, so there is one block, and only its start is cleared.
 * Returns: a cleared table with an entry for each number. */
static guint16 *
allocate (HpSheet *self)
{
  const HpBoard *board = self->attempt->board;
  int n_cells = hp_board_count_cells (board);
  gsize n = (self->n_slots + 8) & ~7; /* with the frame, and so that every array is aligned */
  gsize n_old_nodes = hp_forest_count_old_nodes (n_cells);
  guint16 bits = 0;
  gsize n_numbers, cleared;
  guint16 *table;
  guint8 *block;

  for (int cell = 0; cell < n_cells; cell++)
    bits |= board->values[cell];
  n_numbers = (bits + 4) & ~3;
  cleared = n * (sizeof (HpNode) + 1) + n_numbers * sizeof (guint16);
  block = g_malloc (cleared + n * (1 + 6 * sizeof (HpSlot) + sizeof (HpReason) + sizeof (HpLevel))
                    + n_old_nodes * sizeof (HpOldNode));
  memset (block, 0, cleared);

  self->nodes = carve (&block, n * sizeof (HpNode));
  self->on_rim = carve (&block, n);
  table = carve (&block, n_numbers * sizeof (guint16));
  self->marks = carve (&block, n);
  self->twins[HP_AXIS_ROW] = carve (&block, n * sizeof (HpSlot));
  self->twins[HP_AXIS_COLUMN] = carve (&block, n * sizeof (HpSlot));
  self->trail = carve (&block, n * sizeof (HpSlot));
  self->reasons = carve (&block, n * sizeof (HpReason));
  self->causes = carve (&block, n * sizeof (HpSlot));
  self->scratch = carve (&block, 2 * n * sizeof (HpSlot));
  self->levels = carve (&block, n * sizeof (HpLevel));
  self->old_nodes = carve (&block, n_old_nodes * sizeof (HpOldNode));
  return table;
}

/* Chains the equal numbers of each line along @axis, in order. @last_seen says when each number last came up, by a
 * count of cells that starts after @clock, so that it never needs clearing. */
static inline void
link_twins (HpSheet *self, HpAxis axis, guint16 *last_seen, int clock)
{
  const HpBoard *board = self->attempt->board;
  gboolean by_row = axis == HP_AXIS_ROW;
  int n_lines = by_row ? board->rows : board->cols;
  int length = by_row ? board->cols : board->rows;
  int step = hp_sheet_get_step (self, axis);
  int cell_step = by_row ? 1 : board->cols;
  HpSlot *twins = self->twins[axis];

  for (int line = 0; line < n_lines; line++)
    {
      const guint16 *values = &board->values[by_row ? line * board->cols : line];
      int slot = by_row ? hp_sheet_get_slot (self, line, 0) : hp_sheet_get_slot (self, 0, line);

      for (int i = 0; i < length; i++, slot += step)
        {
          int value = values[i * cell_step];
          int distance = ++clock - last_seen[value];
          int previous = slot - (distance * step & -(distance <= i));

          last_seen[value] = clock;
          last_seen[HP_BLANK] = 0;
          twins[slot] = slot;
          twins[slot] = twins[previous];
          twins[previous] = slot;
        }
    }
}

static void
open_repeated (HpSheet *self)
{
  const HpBoard *board = self->attempt->board;
  const HpSlot *in_row = self->twins[HP_AXIS_ROW];
  const HpSlot *in_column = self->twins[HP_AXIS_COLUMN];
  guint8 *marks = self->marks;

  memset (marks, HP_MARK_KEPT, self->n_slots);
  for (int row = 0; row < board->rows; row++)
    for (int slot = hp_sheet_get_slot (self, row, 0), end = slot + board->cols; slot < end; slot++)
      marks[slot] = (in_row[slot] == slot) & (in_column[slot] == slot) ? HP_MARK_KEPT : HP_MARK_OPEN;
}

static void
mark_given (HpSheet *self, const guint8 *given)
{
  const HpBoard *board = self->attempt->board;

  for (int row = 0; row < board->rows; row++)
    for (int col = 0; col < board->cols; col++, given++)
      if (*given != HP_MARK_OPEN)
        {
          int slot = hp_sheet_get_slot (self, row, col);

          self->marks[slot] = HP_MARK_OPEN;
          hp_sheet_mark (self, slot, *given, hp_reason (HP_TECHNIQUE_GIVEN, 0, 0));
        }
  self->n_traced = self->n_marked;
}

gboolean
hp_sheet_init (HpSheet *self, HpAttempt *attempt)
{
  const HpBoard *board = attempt->board;
  guint16 *last_seen;

  *self = (HpSheet){ attempt, .stride = board->cols + 1, .n_slots = (board->rows + 2) * (board->cols + 1) + 1 };
  last_seen = allocate (self);
  link_twins (self, HP_AXIS_ROW, last_seen, 0);
  link_twins (self, HP_AXIS_COLUMN, last_seen, hp_board_count_cells (board));
  open_repeated (self);
  if (attempt->given != NULL)
    mark_given (self, attempt->given);
  return hp_forest_init (self);
}

void
hp_sheet_clear (HpSheet *self)
{
  g_free (self->nodes);
}

static inline gboolean
paint_twins (HpSheet *self, int slot, HpAxis axis)
{
  const HpSlot *twins = self->twins[axis];

  for (int twin = twins[slot]; twin != slot; twin = twins[twin])
    if (!hp_sheet_mark (self, twin, HP_MARK_PAINTED, hp_reason (HP_TECHNIQUE_TWIN, slot, 0)))
      return FALSE;
  return TRUE;
}

static inline gboolean
keep_neighbours (HpSheet *self, int slot)
{
  HpReason reason = hp_reason (HP_TECHNIQUE_BESIDE_PAINT, slot, 0);

  return hp_sheet_mark (self, slot - self->stride, HP_MARK_KEPT, reason)
         && hp_sheet_mark (self, slot - 1, HP_MARK_KEPT, reason) && hp_sheet_mark (self, slot + 1, HP_MARK_KEPT, reason)
         && hp_sheet_mark (self, slot + self->stride, HP_MARK_KEPT, reason);
}

gboolean
hp_sheet_spread (HpSheet *self)
{
  while (self->n_spread < self->n_marked)
    {
      int slot = self->trail[self->n_spread++];

      if (self->marks[slot] == HP_MARK_PAINTED
              ? !keep_neighbours (self, slot)
              : !paint_twins (self, slot, HP_AXIS_ROW) || !paint_twins (self, slot, HP_AXIS_COLUMN))
        return FALSE;
    }
  return TRUE;
}

gboolean
hp_sheet_propagate (HpSheet *self)
{
  while (self->n_linked < self->n_marked)
    {
      int slot = self->trail[self->n_linked++];

      if (self->n_spread < self->n_marked && !hp_sheet_spread (self))
        return FALSE;
      if (self->marks[slot] == HP_MARK_PAINTED && !hp_forest_add (self, slot))
        return FALSE;
    }
  return TRUE;
}

void
hp_sheet_guess (HpSheet *self, int slot, HpMark mark)
{
  self->levels[self->level++] = (HpLevel){ self->n_marked, self->n_old_nodes };
  hp_sheet_mark (self, slot, mark, hp_reason (HP_TECHNIQUE_GUESS, 0, 0));
}

void
hp_sheet_rewind (HpSheet *self, int level)
{
  HpLevel start = self->levels[level];

  for (int i = start.n_marked; i < self->n_marked; i++)
    self->marks[self->trail[i]] = HP_MARK_OPEN;
  self->n_marked = self->n_spread = self->n_linked = start.n_marked;
  self->level = level;
  hp_forest_rewind (self, start.n_old_nodes);
}

void
hp_sheet_take_back (HpSheet *self, int level)
{
  if (self->attempt->trace != NULL)
    hp_narrate_undo (self, self->levels[level].n_marked);
  self->attempt->undos += self->level - level;
  hp_sheet_rewind (self, level);
}

int
hp_sheet_explain (HpSheet *self, int slot, HpReason reason)
{
  int count = 0;

  if (reason.technique == HP_TECHNIQUE_NO_SPLIT)
    return hp_forest_find_wall (self, reason.slots[0], reason.slots[1], self->causes);

  if (reason.technique == HP_TECHNIQUE_LEARNT)
    {
      const HpClause *clause = hp_sheet_get_clause (self, reason.clause);

      for (int i = 0; i < clause->size; i++)
        {
          self->causes[count] = hp_literal_get_slot (clause->literals[i]);
          count += self->causes[count] != slot;
        }
      return count;
    }

  for (; count < 2 && reason.slots[count] != 0; count++)
    self->causes[count] = reason.slots[count];
  return count;
}

int
hp_sheet_explain_clash (HpSheet *self)
{
  int count = hp_sheet_explain (self, self->clash, self->clash_reason);

  self->causes[count] = self->clash;
  return count + 1;
}

int
hp_sheet_find_open (const HpSheet *self, int slot)
{
  const guint8 *open = memchr (self->marks + slot, HP_MARK_OPEN, self->n_slots - slot);

  return open != NULL ? open - self->marks : 0;
}

void
hp_sheet_get_painting (const HpSheet *self, guint8 *painted)
{
  int rows = self->attempt->board->rows;
  int cols = self->attempt->board->cols;

  for (int row = 0; row < rows; row++)
    {
      const guint8 *marks = &self->marks[hp_sheet_get_slot (self, row, 0)];

      for (int col = 0; col < cols; col++)
        *painted++ = marks[col] == HP_MARK_PAINTED;
    }
}
