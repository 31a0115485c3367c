#include "hp-paint.h"

#include "hp-evidence.h"
#include "hp-kept.h"

/* A shade starts with points for its look, and each of its cells adds some if the rules allow paint there. About half
 * of all cells would pass that test, and few painted ones fail it, so a failure weighs more. */
#define FITS 1
#define MISFITS (-2)
/* A shade with this many points is paint, one below zero is not, and the rest are in doubt. */
#define ENOUGH 3
/* A board has one kind of paint, though pencil may be pressed up to twice as hard in one cell as in another. */
#define RIVALLED (-6)
#define PENCIL_RANGE 2
/* No number of mistakes outweighs it. */
#define CERTAIN (G_MAXINT / 2)

static const int points_for_look[] = {
  [HP_SHADE_PLAIN] = -CERTAIN,
  [HP_SHADE_DARK] = CERTAIN,
  [HP_SHADE_FADED] = CERTAIN,
  [HP_SHADE_PEN] = CERTAIN,
  /* Paint even with one mistake. */
  [HP_SHADE_GREY] = ENOUGH - MISFITS,
  /* Paint as soon as one cell fits. */
  [HP_SHADE_LIGHT_GREY] = ENOUGH - FITS,
  [HP_SHADE_DEEP_COLOUR] = ENOUGH - FITS,
  [HP_SHADE_RED] = ENOUGH - FITS,
  [HP_SHADE_PALE] = ENOUGH - FITS,
  /* Always in doubt. */
  [HP_SHADE_SHADOWED] = 0,
  /* One such cell is a cursor, or lies under the pointer. */
  [HP_SHADE_TINT] = -2 * FITS,
  /* These mean “stays white” nearly everywhere. */
  [HP_SHADE_GREEN] = -6 * FITS,
  [HP_SHADE_WHITER] = -6 * FITS,
};

/* A fill that hides a number is deeper than this, and an empty cell under a cursor is not. */
#define HIDING_DEPTH 0.14
/* Of 255: halfway from red to white, in the green channel by which ink on red is measured. */
#define DIMMED_CONTRAST 128
/* Of 255: the chroma of a cursor against the plain cells. Grey on a coloured board has none of its own. */
#define CURSOR_CHROMA 40
/* A pointer or a blot may spoil one cell in so many. */
#define CELLS_PER_BLOT 16

typedef struct
{
  HpReading *reading;
  const HpShades *shades;
  const HpCellImage *const *cells;
} Board;

static gboolean
is_hidden (const HpCellImage *cell, const HpShade *shade)
{
  if (hp_cell_image_shows_number (cell))
    return FALSE;
  if (cell->glyph == NULL)
    return shade->kind == HP_SHADE_RED || (shade->kind != HP_SHADE_PLAIN && shade->depth >= HIDING_DEPTH);
  return shade->kind == HP_SHADE_RED || shade->kind == HP_SHADE_DARK || shade->kind == HP_SHADE_GREY;
}

static guint
judge_cell (const HpCellImage *cell, const HpShade *shade, const HpShades *shades)
{
  gboolean shows_number = hp_cell_image_shows_number (cell);
  guint flags = 0;

  if (shade->kind == HP_SHADE_PEN)
    return HP_CELL_PAINTED | HP_CELL_HIDDEN;
  /* Something shows through pencil, but who knows what. */
  if (is_hidden (cell, shade))
    flags = HP_CELL_PAINTED | HP_CELL_HIDDEN | (shades->is_unevenly_lit && cell->glyph != NULL ? HP_CELL_AMBIGUOUS : 0);
  else if (!shows_number)
    flags = HP_CELL_AMBIGUOUS;
  else if (points_for_look[shade->kind] > 0)
    flags = HP_CELL_PAINTED;

  /* Red is an error colour only beside another ink. */
  if (cell->has_red_fill
      || (cell->has_red_ink && shows_number && (!shades->has_red_ink || flags & HP_CELL_PAINTED || cell->is_circled)))
    flags |= HP_CELL_IN_ERROR;
  return flags;
}

int
hp_paint_judge (HpReading *reading, const HpCellImage *const *cells)
{
  g_autoptr (HpShades) shades = hp_shades_new (cells, reading->grid.rows, reading->grid.cols);
  int count = hp_reading_count_cells (reading), empty = 0, cluttered = 0, numbers = 0;

  for (int i = 0; i < count; i++)
    {
      reading->cells[i].flags = judge_cell (cells[i], hp_shades_get (shades, shades->of_cell[i]), shades);
      if (reading->cells[i].flags & HP_CELL_HIDDEN)
        continue;
      empty += cells[i]->glyph == NULL;
      cluttered += cells[i]->glyph != NULL && cells[i]->is_cluttered;
      numbers += hp_cell_image_shows_number (cells[i]);
    }
  if (numbers <= empty + cluttered)
    return empty + cluttered;
  return empty + (cluttered > count / CELLS_PER_BLOT ? cluttered : 0);
}

static int
count_tints (const HpShades *shades)
{
  int tints = 0;

  for (guint i = 0; i < shades->shades->len; i++)
    tints += hp_shades_get (shades, i)->kind == HP_SHADE_TINT;
  return tints;
}

/* Whether the numbers on a red shade are grey, which is hard to read there, and neither black nor white. */
static gboolean
has_dimmed_numbers (const Board *board, guint index)
{
  for (int i = 0; i < hp_reading_count_cells (board->reading); i++)
    if (board->shades->of_cell[i] == index
        && (board->cells[i]->has_dark_ink || board->cells[i]->contrast > DIMMED_CONTRAST))
      return FALSE;
  return TRUE;
}

