#include "hp-state.h"

#include "hp-forest.h"

#include <string.h>

static gpointer
carve (guint8 **block, gsize size)
{
  *block += size;
  return *block - size;
}

/* Setting up is much of the work on an everyday board, so there is one block, and only its start is cleared.
 * Returns: room for a slot for each number. */
static HpSlot *
allocate (HpState *self)
{
  const HpBoard *board = self->attempt->board;
  int n_cells = hp_board_count_cells (board);
  gsize n = (self->n_slots + 16) & ~15; /* with the frame, and so that every array is aligned */
  gsize n_old_nodes = hp_forest_count_old_nodes (n_cells);
  gsize cleared = n * (sizeof (HpNode) + 1 + 2 * sizeof (gint16));
  guint16 bits = 0;
  guint8 *block;

  for (int cell = 0; cell < n_cells; cell++)
    bits |= board->values[cell];
  block = g_malloc (cleared + n * (1 + 4 * sizeof (HpSlot) + sizeof (HpReason) + sizeof (HpLevel))
                    + (bits + 4) * sizeof (HpSlot) + n_old_nodes * sizeof (HpOldNode));
  memset (block, 0, cleared);

  self->nodes = carve (&block, n * sizeof (HpNode));
  self->on_rim = carve (&block, n);
  self->twins[HP_AXIS_ROW] = carve (&block, n * sizeof (gint16));
  self->twins[HP_AXIS_COLUMN] = carve (&block, n * sizeof (gint16));
  self->marks = carve (&block, n);
  self->trail = carve (&block, n * sizeof (HpSlot));
  self->reasons = carve (&block, n * sizeof (HpReason));
  self->causes = carve (&block, n * sizeof (HpSlot));
  self->scratch = carve (&block, 2 * n * sizeof (HpSlot));
  self->levels = carve (&block, n * sizeof (HpLevel));
  self->old_nodes = carve (&block, n_old_nodes * sizeof (HpOldNode));
  return (HpSlot *) block;
}

/* Goes backwards along a line twice. The first time leaves each number's first slot in @last_seen, which closes the
 * rings the second time. So there is no branch, and the table needs no clearing. */
static inline void
link_line (gint16 *twins, HpSlot *last_seen, const guint16 *values, int cell_step, int first, int step, int length)
{
  last_seen[HP_BLANK] = 0;
  for (int i = length - 1; i >= 0; i--)
    last_seen[values[i * cell_step]] = first + i * step;
  for (int i = length - 1, slot = first + i * step; i >= 0; i--, slot -= step)
    {
      HpSlot *seen = &last_seen[values[i * cell_step]];

      twins[slot] = *seen - slot;
      *seen = slot;
    }
  for (int i = 0; last_seen[HP_BLANK] != 0 && i < length; i++)
    if (values[i * cell_step] == HP_BLANK)
      twins[first + i * step] = 0;
}

static void
link_twins (HpState *self, HpSlot *last_seen)
{
  const HpBoard *board = self->attempt->board;
  gint16 *in_row = self->twins[HP_AXIS_ROW];
  gint16 *in_column = self->twins[HP_AXIS_COLUMN];
  guint8 *restrict marks = self->marks;
  int end = (self->n_slots + 15) & ~15; /* whole vectors */

  for (int row = 0; row < board->rows; row++)
    link_line (in_row, last_seen, &board->values[row * board->cols], 1, hp_state_get_slot (self, row, 0), 1,
               board->cols);
  for (int col = 0; col < board->cols; col++)
    link_line (in_column, last_seen, &board->values[col], board->cols, hp_state_get_slot (self, 0, col), self->stride,
               board->rows);
  for (int slot = 0; slot < end; slot++)
    marks[slot] = (in_row[slot] | in_column[slot]) == 0 ? HP_MARK_KEPT : HP_MARK_OPEN;
}

static void
mark_given (HpState *self, const guint8 *given)
{
  const HpBoard *board = self->attempt->board;

  for (int row = 0; row < board->rows; row++)
    for (int col = 0; col < board->cols; col++, given++)
      if (*given != HP_MARK_OPEN)
        {
          int slot = hp_state_get_slot (self, row, col);

          self->marks[slot] = HP_MARK_OPEN;
          hp_state_mark (self, slot, *given, hp_reason (HP_TECHNIQUE_GIVEN, 0, 0));
        }
  self->n_traced = self->n_marked;
}

