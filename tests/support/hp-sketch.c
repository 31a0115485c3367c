#include "hp-sketch.h"

#include <fontconfig/fontconfig.h>

#define MARGIN 17.3

const HpLook hp_look_like_hitori = { "Lato", 35.8, 0.72, 2, 0x353535, 0xededed, 0x2e3436, 0x2e3436, HP_PAINT_FADES };
const HpLook hp_look_like_singles = { "FreeSans", 32, 0.6, 2, 0xe6e6e6, 0xe6e6e6, 0xbbbbbb, 0, HP_PAINT_HIDES, TRUE };

HpReading *
hp_sketch_make_board (const HpLook *look, int rows, int cols, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  HpReading *board = hp_reading_new (&(HpGrid){ MARGIN, MARGIN, cols * look->pitch, rows * look->pitch, rows, cols });
  int side = MAX (rows, cols), count = rows * cols;

  for (int i = 0; i < count; i++)
    board->cells[i].value = i < side ? 1 + (i + seed) % side : (guint) g_rand_int_range (rand, 1, side + 1);
  board->cells[count - 1].value = board->cells[count - 2].value;
  return board;
}

void
hp_sketch_scatter (HpReading *board, HpCellFlags flags, double share, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

  for (int i = 0; i < hp_reading_count_cells (board); i++)
    if (g_rand_double (rand) < share && board->cells[i].flags == 0)
      board->cells[i].flags = flags;
}

void
hp_sketch_require_font (const char *family)
{
  static const char *found;

  if (found == g_intern_string (family))
    return;

  FcPattern *pattern = FcPatternBuild (NULL, FC_FAMILY, FcTypeString, family, NULL);
  FcFontSet *fonts = FcFontList (NULL, pattern, NULL);

  found = g_intern_string (family);
  if (fonts->nfont == 0)
    g_error ("The font %s is not installed", family);
  FcFontSetDestroy (fonts);
  FcPatternDestroy (pattern);
}