static gboolean
is_coloured (const HpShade *shade, const HpShade *plain)
{
  return MIN (hp_rgb_get_chroma (shade->fill_rgb, plain->fill_rgb), 2 * hp_rgb_get_chroma (shade->fill_rgb, 0))
         >= CURSOR_CHROMA;
}

/* @paint: (nullable): the likeliest shade that has been found to be paint. */
static int
count_points (const Board *board, guint index, const HpShade *paint)
{
  const HpShade *shade = hp_shades_get (board->shades, index);
  int points = points_for_look[shade->kind];
  gboolean is_grey = shade->kind == HP_SHADE_GREY || shade->kind == HP_SHADE_LIGHT_GREY;
  HpEvidence evidence;

  if (ABS (points) == CERTAIN || shade->kind == HP_SHADE_SHADOWED)
    return points;

  evidence = hp_evidence_gather (board->reading, board->shades, index);
  if (2 * evidence.hidden > shade->size)
    return CERTAIN;
  /* On paper, one grey cell may be a smudge. */
  if (shade->size == 1 && is_grey && board->shades->is_unevenly_lit && paint == NULL)
    return 0;
  /* One coloured cell with a clear number is a cursor. */
  if (shade->size == 1 && shade->kind != HP_SHADE_RED && is_coloured (shade, hp_shades_get (board->shades, 0)))
    return -CERTAIN;
  /* Games turn paint red where it touches paint. Others mark repeats in red, and those may touch too, but
   * they leave the number easy to read. */
  if (shade->kind == HP_SHADE_RED && !has_dimmed_numbers (board, index)
      && hp_shade_marks_repeats (board->reading, board->shades, index))
    return -CERTAIN;
  if (shade->kind == HP_SHADE_RED && 2 * evidence.touching > shade->size)
    return evidence.clashing < shade->size || has_dimmed_numbers (board, index) ? CERTAIN : 0;

  /* Paint may be needless, but a colour that is needless is likelier to point something out. */
  points += FITS * evidence.fitting + MISFITS * (is_grey ? evidence.touching : shade->size - evidence.fitting);
  /* Several light colours are a code for something, and on paper a little grey may be dirt. */
  if (shade->kind == HP_SHADE_TINT)
    points += MISFITS * (count_tints (board->shades) - 1);
  if (shade->kind == HP_SHADE_LIGHT_GREY && board->shades->is_unevenly_lit)
    points -= points_for_look[shade->kind];
  if (paint == NULL || (shade->kind == HP_SHADE_PALE && paint->kind == HP_SHADE_FADED))
    return points;
  /* Pencil is never flat, and the lighter strokes of one who shades are paint or else in doubt. */
  if (is_grey && board->shades->is_unevenly_lit && (shade->kind == HP_SHADE_GREY || evidence.fitting == shade->size))
    return PENCIL_RANGE * shade->depth >= paint->depth ? MAX (points, 0) : CLAMP (points, 0, ENOUGH - 1);
  return points + RIVALLED;
}

/* Pen marks are known only by their size, so they must lie where paint could. One alone may be a pointer. */
static gboolean
are_pen_marks_in_doubt (const Board *board, guint index)
{
  const HpShade *shade = hp_shades_get (board->shades, index);

  return shade->kind == HP_SHADE_PEN
         && (shade->size == 1 || 2 * hp_evidence_gather (board->reading, board->shades, index).touching > shade->size);
}

static void
mark_shade (const Board *board, guint index, guint clear, guint set)
{
  for (int i = 0; i < hp_reading_count_cells (board->reading); i++)
    {
      HpReadCell *cell = &board->reading->cells[i];

      if (board->shades->of_cell[i] == index && !(cell->flags & HP_CELL_HIDDEN))
        cell->flags = (cell->flags & ~clear) | set;
    }
}

/* Takes the shades from the likeliest down, so that the first to be paint can rival the others. */
static void
settle_paint (const Board *board)
{
  guint count = board->shades->shades->len;
  g_autofree int *unrivalled = g_new (int, count);
  const HpShade *paint = NULL;

  for (guint i = 0; i < count; i++)
    unrivalled[i] = count_points (board, i, NULL);
  for (guint round = 0; round < count; round++)
    {
      guint best = 0;
      int points;

      for (guint i = 1; i < count; i++)
        best = unrivalled[i] > unrivalled[best] ? i : best;
      points = count_points (board, best, paint);
      unrivalled[best] = G_MININT;

      mark_shade (board, best, HP_CELL_PAINTED, 2 * points >= ENOUGH ? HP_CELL_PAINTED : 0);
      if (points >= 0 && points < ENOUGH)
        mark_shade (board, best, 0, HP_CELL_AMBIGUOUS);
      if (points >= ENOUGH && paint == NULL)
        paint = hp_shades_get (board->shades, best);
    }
}

void
hp_paint_settle (HpReading *reading, const HpCellImage *const *cells)
{
  g_autoptr (HpShades) shades = hp_shades_new (cells, reading->grid.rows, reading->grid.cols);
  Board board = { reading, shades, cells };

  settle_paint (&board);
  for (int i = 0; i < hp_reading_count_cells (reading); i++)
    if (are_pen_marks_in_doubt (&board, shades->of_cell[i]))
      reading->cells[i].flags |= HP_CELL_AMBIGUOUS;
  hp_kept_judge (reading, cells, shades);
}
