#include "hp-page.h"

/* In cells: the page round the board. */
#define MARGIN 2

typedef enum
{
  RULING_PLAIN,
  RULING_HEAVY_FRAME,
  RULING_NO_FRAME,
  RULING_TILES,
  RULING_LABELS,
  RULING_RULED_LABELS,
  N_RULINGS,
} Ruling;

static const char *const ruling_names[] = { "plain", "heavy frame", "no frame", "tiles", "labels", "ruled labels" };
static const char *const fonts[] = { "DejaVu Sans", "DejaVu Serif", "DejaVu Sans Mono", "FreeSans",
                                     "FreeSerif",   "Lato",         "Cantarell",        "Noto Serif" };

/* Shades run from 0 for black to 1 for white. */
typedef struct
{
  Ruling ruling;
  double width; /* of a cell */
  double height;
  double line_width;
  double paper;
  double line;
  double ink;
} Style;

static void
set_shade (cairo_t *cr, double shade)
{
  cairo_set_source_rgb (cr, shade, shade, shade);
}

static void
draw_text (cairo_t *cr, const Style *style, int row, int col, const char *text)
{
  cairo_text_extents_t extents, digit;

  cairo_text_extents (cr, text, &extents);
  cairo_text_extents (cr, "8", &digit);
  cairo_move_to (cr, (col + 0.5) * style->width - extents.x_advance / 2,
                 (row + 0.5) * style->height + digit.height / 2);
  cairo_show_text (cr, text);
  cairo_new_path (cr);
}

static void
trace_cell (cairo_t *cr, const Style *style, int row, int col)
{
  double gap = 0.05 * style->height, radius = 0.12 * style->height;

  if (style->ruling != RULING_TILES)
    cairo_rectangle (cr, col * style->width, row * style->height, style->width, style->height);
  for (int corner = 0; corner < 4 && style->ruling == RULING_TILES; corner++)
    {
      int right = corner == 0 || corner == 3, lower = corner < 2;

      cairo_arc (cr, (col + right) * style->width + (1 - 2 * right) * (gap + radius),
                 (row + lower) * style->height + (1 - 2 * lower) * (gap + radius), radius, corner * G_PI / 2,
                 (corner + 1) * G_PI / 2);
    }
  cairo_close_path (cr);
}

static void
draw_cells (cairo_t *cr, const Style *style, const HpReading *board)
{
  for (int i = 0; i < hp_reading_count_cells (board); i++)
    {
      gboolean is_painted = (board->cells[i].flags & HP_CELL_PAINTED) != 0;
      int row = i / board->grid.cols, col = i % board->grid.cols;
      g_autofree char *text = g_strdup_printf ("%d", board->cells[i].value);

      set_shade (cr, is_painted ? style->ink : style->paper);
      trace_cell (cr, style, row, col);
      cairo_fill (cr);
      set_shade (cr, style->ink);
      if (!is_painted)
        draw_text (cr, style, row, col, text);
    }
}

static void
draw_labels (cairo_t *cr, const Style *style, const HpGrid *grid, gboolean has_letters)
{
  set_shade (cr, style->ink);
  for (int i = 0; i < MAX (grid->rows, grid->cols); i++)
    {
      g_autofree char *number = g_strdup_printf ("%d", i + 1);
      const char letter[] = { (char) ('A' + i), '\0' };

      if (i < grid->rows)
        draw_text (cr, style, i, -1, number);
      if (i < grid->cols)
        draw_text (cr, style, -1, i, has_letters ? letter : number);
    }
}

static void
draw_lines (cairo_t *cr, const Style *style, const HpGrid *grid)
{
  int first = style->ruling == RULING_RULED_LABELS ? -1 : 0, skipped = style->ruling == RULING_NO_FRAME;

  set_shade (cr, style->line);
  cairo_set_line_width (cr, style->line_width);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  for (int row = first + skipped; row <= grid->rows - skipped; row++)
    {
      cairo_move_to (cr, first * style->width, row * style->height);
      cairo_line_to (cr, grid->width, row * style->height);
    }
  for (int col = first + skipped; col <= grid->cols - skipped; col++)
    {
      cairo_move_to (cr, col * style->width, first * style->height);
      cairo_line_to (cr, col * style->width, grid->height);
    }
  cairo_stroke (cr);

  if (style->ruling == RULING_HEAVY_FRAME)
    {
      set_shade (cr, style->ink);
      cairo_set_line_width (cr, 2.2 * style->line_width);
      cairo_rectangle (cr, 0, 0, grid->width, grid->height);
      cairo_stroke (cr);
    }
}

static void
draw_board (cairo_t *cr, const Style *style, const HpReading *board, GRand *rand)
{
  const HpGrid *grid = &board->grid;

  set_shade (cr, style->paper);
  cairo_paint (cr);
  cairo_translate (cr, grid->x, grid->y);
  if (style->ruling == RULING_TILES)
    {
      set_shade (cr, (style->paper + style->line) / 2);
      cairo_rectangle (cr, -0.1 * style->height, -0.1 * style->height, grid->width + 0.2 * style->height,
                       grid->height + 0.2 * style->height);
      cairo_fill (cr);
    }
  draw_cells (cr, style, board);
  if (style->ruling != RULING_TILES)
    draw_lines (cr, style, grid);
  if (style->ruling == RULING_LABELS || style->ruling == RULING_RULED_LABELS)
    draw_labels (cr, style, grid, g_rand_boolean (rand));

  set_shade (cr, style->ink);
  cairo_move_to (cr, 0, grid->height + g_rand_double_range (rand, 0.8, 1.6) * style->height);
  cairo_show_text (cr, "Hitori No. 128: shade the repeats");
}

