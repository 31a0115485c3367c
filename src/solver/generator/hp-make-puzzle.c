/* The solution comes first: as much paint as fits, so that no needless paint makes a second one. The kept cells get
 * numbers with no repeats, and each painted cell copies a kept one in its row or column. Where the techniques then get
 * stuck, a few painted cells copy a cell that is already known to be kept, and the techniques start over. */

#include "hp-grade.h"
#include "hp-makers.h"
#include "hp-numbering.h"

#define MOST_ROUNDS 100

/* One in so many of the stuck cells changes in a round. Changing more takes fewer rounds, but makes easier boards. */
#define STUCK_PER_CHANGE 8

typedef struct
{
  HpBoard *board;
  HpRandom *random;
  HpAttempt attempt;
  guint8 painted[HP_GENERATOR_MAX_SIDE * HP_GENERATOR_MAX_SIDE];
  guint16 cells[HP_GENERATOR_MAX_SIDE * HP_GENERATOR_MAX_SIDE]; /* for any list */
} Maker;

/* The board must be blank, so that only the rules about paint apply. */
static void
choose_painting (Maker *self)
{
  g_auto (HpState) state = { 0 };
  guint16 *slots = self->cells;
  int count = 0;

  hp_state_init (&state, &self->attempt);
  for (int row = 0; row < self->board->rows; row++)
    for (int col = 0; col < self->board->cols; col++, count++)
      {
        slots[count] = hp_state_get_slot (&state, row, col);
        state.marks[slots[count]] = HP_MARK_OPEN;
      }

  hp_random_shuffle (self->random, slots, count);
  for (int i = 0; i < count; i++)
    if (state.marks[slots[i]] == HP_MARK_OPEN)
      {
        hp_state_mark (&state, slots[i], HP_MARK_PAINTED, hp_reason (HP_TECHNIQUE_GUESS, 0, 0));
        hp_state_propagate (&state);
      }
  hp_state_get_painting (&state, self->painted);
}

/* Gives a painted cell the number of a kept cell in its row or column.
 * @state: (nullable): if it knows any of those to be kept, one of them is taken. */
static void
copy_number (Maker *self, int cell, const HpState *state)
{
  int rows = self->board->rows;
  int cols = self->board->cols;

  for (int tries = 0;; tries++)
    {
      int place = hp_random_below (self->random, rows + cols);
      int row = place < rows ? place : cell / cols;
      int col = place < rows ? cell % cols : place - rows;

      if (!self->painted[row * cols + col]
          && (state == NULL || tries > rows + cols
              || state->marks[hp_state_get_slot (state, row, col)] == HP_MARK_KEPT))
        {
          self->board->values[cell] = self->board->values[row * cols + col];
          return;
        }
    }
}

/* Lists the painted cells that are still open. Returns: how many there are. */
static int
list_open_paint (Maker *self, const HpState *state)
{
  int count = 0;

  for (int slot = hp_state_find_open (state, 0); slot != 0; slot = hp_state_find_open (state, slot + 1))
    {
      self->cells[count] = hp_state_get_cell (state, slot);
      count += self->painted[self->cells[count]];
    }
  return count;
}

static void
unstick (Maker *self, const HpState *state)
{
  int count = list_open_paint (self, state);

  for (int i = 0; i < count; i += STUCK_PER_CHANGE)
    copy_number (self, self->cells[hp_random_below (self->random, count)], state);
  if (count > 0)
    return;

  /* What is left would take no-split, unless its number stops being repeated. */
  for (int slot = hp_state_find_open (state, 0); slot != 0; slot = hp_state_find_open (state, slot + 1))
    for (HpAxis axis = HP_AXIS_ROW; axis <= HP_AXIS_COLUMN; axis++)
      for (int twin = hp_state_get_twin (state, axis, slot); twin != slot; twin = hp_state_get_twin (state, axis, twin))
        copy_number (self, hp_state_get_cell (state, twin), state);
}

gboolean
hp_make_puzzle (HpBoard *board, HpDifficulty difficulty, HpRandom *random, GCancellable *cancellable)
{
  Maker self = { board, random, { board, .deadline = G_MAXINT64, .cancellable = cancellable } };
  HpNumbering numbering;

  hp_numbering_init (&numbering, board, random);
  choose_painting (&self);
  if (!hp_numbering_fill (&numbering, self.painted))
    return FALSE;
  for (int cell = 0; cell < hp_board_count_cells (board); cell++)
    if (self.painted[cell])
      copy_number (&self, cell, NULL);

  for (int round = 0; round < MOST_ROUNDS; round++)
    {
      g_auto (HpState) state = { 0 };

      hp_state_init (&state, &self.attempt);
      /* The hardest technique must lead to paint. A person would not notice one that only keeps the last cells. */
      for (HpDifficulty level = HP_DIFFICULTY_EASY; level <= difficulty; level++)
        if (!hp_apply_techniques (&state, level) || (level < difficulty && list_open_paint (&self, &state) == 0))
          return FALSE;
      if (hp_state_find_open (&state, 0) == 0)
        return TRUE;
      unstick (&self, &state);
    }
  return FALSE;
}
