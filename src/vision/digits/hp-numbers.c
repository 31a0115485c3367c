#include "hp-numbers.h"

#include "hp-paint.h"
#include "hp-spelling.h"

/* What a plain cell weighs against a painted one, whose number is harder to read. */
#define PLAIN_WEIGHT 8
/* What a shape that cells share weighs against a lone one, which may be a blot. */
#define SHARED_WEIGHT 2
#define HIGHEST_DIGIT 9

/* Beyond the smallest board, no number fills this share of the cells, as one does on a tiled wall. */
#define SMALLEST_BOARD 9
#define MAX_SHARE_OF_ONE 0.6
/* Slips make a few numbers too high, and a calendar or a table has more. */
#define MAX_SHARE_TOO_HIGH 0.25
/* Any few icons in rows would pass for a smaller board of unnamed shapes. A larger one has its side plus one numbers,
 * and noise may split one more. */
#define MIN_UNNAMED_SIDE 4
#define SPARE_UNNAMED 2

/* A smaller board is an example, with any digits. */
#define MIN_SIDE_FOR_RANGE 5

/* Both bring a cell in doubt under 0.5, the least that any other has. */
#define UNNAMED_CONFIDENCE 0.45F
#define AMBIGUOUS_CONFIDENCE 0.2F

static int
get_longer_side (const HpGrid *grid)
{
  return MAX (grid->rows, grid->cols);
}

/* Numbers go up to one more than the side, but a small board may use any digit. */
static int
get_highest (const HpGrid *grid)
{
  return MAX (get_longer_side (grid) + 1, HIGHEST_DIGIT);
}

/* @afresh: ask Tesseract again about the names that were remembered from other boards.
 * Returns: whether it named the groups, which it does afresh only if there were such names. */
static gboolean
name_groups (GPtrArray *groups, const HpGrid *grid, HpOcrCache *memory, gboolean afresh)
{
  g_autofree const HpGroup **originals = g_new (const HpGroup *, groups->len);
  g_autofree HpGroup **asked = g_new (HpGroup *, groups->len);
  g_autofree const HpGlyph **glyphs = g_new (const HpGlyph *, groups->len);
  g_autofree HpName *names = g_new (HpName, groups->len);
  g_autofree int *weights = g_new (int, groups->len);
  int count = 0;

  for (guint i = 0; i < groups->len; i++)
    {
      HpGroup *group = groups->pdata[i];

      originals[i] = hp_groups_find_original (groups, group);
      if (originals[i] != NULL)
        continue;
      asked[count] = group;
      glyphs[count] = group->clearest->glyph;
      weights[count++] = (group->size > 1 ? SHARED_WEIGHT : 1) * (group->style == 0 ? PLAIN_WEIGHT : 1);
    }
  if (afresh && !hp_ocr_cache_forget (memory, glyphs, count))
    return FALSE;

  hp_ocr_cache_look_up (memory, glyphs, weights, count, names);
  for (int i = 0; i < count; i++)
    {
      asked[i]->name = names[i];
      asked[i]->name.is_sure &= names[i].value <= get_highest (grid);
    }
  for (guint i = 0; i < groups->len; i++)
    if (originals[i] != NULL)
      ((HpGroup *) groups->pdata[i])->name = originals[i]->name;
  hp_groups_spell_names (groups, get_highest (grid));
  return TRUE;
}

static int
count_cells_showing (GPtrArray *groups, int value)
{
  int count = 0;

  for (guint i = 0; i < groups->len; i++)
    {
      const HpGroup *group = groups->pdata[i];

      count += group->leader->value == value ? group->size : 0;
    }
  return count;
}

/* Sure names go first, then guesses that are still free. The rest get the lowest free values in reading order, so
 * that painting a cell changes no value. */
static void
choose_values (GPtrArray *groups)
{
  for (int round = 0; round < 3; round++)
    for (guint i = 0; i < groups->len; i++)
      {
        HpGroup *leader = ((HpGroup *) groups->pdata[i])->leader;
        int value = leader->name.value;

        if (leader->value != 0 || (round == 0 && !leader->name.is_sure))
          continue;
        if (round == 2)
          for (value = 1; count_cells_showing (groups, value) > 0;)
            value++;
        if (count_cells_showing (groups, value) == 0)
          leader->value = value;
      }
}