/* Paint is laid as a solver lays it: no two cells touch. */
static void
fill_board (HpReading *board, GRand *rand, double paint_share)
{
  int cols = board->grid.cols, side = MAX (board->grid.rows, cols), count = hp_reading_count_cells (board);

  for (int i = 0; i < count; i++)
    {
      gboolean is_apart = !(i % cols > 0 && board->cells[i - 1].flags) && !(i >= cols && board->cells[i - cols].flags);

      board->cells[i].value = g_rand_int_range (rand, 1, side + 1);
      if (is_apart && g_rand_double (rand) < paint_share)
        board->cells[i] = (HpReadCell){ .value = HP_BLANK, .flags = HP_CELL_PAINTED };
    }
}

HpPage *
hp_page_new (GRand *rand)
{
  HpPage *self = g_new0 (HpPage, 1);
  const char *font = fonts[g_rand_int_range (rand, 0, G_N_ELEMENTS (fonts))];
  int rows = g_rand_int_range (rand, 4, 13),
      cols = rows + (g_rand_double (rand) < 0.1 ? g_rand_int_range (rand, 1, 4) : 0);
  Style style = { .ruling = g_rand_int_range (rand, 0, N_RULINGS) };

  style.height = g_rand_double_range (rand, 28, 28 + 260.0 / rows);
  style.width = style.height * (g_rand_double (rand) < 0.15 ? g_rand_double_range (rand, 1.1, 1.45) : 1);
  style.line_width = MAX (g_rand_double_range (rand, 0.015, 0.05) * style.height, 1);
  gboolean is_print = g_rand_double (rand) < 0.85;
  style.paper = is_print ? g_rand_double_range (rand, 0.85, 1) : g_rand_double_range (rand, 0.05, 0.25);
  style.ink = is_print ? g_rand_double_range (rand, 0, 0.25) : g_rand_double_range (rand, 0.8, 1);
  style.line = style.ink + g_rand_double_range (rand, 0, 0.5) * (style.paper - style.ink);
  self->board = hp_reading_new (
      &(HpGrid){ MARGIN * style.width, MARGIN * style.height, cols * style.width, rows * style.height, rows, cols });
  fill_board (self->board, rand, g_rand_double (rand) < 0.3 ? 0.25 : 0);

  self->surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) ((cols + 2 * MARGIN) * style.width),
                                              (int) ((rows + 2 * MARGIN) * style.height));
  g_autoptr (cairo_t) cr = cairo_create (self->surface);

  hp_sketch_require_font (font);
  cairo_select_font_face (cr, font, CAIRO_FONT_SLANT_NORMAL,
                          g_rand_boolean (rand) ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size (cr, g_rand_double_range (rand, 0.48, cols > 9 ? 0.56 : 0.72) * style.height);
  draw_board (cr, &style, self->board, rand);
  self->description = g_strdup_printf ("%dx%d, %s, %s, cells of %.0fx%.0f", rows, cols, ruling_names[style.ruling],
                                       font, style.width, style.height);
  return self;
}

void
hp_page_free (HpPage *self)
{
  cairo_surface_destroy (self->surface);
  hp_reading_unref (self->board);
  g_free (self->description);
  g_free (self);
}

void
hp_page_cover (HpPage *self, GRand *rand)
{
  const HpGrid *grid = &self->board->grid;
  g_autoptr (cairo_t) cr = cairo_create (self->surface);
  int kind = g_rand_int_range (rand, 0, 4);
  /* Off the lines, since a cover that ends on one can leave no trace. */
  double left = grid->cols - g_rand_int_range (rand, 1, grid->cols / 2 + 1) + g_rand_double_range (rand, -0.8, -0.15);
  double top = grid->rows - g_rand_int_range (rand, 1, grid->rows / 2 + 1) + g_rand_double_range (rand, -0.8, -0.15);

  cairo_translate (cr, grid->x + grid->width / 2, grid->y + grid->height / 2);
  cairo_rotate (cr, g_rand_boolean (rand) * G_PI);
  cairo_scale (cr, grid->width / grid->cols, grid->height / grid->rows);
  cairo_translate (cr, -grid->cols / 2.0, -grid->rows / 2.0);
  /* A bar, a side, a corner, or a bar and a side. */
  if (kind == 0 || kind == 3)
    cairo_rectangle (cr, -MARGIN, top, 2 * grid->cols, grid->rows);
  if (kind != 0)
    cairo_rectangle (cr, left, kind == 2 ? top : -MARGIN, grid->cols, 2 * grid->rows);
  set_shade (cr, g_rand_double (rand));
  cairo_fill (cr);
}
