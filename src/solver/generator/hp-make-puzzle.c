/* The solution comes first: as much paint as fits, so that no needless paint makes a second one. The kept cells get
 * numbers with no repeats, and each painted cell copies a kept one in its row or column. From then on only the painted
 * cells change, so the solution holds. To make the board easier they copy cells that the techniques have shown to be
 * kept, and to make it harder, cells that are still open. */

#include "hp-grade.h"
#include "hp-makers.h"
#include "hp-numbering.h"

#define MOST_ROUNDS 100

/* One in so many of the stuck cells changes in a round. Changing more takes fewer rounds, but makes easier boards. */
#define STUCK_PER_CHANGE 4

typedef enum
{
  OUTCOME_RIGHT,
  OUTCOME_CHANGED,
  OUTCOME_START_OVER,
} Outcome;

typedef struct
{
  HpBoard *board;
  HpRandom *random;
  HpAttempt attempt;
  int n_painted;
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
        self->n_painted++;
      }
  hp_state_get_painting (&state, self->painted);
}

/* Gives a painted cell the number of a kept cell in its row or column. Returns: that cell. */
static int
copy_number (Maker *self, int cell)
{
  int rows = self->board->rows;
  int cols = self->board->cols;
  int twin = cell;
  int row;

  g_assert (cols > 0);
  row = cell / cols;
  while (self->painted[twin])
    {
      int place = hp_random_below (self->random, rows + cols);

      twin = place < rows ? cell + (place - row) * cols : row * cols + place - rows;
    }
  self->board->values[cell] = self->board->values[twin];
  return twin;
}

/* A lone number starts as kept, but once it is repeated it has to be shown so. */
static HpMark
get_mark_as_twin (const HpState *state, int slot)
{
  const guint8 *marks = &state->marks[slot];

  if (hp_state_is_repeated (state, slot))
    return *marks;
  return (marks[-state->stride] | marks[-1] | marks[1] | marks[state->stride]) & HP_MARK_PAINTED ? HP_MARK_KEPT
                                                                                                 : HP_MARK_OPEN;
}

/* Copies a number, with some tries at finding a cell that has @mark. */
static void
tie_to (Maker *self, int cell, const HpState *state, HpMark mark)
{
  int cols = self->board->cols;

  for (int tries = 0; tries < self->board->rows + cols; tries++)
    {
      int twin = copy_number (self, cell);

      if (get_mark_as_twin (state, hp_state_get_slot (state, twin / cols, twin % cols)) == mark)
        return;
    }
}

/* Lists the solution's painted cells that have @mark. Returns: how many there are. */
static int
list_paint (Maker *self, const HpState *state, HpMark mark)
{
  int count = 0;

  for (int row = 0, cell = 0; row < self->board->rows; row++)
    for (int col = 0; col < self->board->cols; col++, cell++)
      {
        self->cells[count] = cell;
        count += self->painted[cell] & (state->marks[hp_state_get_slot (state, row, col)] == mark);
      }
  return count;
}

static void
make_easier (Maker *self, const HpState *state)
{
  int count = list_paint (self, state, HP_MARK_OPEN);

  for (int i = 0; i < count; i += STUCK_PER_CHANGE)
    tie_to (self, self->cells[hp_random_below (self->random, count)], state, HP_MARK_KEPT);
  if (count > 0)
    return;

  /* What is left would take no-split, unless its number stops being repeated. */
  for (int slot = hp_state_find_open (state, 0); slot != 0; slot = hp_state_find_open (state, slot + 1))
    for (HpAxis axis = HP_AXIS_ROW; axis <= HP_AXIS_COLUMN; axis++)
      for (int twin = hp_state_get_twin (state, axis, slot); twin != slot; twin = hp_state_get_twin (state, axis, twin))
        tie_to (self, hp_state_get_cell (state, twin), state, HP_MARK_KEPT);
}

static void
make_harder (Maker *self, const HpState *state, int n_changes)
{
  int count = list_paint (self, state, HP_MARK_PAINTED);

  for (int i = 0; i < n_changes; i++)
    tie_to (self, self->cells[hp_random_below (self->random, count)], state, HP_MARK_OPEN);
}

/* How much paint must be out of the easier techniques' reach. A person would not notice a technique that only keeps the
 * last cells, nor call a board hard that is nearly done before its first what-if. */
static int
count_wanted_paint (const Maker *self, HpDifficulty difficulty)
{
  return difficulty == HP_DIFFICULTY_HARD ? self->n_painted / 2 + 1 : 1;
}

static Outcome
adjust (Maker *self, HpDifficulty difficulty)
{
  g_auto (HpState) state = { 0 };

  hp_state_init (&state, &self->attempt);
  for (HpDifficulty level = HP_DIFFICULTY_EASY; level < difficulty; level++)
    hp_apply_techniques (&state, level);
  if (difficulty > HP_DIFFICULTY_EASY)
    {
      int n_lacking = count_wanted_paint (self, difficulty) - list_paint (self, &state, HP_MARK_OPEN);

      /* Medium boards are common enough that starting afresh is quicker. */
      if (n_lacking > 0 && difficulty == HP_DIFFICULTY_MEDIUM)
        return OUTCOME_START_OVER;
      if (n_lacking > 0)
        {
          make_harder (self, &state, 2 * n_lacking);
          return OUTCOME_CHANGED;
        }
    }

  hp_apply_techniques (&state, difficulty);
  if (hp_state_find_open (&state, 0) == 0)
    return OUTCOME_RIGHT;
  make_easier (self, &state);
  return OUTCOME_CHANGED;
}

gboolean
hp_make_puzzle (HpBoard *board, HpDifficulty difficulty, HpRandom *random, GCancellable *cancellable)
{
  Maker self = { board, random, { board, .deadline = G_MAXINT64, .cancellable = cancellable } };
  Outcome outcome = OUTCOME_CHANGED;
  HpNumbering numbering;

  self.attempt.painted = self.painted;
  hp_numbering_init (&numbering, board, random);
  choose_painting (&self);
  if (!hp_numbering_fill (&numbering, self.painted))
    return FALSE;
  for (int cell = 0; cell < hp_board_count_cells (board); cell++)
    if (self.painted[cell])
      copy_number (&self, cell);

  for (int round = 0; round < MOST_ROUNDS && outcome == OUTCOME_CHANGED && !g_cancellable_is_cancelled (cancellable);
       round++)
    outcome = adjust (&self, difficulty);
  return outcome == OUTCOME_RIGHT;
}