gboolean
hp_state_init (HpState *self, HpAttempt *attempt)
{
  const HpBoard *board = attempt->board;

  *self = (HpState){ attempt, .stride = board->cols + 1, .n_slots = (board->rows + 2) * (board->cols + 1) + 1 };
  link_twins (self, allocate (self));
  if (attempt->given != NULL)
    mark_given (self, attempt->given);
  return hp_forest_init (self);
}

void
hp_state_clear (HpState *self)
{
  g_free (self->nodes);
}

static inline gboolean
paint_twins (HpState *self, int slot, HpAxis axis)
{
  for (int twin = hp_state_get_twin (self, axis, slot); twin != slot; twin = hp_state_get_twin (self, axis, twin))
    if (!hp_state_mark (self, twin, HP_MARK_PAINTED, hp_reason (HP_TECHNIQUE_TWIN, slot, 0)))
      return FALSE;
  return TRUE;
}

static inline gboolean
keep_neighbours (HpState *self, int slot)
{
  HpReason reason = hp_reason (HP_TECHNIQUE_BESIDE_PAINT, slot, 0);
  const guint8 *marks = &self->marks[slot];

  if ((marks[-self->stride] & marks[-1] & marks[1] & marks[self->stride]) == HP_MARK_KEPT)
    return TRUE;
  return hp_state_mark (self, slot - self->stride, HP_MARK_KEPT, reason)
         && hp_state_mark (self, slot - 1, HP_MARK_KEPT, reason) && hp_state_mark (self, slot + 1, HP_MARK_KEPT, reason)
         && hp_state_mark (self, slot + self->stride, HP_MARK_KEPT, reason);
}

gboolean
hp_state_spread (HpState *restrict self)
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
hp_state_propagate (HpState *self)
{
  while (self->n_linked < self->n_marked)
    if (!hp_state_spread (self) || !hp_forest_grow (self))
      return FALSE;
  return TRUE;
}

void
hp_state_guess (HpState *self, int slot, HpMark mark)
{
  self->levels[self->level++] = (HpLevel){ self->n_marked, self->n_old_nodes };
  hp_state_mark (self, slot, mark, hp_reason (HP_TECHNIQUE_GUESS, 0, 0));
}

void
hp_state_rewind (HpState *self, int level)
{
  HpLevel start = self->levels[level];

  for (int i = start.n_marked; i < self->n_marked; i++)
    self->marks[self->trail[i]] = HP_MARK_OPEN;
  self->n_marked = self->n_spread = self->n_linked = start.n_marked;
  self->level = level;
  hp_forest_rewind (self, start.n_old_nodes);
}

int
hp_state_explain (HpState *self, int slot, HpReason reason)
{
  int count = 0;

  if (reason.technique == HP_TECHNIQUE_NO_SPLIT)
    return hp_forest_find_wall (self, hp_reason_get_cause (reason, 0), hp_reason_get_cause (reason, 1), self->causes);

  if (reason.technique == HP_TECHNIQUE_LEARNT)
    {
      const HpClause *clause = hp_state_get_clause (self, reason.data);

      for (int i = 0; i < clause->size; i++)
        {
          self->causes[count] = hp_literal_get_slot (clause->literals[i]);
          count += self->causes[count] != slot;
        }
      return count;
    }

  for (; count < 2 && hp_reason_get_cause (reason, count) != 0; count++)
    self->causes[count] = hp_reason_get_cause (reason, count);
  return count;
}

int
hp_state_explain_conflict (HpState *self)
{
  int count = hp_state_explain (self, self->conflict, self->conflict_reason);

  self->causes[count] = self->conflict;
  return count + 1;
}

int
hp_state_find_open (const HpState *self, int slot)
{
  const guint8 *open = memchr (self->marks + slot, HP_MARK_OPEN, self->n_slots - slot);

  return open != NULL ? open - self->marks : 0;
}

void
hp_state_get_painting (const HpState *self, guint8 *painted)
{
  int rows = self->attempt->board->rows;
  int cols = self->attempt->board->cols;

  for (int row = 0; row < rows; row++)
    {
      const guint8 *marks = &self->marks[hp_state_get_slot (self, row, 0)];

      for (int col = 0; col < cols; col++)
        *painted++ = marks[col] == HP_MARK_PAINTED;
    }
}
