#include "hp-verdict.h"

/* Shares of the cells. */
static const struct
{
  double one_number;   /* rejects a tiled wall */
  double too_high;     /* slips make a few numbers so; rejects calendars and tables */
  double repeats;      /* in a board that is not read; rejects a Sudoku with a few slips */
  double unrecognised; /* likewise; rejects icons and words */
} limits = { 0.6, 0.25, 0.2, 0.25 };

/* Any few icons in rows would pass for a smaller board of unrecognised shapes. */
#define MIN_UNRECOGNISED_SIDE 4

typedef struct
{
  int shown, repeated, painted, unrecognised;
  int commonest; /* how many cells show one number */
  int kinds;     /* of numbers on plain cells */
  int highest;
  int too_high;
} Counts;

/* @skips_doubts: in looking for repeats, which half numbers make by chance */
static Counts
count_numbers (const HpReading *reading, int side, gboolean skips_doubts)
{
  g_autoptr (HpBoard) board = hp_reading_dup_board (reading);
  g_autofree int *showing = g_new0 (int, HP_MAX_NUMBER + 1);
  Counts counts = { 0 };

  for (int i = 0; i < hp_board_count_cells (board); i++)
    if (reading->cells[i].flags & HP_CELL_AMBIGUOUS && skips_doubts)
      board->values[i] = HP_BLANK;
  for (int i = 0; i < hp_board_count_cells (board); i++)
    {
      int value = reading->cells[i].value;

      counts.painted += (reading->cells[i].flags & (HP_CELL_PAINTED | HP_CELL_AMBIGUOUS)) == HP_CELL_PAINTED;
      if (value == HP_BLANK)
        continue;
      counts.shown++;
      counts.repeated += hp_board_is_repeated (board, i);
      counts.unrecognised += (reading->cells[i].flags & HP_CELL_UNRECOGNISED) != 0;
      counts.highest = MAX (counts.highest, value);
      /* Numbers go up to one more than the side, but a small board may use any digit. */
      counts.too_high += value > MAX (side + 1, 9);
      if (!(reading->cells[i].flags & HP_CELL_PAINTED))
        {
          counts.kinds += showing[value]++ == 0;
          counts.commonest = MAX (counts.commonest, showing[value]);
        }
    }
  return counts;
}

static gboolean
is_finished_sudoku (const HpReading *reading)
{
  guint seen[9] = { 0 };

  for (int i = 0; reading->grid.rows == 9 && reading->grid.cols == 9 && i < 81; i++)
    seen[i / 27 * 3 + i % 9 / 3] |= 1U << MIN (reading->cells[i].value, 10);
  for (int box = 0; box < 9; box++)
    if (seen[box] != 0x3fe)
      return FALSE;
  return TRUE;
}

gboolean
hp_grid_may_be_board (const HpReading *reading, int n_unread)
{
  int count = hp_reading_count_cells (reading),
      shown = count - n_unread - hp_reading_count_flagged (reading, HP_CELL_HIDDEN);

  if (n_unread == 0)
    return shown > 0;
  /* One in three cells of a Sudoku is given. */
  return count > 8 && 3 * n_unread < count && 3 * shown > count;
}

HpVerdictOnGrid
hp_judge_grid (const HpReading *reading, int n_unread, gboolean is_part)
{
  int count = hp_reading_count_cells (reading), side = MAX (reading->grid.rows, reading->grid.cols);
  int hidden = hp_reading_count_flagged (reading, HP_CELL_HIDDEN);
  Counts counts = count_numbers (reading, side, is_part);

  if ((count > 9 && counts.commonest > limits.one_number * count) || counts.too_high > limits.too_high * counts.shown)
    return HP_GRID_OTHER;
  if (is_part || n_unread > 0)
    {
      gboolean is_hitori = count > 8 && 3 * counts.shown > count
                           && counts.repeated + counts.painted >= limits.repeats * count
                           && counts.unrecognised <= limits.unrecognised * counts.shown;

      return !is_hitori ? HP_GRID_OTHER : is_part ? HP_GRID_PART : HP_GRID_UNREADABLE;
    }

  /* Shapes that nobody can read must look all the more like a puzzle. Noise may split one number. */
  if (2 * counts.unrecognised > counts.shown
      && (MIN (reading->grid.rows, reading->grid.cols) < MIN_UNRECOGNISED_SIDE || counts.kinds > side + 2
          || 2 * counts.kinds <= side + 1 || 2 * hidden >= count || counts.repeated == 0))
    return HP_GRID_OTHER;
  if (counts.repeated > 0 || hidden > 0)
    return HP_GRID_BOARD;
  return counts.highest <= side + 1 && count > 8 && !is_finished_sudoku (reading) ? HP_GRID_WITHOUT_REPEATS
                                                                                  : HP_GRID_OTHER;
}
