#include "hp-shades.h"

#include "hp-colour.h"
#include "hp-median.h"

/* Depths. Compression and dither stay under the first, and pencil that is pressed at all passes GREY. */
#define TINTED 0.08
#define LIGHT_GREY 0.16
#define GREY 0.3
#define DEEP 0.5
/* What the corners of a cell fail to tell of the light in its middle. */
#define STRAY_LIGHT 0.16
/* As shares of its darkening, a stain fades by more than the first, and has less grain than the second. */
#define STAIN_FADING 0.3
#define STAIN_GRAIN 0.22

/* Chromas, of 255: that of the palest highlights, that of a stain or cast on paper, and more than slate or navy has. */
#define COLOURED 24
#define STAINED 48
#define VIVID 80
/* Two highlights of one board differ by more than this in some channel, and two cells of one highlight by less. */
#define SAME_COLOUR 32

/* Grey levels between the corners of a cell. A screen's flat fill stays under this even in a JPEG. */
#define UNEVEN 8

/* GNOME Hitori's paint is 7 levels lighter, with a number of two thirds the size and a third of the contrast. */
#define FADED_LIGHTER 3
#define FADED_SIZE 0.85
#define FADED_CONTRAST 0.55
/* With no plain cell left to compare with, its fill of 244 and its number's share of the cell must tell. */
#define FADED_FILL 244
#define FADED_FILL_TOLERANCE 5
#define FADED_HEIGHT 0.5
/* With nothing else to show for it, a number must be paler than blur or glare makes a thin one. */
#define PALE_CONTRAST 0.45

/* Error colours are redder than this, and inks such as maroon are not. */
#define BRIGHT_RED 0.56
/* The share of the best contrast that every plain number has, whatever the weight of its strokes. */
#define CLEAR (2 / 3.0)
#define LEAST_CLARITY 1

/* By the height and the mass of a plain number. A pen mark is longer than the first, and passes one of the others. */
#define PEN_LENGTH 1.4
#define PEN_RISE 1.1
#define PEN_MASS 2.4

/* The look of a cell that nobody has touched. */
typedef struct
{
  guint32 fill_rgb;
  int fill;
  int contrast;
  double height;
  double mass;
  gboolean has_dark_ink;
  gboolean is_red;
  gboolean is_reddish;
} Plain;

typedef struct
{
  const HpCellImage *const *cells;
  int rows;
  int cols;
  Plain plain;
  gboolean is_unevenly_lit;
  int n_pen_marks;     /* that are plain to see */
  gboolean has_pencil; /* that leaves little paper in some cell */
} Board;

static int
get_clarity (const HpCellImage *cell)
{
  if (!hp_cell_image_shows_number (cell))
    return 0;
  return cell->redness > BRIGHT_RED || cell->has_red_fill ? LEAST_CLARITY : cell->contrast;
}

static gboolean
is_green (const HpCellImage *cell)
{
  return hp_rgb_get_greenness (cell->fill_rgb, 0) >= COLOURED;
}

/* Paint dims or hides a number, so the clearest numbers are plain even where most cells are painted. The exception is
 * white on black paint, on a board that is mostly dark on light.
 * Returns: (transfer container) */
static GPtrArray *
find_clearest (const HpCellImage *const *cells, int count)
{
  GPtrArray *clearest = g_ptr_array_sized_new (count);
  int dark = 0, best = 0;

  for (int i = 0; i < count; i++)
    dark += cells[i]->has_dark_ink && get_clarity (cells[i]) > LEAST_CLARITY;
  for (int i = 0; i < count; i++)
    if (cells[i]->has_dark_ink || 2 * dark <= count)
      best = MAX (best, get_clarity (cells[i]));
  for (int i = 0; i < count; i++)
    if ((cells[i]->has_dark_ink || 2 * dark <= count) && get_clarity (cells[i]) >= CLEAR * best)
      g_ptr_array_add (clearest, (gpointer) cells[i]);
  return clearest;
}