void
hp_sketch_set_colour (cairo_t *cr, guint32 rgb)
{
  cairo_set_source_rgb (cr, (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0);
}

void
hp_sketch_draw_number (cairo_t *cr, const HpLook *look, int value, double size, gboolean is_bold)
{
  g_autofree char *digits = g_strdup_printf ("%d", value);
  g_autoptr (GString) text = g_string_new ("");
  cairo_text_extents_t extents, digit;

  hp_sketch_require_font (look->font);
  if (value > HP_MAX_NUMBER)
    g_string_append_unichar (text, value - HP_MAX_NUMBER);
  for (const char *c = digits; value != HP_BLANK && value <= HP_MAX_NUMBER && *c != '\0'; c++)
    g_string_append_unichar (text, look->zero == 0 ? (gunichar) *c : look->zero + *c - '0');

  cairo_select_font_face (cr, look->font, CAIRO_FONT_SLANT_NORMAL,
                          is_bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size (cr, size * look->pitch);
  cairo_text_extents (cr, text->str, &extents);
  cairo_text_extents (cr, "8", &digit);
  cairo_move_to (cr, (look->pitch - extents.x_advance) / 2, (look->pitch + digit.height) / 2);
  cairo_show_text (cr, text->str);
  cairo_new_path (cr);
}

static void
draw_cell (cairo_t *cr, const HpLook *look, const HpReadCell *cell)
{
  gboolean is_red = (cell->flags & HP_CELL_IN_ERROR) != 0, is_painted = cell->flags & HP_CELL_PAINTED;
  gboolean is_faded = is_painted && look->paint == HP_PAINT_FADES;
  double size = look->font_size * (is_faded || (look->paint != HP_PAINT_FADES && cell->value > 9) ? 0.68 : 1);

  hp_sketch_set_colour (cr, is_faded ? 0xf4f4f4 : !is_painted ? look->fill : is_red ? 0xff0000 : 0);
  cairo_rectangle (cr, 0, 0, look->pitch, look->pitch);
  cairo_fill (cr);
  if ((cell->flags & (HP_CELL_KEPT | HP_CELL_CIRCLED)) == HP_CELL_KEPT)
    {
      hp_sketch_set_colour (cr, 0x729fcf);
      cairo_move_to (cr, 0, 0);
      cairo_arc (cr, 0, 0, look->pitch / 4, 0, G_PI / 2);
      cairo_fill (cr);
    }

  if (is_painted && !is_faded)
    hp_sketch_set_colour (cr, 0x666666);
  else
    hp_sketch_set_colour (cr, is_red ? 0xef2929 : is_faded ? 0xa7aba7 : look->ink);
  if (!is_painted || look->paint != HP_PAINT_HIDES)
    hp_sketch_draw_number (cr, look, cell->value, size, look->is_bold || (is_faded && is_red));
  if (cell->flags & HP_CELL_CIRCLED)
    {
      cairo_set_line_width (cr, 1.5);
      cairo_arc (cr, look->pitch / 2, look->pitch / 2, look->pitch / 2 - 2, 0, 2 * G_PI);
      cairo_stroke (cr);
    }
}

static void
draw_border (cairo_t *cr, const HpLook *look, const HpReadCell *cell)
{
  hp_sketch_set_colour (cr, cell->flags & HP_CELL_PAINTED && look->paint == HP_PAINT_FADES ? 0xbabcb8 : look->line);
  cairo_set_line_width (cr, look->line_width);
  cairo_rectangle (cr, 0, 0, look->pitch, look->pitch);
  cairo_stroke (cr);
}

void
hp_sketch_draw_on (cairo_t *cr, const HpLook *look, const HpReading *board)
{
  const HpGrid *grid = &board->grid;

  for (int layer = 0; layer < 2; layer++)
    for (int i = 0; i < hp_reading_count_cells (board); i++)
      {
        int row = i / grid->cols, col = i % grid->cols;

        cairo_save (cr);
        cairo_translate (cr, grid->x + col * look->pitch, grid->y + row * look->pitch);
        (layer == 0 ? draw_cell : draw_border) (cr, look, &board->cells[i]);
        cairo_restore (cr);
      }
}

cairo_surface_t *
hp_sketch_draw (const HpLook *look, const HpReading *board)
{
  cairo_surface_t *picture =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, board->grid.width + 2 * MARGIN, board->grid.height + 2 * MARGIN);
  g_autoptr (cairo_t) cr = cairo_create (picture);

  hp_sketch_set_colour (cr, look->surround);
  cairo_paint (cr);
  hp_sketch_draw_on (cr, look, board);
  return picture;
}

HpReading *
hp_sketch_read (HpReader *reader, const HpLook *look, const HpReading *board)
{
  g_autoptr (cairo_surface_t) picture = hp_sketch_draw (look, board);

  return hp_reader_read (reader, picture, NULL, NULL, NULL, NULL);
}

/* A ring keeps a cell, and paint overrides a tag. */
static guint
get_flags_to_read (const HpReadCell *cell)
{
  if (cell->flags & HP_CELL_PAINTED)
    return cell->flags & ~HP_CELL_KEPT;
  return cell->flags | (cell->flags & HP_CELL_CIRCLED ? HP_CELL_KEPT : 0);
}

void
hp_assert_reading (const HpReading *reading, const HpReading *board)
{
  g_assert_nonnull (reading);
  g_assert_cmpint (reading->grid.rows, ==, board->grid.rows);
  g_assert_cmpint (reading->grid.cols, ==, board->grid.cols);
  g_assert_cmpfloat_with_epsilon (reading->grid.x, board->grid.x, 1);
  g_assert_cmpfloat_with_epsilon (reading->grid.y, board->grid.y, 1);
  g_assert_cmpfloat_with_epsilon (reading->grid.width, board->grid.width, 1.5);
  g_assert_cmpfloat_with_epsilon (reading->grid.height, board->grid.height, 1.5);

  for (int i = 0; i < hp_reading_count_cells (board); i++)
    {
      const HpReadCell *cell = &board->cells[i];

      g_assert_cmphex (reading->cells[i].flags, ==, get_flags_to_read (cell));
      g_assert_cmpint (reading->cells[i].value, ==, cell->flags & HP_CELL_HIDDEN ? HP_BLANK : cell->value);
      g_assert_cmpfloat (reading->cells[i].confidence, >=, 0.5);
    }
}

HpReader *
hp_test_get_reader (void)
{
  static HpReader *reader;

  if (reader == NULL)
    reader = hp_reader_new ();
  return reader;
}
