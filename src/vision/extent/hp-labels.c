#include "hp-labels.h"

#include "hp-board.h"

/* With fewer, a board's own numbers could count up by chance. */
#define MIN_LABELS 3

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
        if (hp_shape_get_distance (&strip->glyphs[i]->shape, &(*cells)->glyph->shape) < HP_SHAPE_COPY)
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
  HpOcrResult results[HP_MAX_SIDE + 1];

  for (int i = 0; i < strip->count; i++)
    weights[i] = 1;
  hp_ocr_cache_look_up (memory, strip->glyphs, weights, strip->count, results);
  for (int i = 0; i < strip->count; i++)
    {
      from_zero += results[i].value == strip->places[i];
      from_one += results[i].value == strip->places[i] + 1;
      downwards += results[i].value == strip->length - strip->places[i];
      numbers += results[i].is_sure && results[i].value <= highest;
    }
  /* One label in five may be misread. */
  if (5 * MAX (from_zero, MAX (from_one, downwards)) >= 4 * strip->count)
    return STRIP_THAT_COUNTS;
  return 2 * numbers < strip->count ? STRIP_OF_LETTERS : STRIP_OF_BOARD;
}

static gboolean
has_labels (const HpMesh *grid, const HpCellImage **cells, int row, int col, HpOcrCache *ocr_cache)
{
  const HpCellImage *corner = cells[row * grid->cols + col];
  Strip across, upright;
  StripKind kind;

  if (hp_cell_image_shows_number (corner) || !gather (&across, &cells[row * grid->cols + (col == 0)], 1, grid->cols - 1)
      || !gather (&upright, &cells[(row == 0) * grid->cols + col], grid->cols, grid->rows - 1))
    return FALSE;

  kind = classify (&upright, grid->rows, ocr_cache);
  if (kind == STRIP_OF_BOARD)
    return FALSE;
  return kind == STRIP_THAT_COUNTS ? classify (&across, grid->cols, ocr_cache) != STRIP_OF_BOARD
                                   : classify (&across, grid->cols, ocr_cache) == STRIP_THAT_COUNTS;
}

/* A line of labels on one side alone makes a square board oblong. */
static gboolean
has_lone_labels (const HpMesh *mesh, const HpCellImage **cells, int first, gboolean is_row, HpOcrCache *ocr_cache)
{
  Strip strip;

  return mesh->rows - mesh->cols == (is_row ? 1 : -1)
         && gather (&strip, &cells[first], is_row ? 1 : mesh->cols, is_row ? mesh->cols : mesh->rows)
         && classify (&strip, HP_MAX_SIDE, ocr_cache) == STRIP_THAT_COUNTS;
}

void
hp_labels_remove (HpMesh **mesh, const HpCellImage **cells, HpOcrCache *ocr_cache)
{
  const HpMesh *whole = *mesh;

  for (int i = 0; i < 8 && MIN (whole->rows, whole->cols) > MIN_LABELS; i++)
    {
      /* The four corners, and then the four sides. */
      int corner = i < 4 ? i : i % 2 * 3, row = corner / 2 * (whole->rows - 1), col = corner % 2 * (whole->cols - 1);
      gboolean drops_row = i < 6, drops_col = i < 4 || !drops_row;

      if (i < 4 ? !has_labels (whole, cells, row, col, ocr_cache)
                : !has_lone_labels (whole, cells, drops_row ? row * whole->cols : col, drops_row, ocr_cache))
        continue;
      for (int cell = 0, kept = 0; cell < whole->rows * whole->cols; cell++)
        if (!(drops_row && cell / whole->cols == row) && !(drops_col && cell % whole->cols == col))
          cells[kept++] = cells[cell];
      *mesh = hp_mesh_dup_part (whole, drops_row && row == 0, drops_col && col == 0, whole->rows - drops_row,
                                whole->cols - drops_col);
      hp_mesh_free ((HpMesh *) whole);
      return;
    }
}

gboolean
hp_strip_counts (const HpCellImage **cells, int count, HpOcrCache *ocr_cache)
{
  Strip strip = { .length = count };

  for (int i = 0; i < count; i++)
    if (hp_cell_image_shows_number (cells[i]))
      {
        strip.glyphs[strip.count] = cells[i]->glyph;
        strip.places[strip.count++] = i;
      }
  return strip.count >= MIN_LABELS && classify (&strip, HP_MAX_SIDE, ocr_cache) == STRIP_THAT_COUNTS;
}