static Plain
find_plain (const HpCellImage *const *cells, int count)
{
  g_autoptr (GPtrArray) clearest = find_clearest (cells, count);
  int fills[256] = { 0 }, contrasts[256] = { 0 }, heights[256] = { 0 }, masses[256] = { 0 };
  Plain plain = { .is_red = TRUE, .is_reddish = TRUE };

  for (guint i = 0; i < clearest->len; i++)
    {
      const HpCellImage *cell = clearest->pdata[i];

      fills[cell->fill]++;
      contrasts[cell->contrast]++;
      heights[MIN ((int) (cell->height * 255), 255)]++;
      masses[MIN ((int) (cell->mass * 512), 255)]++;
      plain.is_red &= get_clarity (cell) == LEAST_CLARITY;
      plain.is_reddish &= cell->has_red_ink;
    }
  plain.fill = hp_median_of_counts (fills, clearest->len);
  plain.contrast = MAX (hp_median_of_counts (contrasts, clearest->len), 1);
  plain.height = hp_median_of_counts (heights, clearest->len) / 255.0;
  plain.mass = (hp_median_of_counts (masses, clearest->len) + 0.5) / 512;

  for (guint i = 0; i < clearest->len; i++)
    {
      const HpCellImage *cell = clearest->pdata[i];

      if (cell->fill == plain.fill)
        {
          plain.fill_rgb = cell->fill_rgb;
          plain.has_dark_ink = cell->has_dark_ink;
        }
    }
  return plain;
}

static int
get_corner_range (const HpCellImage *cell)
{
  const guint8 *corners = cell->corners;

  return MAX (MAX (corners[0], corners[1]), MAX (corners[2], corners[3]))
         - MIN (MIN (corners[0], corners[1]), MIN (corners[2], corners[3]));
}

/* A pointer spoils the corners of one cell, and a shadow those of more. */
static gboolean
is_unevenly_lit (const HpCellImage *const *cells, int count)
{
  int uneven = 0;

  for (int i = 0; i < count; i++)
    uneven += !cells[i]->is_tagged && !cells[i]->is_circled && get_corner_range (cells[i]) > UNEVEN;
  return uneven > 1;
}

/* Paint stops at the lines and a shadow does not, so the lightest corner at a crossing shows the light there.
 * Returns: its grey, or 255 at a corner of the board, where there is nothing to compare. */
static int
get_light_at_crossing (const Board *board, int row, int col)
{
  int lightest = 0, seen = 0;

  for (int corner = 0; corner < 4; corner++)
    {
      int cell_row = row - corner / 2, cell_col = col - corner % 2;

      if (cell_row < 0 || cell_col < 0 || cell_row >= board->rows || cell_col >= board->cols)
        continue;
      lightest = MAX (lightest, board->cells[cell_row * board->cols + cell_col]->corners[corner]);
      seen++;
    }
  return seen > 1 ? lightest : 255;
}

/* Returns: the depth of a cell below the darkest bare paper round it. */
static double
get_local_depth (const Board *board, int cell)
{
  int paper = board->plain.fill;

  for (int corner = 0; corner < 4; corner++)
    {
      int light = get_light_at_crossing (board, cell / board->cols + corner / 2, cell % board->cols + corner % 2);

      paper = MIN (paper, light);
    }
  return (double) (paper - board->cells[cell]->fill) * board->plain.fill / MAX (paper, 1) / board->plain.contrast;
}

/* A stain or a small shadow fades smoothly towards some corner. Paint is even or in strokes. */
static gboolean
is_stained (const HpCellImage *cell, const Plain *plain)
{
  int darkening = plain->fill - cell->fill, lightest = 0;

  for (int corner = 0; corner < 4; corner++)
    lightest = MAX (lightest, cell->corners[corner]);
  /* A ring would pass for grain. */
  return lightest - cell->fill > STAIN_FADING * darkening
         && (cell->is_circled || cell->grain < STAIN_GRAIN * darkening);
}

