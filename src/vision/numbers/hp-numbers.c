#include "hp-numbers.h"

#include "hp-groups.h"

/* What a plain cell weighs against a painted one, whose number is harder to read. */
#define PLAIN_WEIGHT 8
/* What a shape that cells share weighs against a lone one, which may be a blot. */
#define SHARED_WEIGHT 2
#define HIGHEST_DIGIT 9

/* A smaller board is an example, with any digits. */
#define MIN_SIDE_FOR_RANGE 5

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

/* @afresh: ask Tesseract again about the values that were remembered from other boards.
 * Returns: whether it read the groups, which it does afresh only if there were such values. */
static gboolean
read_groups (GPtrArray *groups, const HpGrid *grid, HpOcrCache *memory, gboolean afresh)
{
  g_autofree HpGroup **asked = g_new (HpGroup *, groups->len);
  g_autofree const HpGlyph **glyphs = g_new (const HpGlyph *, groups->len);
  g_autofree HpOcrResult *ocr_cache = g_new (HpOcrResult, groups->len);
  g_autofree int *weights = g_new (int, groups->len);
  int count = 0;

  for (guint i = 0; i < groups->len; i++)
    {
      HpGroup *group = groups->pdata[i];

      if (group->original != NULL)
        continue;
      asked[count] = group;
      glyphs[count] = group->clearest->glyph;
      weights[count++] = (group->size > 1 ? SHARED_WEIGHT : 1) * (group->style == 0 ? PLAIN_WEIGHT : 1);
    }
  if (afresh && !hp_ocr_cache_forget (memory, glyphs, count))
    return FALSE;

  hp_ocr_cache_look_up (memory, glyphs, weights, count, ocr_cache);
  for (int i = 0; i < count; i++)
    {
      asked[i]->result = ocr_cache[i];
      asked[i]->result.is_sure &= ocr_cache[i].value <= get_highest (grid);
    }
  for (guint i = 0; i < groups->len; i++)
    {
      HpGroup *group = groups->pdata[i];

      if (group->original != NULL)
        group->result = group->original->result;
    }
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

/* Sure values go first, then guesses that are still free. The rest get the lowest free values in reading order, so
 * that painting a cell changes no value. */
static void
choose_values (GPtrArray *groups)
{
  for (int round = 0; round < 3; round++)
    for (guint i = 0; i < groups->len; i++)
      {
        HpGroup *leader = ((HpGroup *) groups->pdata[i])->leader;
        int value = leader->result.value;

        if (leader->value != 0 || (round == 0 && !leader->result.is_sure))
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
          cell->confidence = (1 + group->result.confidence) / 2;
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

gboolean
hp_numbers_read (HpReading *reading, const HpCellImage *const *cells, HpOcrCache *ocr_cache)
{
  g_autoptr (GPtrArray) groups = hp_groups_gather (reading, cells);

  if (groups == NULL || !hp_groups_have_repeats (groups))
    return FALSE;

  read_groups (groups, &reading->grid, ocr_cache, FALSE);
  if (!hp_groups_unite (groups) && read_groups (groups, &reading->grid, ocr_cache, TRUE))
    hp_groups_unite (groups);

  choose_values (groups);
  fill_cells (reading, groups);
  return TRUE;
}
