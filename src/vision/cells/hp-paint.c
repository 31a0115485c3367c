#include "hp-paint.h"

/* Differences in the grey of the fill: paint beyond doubt, too much for chance, and the least that fading makes. */
#define SHADED 36
#define TINTED 20
#define LIGHTER 3

/* Error colours are redder than this, and inks such as maroon are not. */
#define BRIGHT_RED 0.56

/* The look of a cell that nobody has touched. */
typedef struct
{
  int fill;
  int contrast;
  double height;
  gboolean is_red;
  gboolean is_reddish;
} Plain;

static int
find_median (const int counts[256], int total)
{
  int value = 0;

  for (int seen = counts[0]; 2 * seen <= total && value < 255;)
    seen += counts[++value];
  return value;
}

static gboolean
shows_number (const HpCellImage *cell)
{
  return cell->glyph != NULL && !cell->is_cluttered;
}

static int
get_clarity (const HpCellImage *cell)
{
  if (!shows_number (cell))
    return 0;
  return cell->redness > BRIGHT_RED || cell->has_red_fill ? 1 : cell->contrast;
}

/* Paint dims or hides a number, so the clearest numbers are plain even where most cells are painted. */
static Plain
find_plain (const HpCellImage *const *cells, int count)
{
  int fills[256] = { 0 }, contrasts[256] = { 0 }, heights[256] = { 0 }, clearest = 0, total = 0, reddish = 0;

  for (int i = 0; i < count; i++)
    clearest = MAX (clearest, get_clarity (cells[i]));
  for (int i = 0; i < count; i++)
    if (3 * get_clarity (cells[i]) >= 2 * clearest)
      {
        fills[cells[i]->fill]++;
        contrasts[cells[i]->contrast]++;
        heights[MIN ((int) (cells[i]->height * 255), 255)]++;
        total++;
        reddish += cells[i]->has_red_ink;
      }
  return (Plain){ find_median (fills, total), find_median (contrasts, total), find_median (heights, total) / 255.0,
                  clearest == 1, reddish == total };
}

/* Some games paint a cell by fading it: the fill gets a little lighter, and the number small and pale or red. */
static guint
judge_fading (const HpCellImage *cell, const Plain *plain)
{
  gboolean is_lighter = cell->fill - plain->fill >= LIGHTER;
  gboolean is_small = cell->height < 0.85 * plain->height;
  gboolean is_pale = cell->contrast < 0.55 * plain->contrast;

  if (cell->is_circled)
    return 0;
  /* With no plain cell left to compare with, small red numbers on an off-white fill are paint. */
  if (plain->is_red)
    return cell->redness > BRIGHT_RED && cell->height < 0.5 && cell->fill > 238 && cell->fill < 250 ? HP_CELL_PAINTED
                                                                                                    : 0;
  if (is_lighter && (is_pale || (is_small && cell->has_red_ink)))
    return HP_CELL_PAINTED;
  if (is_pale && is_small && !cell->has_red_ink)
    return cell->contrast < 0.45 * plain->contrast ? HP_CELL_PAINTED | HP_CELL_AMBIGUOUS : HP_CELL_AMBIGUOUS;
  return 0;
}

static guint
judge_cell (const HpCellImage *cell, const Plain *plain)
{
  int shading = ABS (cell->fill - plain->fill);
  guint flags = 0;

  if (cell->has_red_fill || (cell->has_red_ink && shows_number (cell)))
    flags |= HP_CELL_IN_ERROR;
  if (cell->has_red_fill || shading >= SHADED)
    return flags | HP_CELL_PAINTED | (shows_number (cell) ? 0 : HP_CELL_HIDDEN);

  if (cell->is_circled)
    flags |= HP_CELL_KEPT | HP_CELL_CIRCLED;
  if (shading >= TINTED || !shows_number (cell))
    flags |= HP_CELL_AMBIGUOUS;
  flags |= judge_fading (cell, plain);
  return flags | (cell->is_tagged && !(flags & HP_CELL_PAINTED) ? HP_CELL_KEPT : 0);
}

gboolean
hp_paint_judge (HpReading *reading, const HpCellImage *const *cells)
{
  int count = hp_reading_count_cells (reading), cluttered = 0;
  Plain plain = find_plain (cells, count);

  for (int i = 0; i < count; i++)
    {
      guint flags = judge_cell (cells[i], &plain);

      /* Red is an error colour only beside another ink. */
      if (plain.is_reddish && !(flags & (HP_CELL_PAINTED | HP_CELL_CIRCLED)))
        flags &= ~HP_CELL_IN_ERROR;
      reading->cells[i].flags = flags;
      if (flags & HP_CELL_HIDDEN)
        continue;
      if (cells[i]->glyph == NULL)
        return FALSE;
      cluttered += cells[i]->is_cluttered;
    }

  /* A pointer or a blot may spoil a cell or two. */
  return cluttered <= count / 16 && hp_reading_count_flagged (reading, HP_CELL_HIDDEN) < count;
}