static HpShadeKind
classify_ink (const Board *board, const HpCellImage *cell)
{
  const Plain *plain = &board->plain;
  gboolean is_lighter = cell->fill - plain->fill >= FADED_LIGHTER;
  gboolean is_small = cell->height < FADED_SIZE * plain->height;
  gboolean is_pale = cell->contrast < FADED_CONTRAST * plain->contrast;

  if (cell->is_circled || !hp_cell_image_shows_number (cell))
    return HP_SHADE_PLAIN;
  if (plain->is_red)
    return cell->redness > BRIGHT_RED && cell->height < FADED_HEIGHT
                   && ABS (cell->fill - FADED_FILL) <= FADED_FILL_TOLERANCE
               ? HP_SHADE_FADED
               : HP_SHADE_PLAIN;
  /* Glare on paper is lighter and pale too, but leaves a number its size. */
  if (is_lighter && (is_small ? is_pale || cell->has_red_ink : is_pale && !board->is_unevenly_lit))
    return HP_SHADE_FADED;
  if (!cell->has_red_ink && ((is_pale && (is_small || is_lighter)) || cell->contrast < PALE_CONTRAST * plain->contrast))
    return HP_SHADE_PALE;
  return HP_SHADE_PLAIN;
}

static HpShadeKind
classify_grey (const Board *board, int index, double depth, gboolean is_deep)
{
  const HpCellImage *cell = board->cells[index];
  const Plain *plain = &board->plain;
  double local_depth = board->is_unevenly_lit ? get_local_depth (board, index) : depth;

  if (plain->has_dark_ink && cell->fill > plain->fill)
    return depth < TINTED || board->is_unevenly_lit ? HP_SHADE_PLAIN : HP_SHADE_WHITER;
  /* However deep a shadow is, its number is darker still. */
  if (is_deep && !(cell->has_dark_ink && hp_cell_image_shows_number (cell)))
    return HP_SHADE_DARK;
  if (board->is_unevenly_lit && local_depth < STRAY_LIGHT)
    return depth < GREY || local_depth < TINTED ? HP_SHADE_PLAIN : HP_SHADE_SHADOWED;
  if (board->is_unevenly_lit && depth >= LIGHT_GREY && is_stained (cell, plain))
    return HP_SHADE_SHADOWED;
  if (is_deep)
    return HP_SHADE_DARK;
  /* A dark board has little room below its fill. */
  if (depth >= GREY || (depth >= TINTED && 2 * cell->fill < plain->fill))
    return HP_SHADE_GREY;
  if (depth >= LIGHT_GREY)
    return HP_SHADE_LIGHT_GREY;
  return depth >= TINTED ? HP_SHADE_TINT : HP_SHADE_PLAIN;
}

static gboolean
has_copy (const Board *board, int index)
{
  const HpCellImage *cell = board->cells[index];

  for (int i = 0; cell->glyph != NULL && i < board->rows * board->cols; i++)
    if (board->cells[i]->glyph != NULL && i != index
        && hp_shape_get_distance (&board->cells[i]->glyph->shape, &cell->glyph->shape) < HP_SHAPE_COPY)
      return TRUE;
  return FALSE;
}

/* Two digits that touch may have a long stroke too, but it stays within their height, and they are not so heavy. */
static gboolean
has_pen_mark (const Board *board, int index)
{
  const HpCellImage *cell = board->cells[index];
  const Plain *plain = &board->plain;

  if (cell->stroke.length == 0 || cell->is_circled)
    return FALSE;
  if (cell->is_hatched)
    return !board->has_pencil;
  /* Beside plain marks, or where all numbers have one digit, no other long stroke is alone of its kind. */
  if ((board->n_pen_marks > 0 || (MAX (board->rows, board->cols) < 9 && cell->stroke.length > PEN_RISE * plain->height))
      && !has_copy (board, index))
    return TRUE;
  return cell->stroke.length > PEN_LENGTH * plain->height
         && (cell->stroke.rise > PEN_RISE * plain->height || cell->mass > PEN_MASS * plain->mass);
}

