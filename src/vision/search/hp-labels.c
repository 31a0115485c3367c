#include "hp-labels.h"

/* With fewer, a board's own numbers could count up by chance. */
#define MIN_LABELS 3
/* A lone number beside a board is a score or a page's. */
#define MIN_NUMBERS 2
/* Of 255: glyphs that differ by no more than this in any pixel are the same one. */
#define SAME_SHAPE 64

/* The glyphs of a row or column, less the corner. */
typedef struct
{
  int length; /* in cells */
  int count;
  const HpGlyph *glyphs[HP_MAX_SIDE + 1];
  int places[HP_MAX_SIDE + 1];
} Strip;

typedef enum
{
  STRIP_OF_BOARD,
  STRIP_OF_LETTERS,
  STRIP_THAT_COUNTS,
} StripKind;

/* Returns: whether every cell shows a glyph, and each a different one. */
static gboolean
gather (Strip *strip, const HpCellImage **cells, int step, int count)
{
  strip->length = count;
  for (strip->count = 0; strip->count < count; strip->count++, cells += step)
    {
      if ((*cells)->glyph == NULL)
        return FALSE;
      for (int i = 0; i < strip->count; i++)
        if (hp_shape_matches (&strip->glyphs[i]->shape, &(*cells)->glyph->shape, SAME_SHAPE))
          return FALSE;
      strip->glyphs[strip->count] = (*cells)->glyph;
      strip->places[strip->count] = strip->count;
    }
  return TRUE;
}

/* @highest: of the numbers that a board may have */
static StripKind
classify (const Strip *strip, int highest, HpOcrCache *memory)
{
  int weights[HP_MAX_SIDE + 1], from_zero = 0, from_one = 0, downwards = 0, numbers = 0;
  HpName names[HP_MAX_SIDE + 1];

  for (int i = 0; i < strip->count; i++)
    weights[i] = 1;
  hp_ocr_cache_look_up (memory, strip->glyphs, weights, strip->count, names);
  for (int i = 0; i < strip->count; i++)
    {
      from_zero += names[i].value == strip->places[i];
      from_one += names[i].value == strip->places[i] + 1;
      downwards += names[i].value == strip->length - strip->places[i];
      numbers += names[i].is_sure && names[i].value <= highest;
    }
  /* One label in five may be misnamed. */
  if (5 * MAX (from_zero, MAX (from_one, downwards)) >= 4 * strip->count)
    return STRIP_THAT_COUNTS;
  return 2 * numbers < strip->count ? STRIP_OF_LETTERS : STRIP_OF_BOARD;
}

static gboolean
has_labels (const HpGrid *grid, const HpCellImage **cells, int row, int col, HpOcrCache *names)
{
  const HpCellImage *corner = cells[row * grid->cols + col];
  Strip level, upright;
  StripKind kind;

  if (hp_cell_image_shows_number (corner) || !gather (&level, &cells[row * grid->cols + (col == 0)], 1, grid->cols - 1)
      || !gather (&upright, &cells[(row == 0) * grid->cols + col], grid->cols, grid->rows - 1))
    return FALSE;

  kind = classify (&upright, grid->rows, names);
  if (kind == STRIP_OF_BOARD)
    return FALSE;
  return kind == STRIP_THAT_COUNTS ? classify (&level, grid->cols, names) != STRIP_OF_BOARD
                                   : classify (&level, grid->cols, names) == STRIP_THAT_COUNTS;
}

void
hp_labels_remove (HpGrid *grid, const HpCellImage **cells, HpOcrCache *names)
{
  double width = grid->width / grid->cols, height = grid->height / grid->rows;

  for (int corner = 0; corner < 4 && MIN (grid->rows, grid->cols) > MIN_LABELS; corner++)
    {
      int row = corner / 2 * (grid->rows - 1), col = corner % 2 * (grid->cols - 1), kept = 0;

      if (!has_labels (grid, cells, row, col, names))
        continue;

      for (int i = 0; i < grid->rows * grid->cols; i++)
        if (i / grid->cols != row && i % grid->cols != col)
          cells[kept++] = cells[i];
      *grid = (HpGrid){ grid->x + (col == 0) * width,
                        grid->y + (row == 0) * height,
                        grid->width - width,
                        grid->height - height,
                        grid->rows - 1,
                        grid->cols - 1 };
      return;
    }
}

gboolean
hp_strip_is_of_board (const HpCellImage **cells, int count, HpOcrCache *names)
{
  Strip strip = { .length = count };

  for (int i = 0; i < count; i++)
    if (hp_cell_image_shows_number (cells[i]))
      {
        strip.glyphs[strip.count] = cells[i]->glyph;
        strip.places[strip.count++] = i;
      }
  /* Paint may hide every other number. */
  return strip.count >= MAX (count / 2, MIN_NUMBERS) && classify (&strip, HP_MAX_SIDE, names) == STRIP_OF_BOARD;
}