static void
fill_cells (HpReading *reading, GPtrArray *groups)
{
  const HpGrid *grid = &reading->grid;

  for (int i = 0; i < hp_reading_count_cells (reading); i++)
    {
      HpReadCell *cell = &reading->cells[i];

      cell->confidence = 1;
      if (cell->glyph != 0)
        {
          const HpGroup *group = groups->pdata[cell->glyph - 1];

          cell->value = group->leader->value;
          cell->flags |= group->doubts;
          cell->confidence = (1 + group->name.confidence) / 2;
        }

      /* A digit that is too high for the board, and that no other cell shows, may be another one under a pointer. */
      if (cell->value > get_longer_side (grid) + 1 && count_cells_showing (groups, cell->value) == 1
          && get_longer_side (grid) >= MIN_SIDE_FOR_RANGE)
        cell->flags |= HP_CELL_AMBIGUOUS;
      /* Two rows or columns have too few lines to show that they are not the edge of a larger board. */
      if (MIN (grid->rows, grid->cols) == 2 && cell->value > 3)
        cell->flags |= HP_CELL_AMBIGUOUS;
      /* An oblong with more numbers than it has room for is likely the uncovered part of a square. */
      if (grid->rows != grid->cols && cell->value > get_longer_side (grid))
        cell->flags |= HP_CELL_AMBIGUOUS;
    }
}

static void
discount_doubts (HpReading *reading)
{
  for (int i = 0; i < hp_reading_count_cells (reading); i++)
    {
      HpReadCell *cell = &reading->cells[i];

      if (cell->flags & HP_CELL_UNCERTAIN)
        cell->confidence *= cell->flags & HP_CELL_AMBIGUOUS ? AMBIGUOUS_CONFIDENCE : UNNAMED_CONFIDENCE;
    }
}

static gboolean
has_repeats (const HpReading *reading)
{
  g_autoptr (HpBoard) board = hp_reading_dup_board (reading);

  for (int cell = 0; cell < hp_board_count_cells (board); cell++)
    if (hp_board_is_repeated (board, cell))
      return TRUE;
  return FALSE;
}

/* Tells a Hitori board from a calendar, a finished Sudoku, a word search or a table of figures. */
static gboolean
is_hitori (const HpReading *reading, GPtrArray *groups)
{
  int count = hp_reading_count_cells (reading), side = get_longer_side (&reading->grid);
  int hidden = hp_reading_count_flagged (reading, HP_CELL_HIDDEN), numbers = 0, plain_numbers = 0, too_high = 0;

  for (guint i = 0; i < groups->len; i++)
    {
      const HpGroup *group = groups->pdata[i];

      if (count > SMALLEST_BOARD && group->size > MAX_SHARE_OF_ONE * count)
        return FALSE;
      numbers += group->leader == group;
      plain_numbers += group->leader == group && group->style == 0;
      too_high += group->name.value > get_highest (&reading->grid) ? group->size : 0;
    }
  if (too_high > MAX_SHARE_TOO_HIGH * count || (hidden == 0 && !has_repeats (reading)))
    return FALSE;

  /* Shapes that nobody can name must look all the more like a puzzle. */
  if (2 * hp_reading_count_flagged (reading, HP_CELL_UNNAMED) > count - hidden)
    return MIN (reading->grid.rows, reading->grid.cols) >= MIN_UNNAMED_SIDE && plain_numbers <= side + SPARE_UNNAMED
           && 2 * numbers > side + 1 && 2 * hidden < count;
  return TRUE;
}

gboolean
hp_numbers_read (HpReading *reading, const HpCellImage *const *cells, HpOcrCache *names)
{
  g_autoptr (GPtrArray) groups = hp_groups_gather (reading, cells);

  if (groups == NULL)
    return FALSE;

  name_groups (groups, &reading->grid, names, FALSE);
  if (!hp_groups_unite (groups) && name_groups (groups, &reading->grid, names, TRUE))
    hp_groups_unite (groups);

  choose_values (groups);
  fill_cells (reading, groups);
  hp_paint_settle (reading, cells);
  discount_doubts (reading);
  return is_hitori (reading, groups);
}