static HpShade
classify (const Board *board, int index)
{
  const HpCellImage *cell = board->cells[index];
  const Plain *plain = &board->plain;
  HpShade shade = { .fill_rgb = cell->fill_rgb, .depth = (double) ABS (cell->fill - plain->fill) / plain->contrast };
  /* Black on a yellow board is no colour, and nor is a darker yellow. */
  int chroma = MIN (hp_rgb_get_chroma (cell->fill_rgb, plain->fill_rgb), hp_rgb_get_chroma (cell->fill_rgb, 0));
  /* On a dark board, a fill that leaves the number light may well be a cursor. */
  gboolean is_deep = shade.depth >= DEEP && (plain->has_dark_ink || cell->has_dark_ink || cell->glyph == NULL);
  int least_chroma = is_deep ? VIVID : board->is_unevenly_lit ? STAINED : COLOURED;

  if (cell->has_red_fill)
    shade.kind = HP_SHADE_RED;
  else if (chroma < least_chroma)
    shade.kind = classify_grey (board, index, shade.depth, is_deep);
  else if (is_green (cell))
    shade.kind = HP_SHADE_GREEN;
  else
    shade.kind = is_deep ? HP_SHADE_DEEP_COLOUR : HP_SHADE_TINT;

  if (has_pen_mark (board, index))
    return (HpShade){ HP_SHADE_PEN, plain->fill_rgb, 1 };
  /* Ink that no other cell explains. */
  if (shade.kind == HP_SHADE_PLAIN && !cell->is_circled && cell->stroke.length > PEN_RISE * plain->height
      && !board->is_unevenly_lit && !has_copy (board, index))
    shade.kind = HP_SHADE_SHADOWED;
  /* A slight shade may show more in the number. */
  if (shade.kind == HP_SHADE_PLAIN || (shade.depth < GREY && chroma < least_chroma))
    {
      HpShadeKind by_ink = classify_ink (board, cell);

      if (by_ink != HP_SHADE_PLAIN)
        shade.kind = shade.kind == HP_SHADE_LIGHT_GREY || shade.kind == HP_SHADE_GREY ? HP_SHADE_GREY : by_ink;
    }
  return shade;
}

/* Pencil has no one grey, so only a screen's greys are told apart. */
static guint
join_shade (GArray *shades, const HpShade *shade, gboolean is_unevenly_lit)
{
  gboolean has_hues = shade->kind == HP_SHADE_TINT || shade->kind == HP_SHADE_DEEP_COLOUR
                      || (!is_unevenly_lit && (shade->kind == HP_SHADE_GREY || shade->kind == HP_SHADE_LIGHT_GREY));
  guint index = 0;

  for (; index < shades->len; index++)
    {
      const HpShade *other = &g_array_index (shades, HpShade, index);

      if (other->kind == shade->kind
          && (!has_hues || hp_rgb_get_distance (other->fill_rgb, shade->fill_rgb) <= SAME_COLOUR))
        break;
    }
  if (index == shades->len)
    g_array_append_val (shades, *shade);
  g_array_index (shades, HpShade, index).size++;
  return index;
}

HpShades *
hp_shades_new (const HpCellImage *const *cells, int rows, int cols)
{
  int count = rows * cols;
  Board board = { cells, rows, cols, find_plain (cells, count) };
  HpShade plain = { HP_SHADE_PLAIN, board.plain.fill_rgb };
  HpShades *self = g_new (HpShades, 1);

  for (int i = 0; i < count; i++)
    board.has_pencil |= !cells[i]->is_hatched && cells[i]->has_dark_ink
                        && board.plain.fill - cells[i]->fill > LIGHT_GREY * board.plain.contrast;
  int n_pen_marks = 0;
  for (int i = 0; i < count; i++)
    n_pen_marks += has_pen_mark (&board, i);
  board.n_pen_marks = n_pen_marks;
  /* Only paper is lit. */
  board.is_unevenly_lit = board.plain.has_dark_ink && is_unevenly_lit (cells, count);
  *self = (HpShades){ g_array_new (FALSE, FALSE, sizeof (HpShade)), g_new (guint, (guint) count),
                      board.plain.is_reddish, board.is_unevenly_lit };
  g_array_append_val (self->shades, plain);
  for (int i = 0; i < count; i++)
    {
      HpShade shade = classify (&board, i);

      self->of_cell[i] = join_shade (self->shades, &shade, board.is_unevenly_lit);
    }
  return self;
}

void
hp_shades_free (HpShades *self)
{
  g_array_unref (self->shades);
  g_free (self->of_cell);
  g_free (self);
}
