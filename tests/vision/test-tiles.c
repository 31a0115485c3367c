/* Boards as web pages draw them: pale tiles, with the page showing between. */

#include "hp-sketch.h"

#include <math.h>

#define SIDE 6
#define PITCH 64

static const struct Tiles
{
  const char *path;
  guint32 page, tile;
  double gap;
  int blur, drop; /* of the shadow, in pixels; a blur of 1 is an outline */
} styles[] = {
  { "/tiles/outlined", 0xffffff, 0xf4f4f4, 6, 1, 0 },
  { "/tiles/shadowed", 0xf8f8f8, 0xffffff, 8, 5, 2 },
};

static void
draw_tile (cairo_t *cr, const struct Tiles *style, const HpLook *look, const HpReadCell *cell)
{
  double inset = style->gap / 2, side = PITCH - style->gap;
  gboolean is_painted = (cell->flags & HP_CELL_PAINTED) != 0;

  cairo_set_source_rgba (cr, 0, 0, 0, 0.2 / style->blur);
  for (int spread = 0; spread < style->blur; spread++)
    {
      int out = spread + 1 - style->drop;

      cairo_rectangle (cr, inset - out, inset - out + style->drop, side + 2 * out, side + 2 * out);
      cairo_fill (cr);
    }
  hp_sketch_set_colour (cr, is_painted ? 0x202838 : style->tile);
  cairo_rectangle (cr, inset, inset, side, side);
  cairo_fill (cr);
  hp_sketch_set_colour (cr, is_painted ? 0x94a3b8 : 0x202020);
  hp_sketch_draw_number (cr, look, cell->value, 0.4, TRUE);
}

static void
test_tiles (gconstpointer data)
{
  const struct Tiles *style = data;
  const HpLook look = { "Lato", PITCH };
  g_autoptr (HpReading) board = hp_sketch_make_board (&look, SIDE, SIDE, 3);
  int size = (int) (2 * board->grid.x) + SIDE * PITCH;
  g_autoptr (cairo_surface_t) picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, size, size);
  g_autoptr (cairo_t) cr = cairo_create (picture);

  board->cells[0].flags = HP_CELL_PAINTED;
  hp_sketch_set_colour (cr, style->page);
  cairo_paint (cr);
  for (int row = 0; row < SIDE; row++)
    for (int col = 0; col < SIDE; col++)
      {
        cairo_save (cr);
        cairo_translate (cr, board->grid.x + col * PITCH, board->grid.y + row * PITCH);
        draw_tile (cr, style, &look, &board->cells[row * SIDE + col]);
        cairo_restore (cr);
      }
  cairo_surface_flush (picture);

  g_autoptr (HpReading) whole = hp_reader_read (hp_test_get_reader (), picture, NULL, NULL, NULL, NULL);
  g_autoptr (HpReading) expected = hp_reading_copy (board);

  /* A shadow that drops makes the grid seem a little out of place. */
  g_assert_nonnull (whole);
  g_assert_cmpfloat_with_epsilon (whole->grid.y, board->grid.y, 1 + style->drop);
  expected->grid.y = whole->grid.y;
  hp_assert_reading (whole, expected);

  g_autoptr (GPtrArray) in_file = hp_reader_read_picture (hp_test_get_reader (), picture, NULL, NULL, NULL);

  g_assert_nonnull (in_file);
  expected->grid = ((HpReading *) in_file->pdata[0])->grid;
  hp_assert_reading (in_file->pdata[0], expected);

  /* Scrolled so that a part of the last row and column shows, or of the first row. */
  for (int shown = PITCH / 4; shown < 3 * PITCH / 4; shown += 5)
    {
      int end = (int) board->grid.x + (SIDE - 1) * PITCH + shown, top = (int) board->grid.y + PITCH - shown;
      const cairo_rectangle_int_t views[] = { { 0, 0, end, end }, { 0, top, size, size - top } };

      for (gsize i = 0; i < G_N_ELEMENTS (views); i++)
        g_assert_null (hp_reader_read (hp_test_get_reader (), picture, &views[i], NULL, NULL, NULL));
    }
}

/* The first row has lost its lines, as faint ones are lost, and the rest makes an oblong with a frame all round. */
static void
test_numbers_beyond (void)
{
  const HpLook look = { "Lato", 44, 0.5, 1, 0xffffff, 0xffffff, 0x888888, 0x202020 };
  g_autoptr (HpReading) board = hp_sketch_make_board (&look, 5, 6, 2);
  static const int rows[2][6] = { { 1, 2, 3, 4, 5, 6 }, { 4, 1, 4, 6, 2, 3 } };

  board->grid.x = board->grid.y = 2 * look.pitch;
  for (int is_of_board = FALSE; is_of_board <= TRUE; is_of_board++)
    {
      g_autoptr (cairo_surface_t) picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 440, 440);
      g_autoptr (cairo_t) cr = cairo_create (picture);

      hp_sketch_set_colour (cr, look.surround);
      cairo_paint (cr);
      hp_sketch_draw_on (cr, &look, board);
      hp_sketch_set_colour (cr, look.ink);
      cairo_translate (cr, board->grid.x, board->grid.y - look.pitch);
      for (int col = 0; col < 6; col++, cairo_translate (cr, look.pitch, 0))
        hp_sketch_draw_number (cr, &look, rows[is_of_board][col], look.font_size, FALSE);
      cairo_surface_flush (picture);

      g_autoptr (HpReading) live = hp_reader_read (hp_test_get_reader (), picture, NULL, NULL, NULL, NULL);
      g_autoptr (GPtrArray) in_file = hp_reader_read_picture (hp_test_get_reader (), picture, NULL, NULL, NULL);

      g_assert_cmpint (live == NULL, ==, is_of_board);
      g_assert_cmpint (in_file == NULL, ==, is_of_board);
    }
}

/* Gaps of one pixel on a dark ground, at 85%. The cells' edges are rounded to whole pixels, which closes some. */
static void
test_zoomed_out (void)
{
  const HpLook look = { "Lato", 0.85 * 41 };
  g_autoptr (HpReading) board = hp_sketch_make_board (&look, 9, 9, 4);
  g_autoptr (cairo_surface_t) picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 400, 400);
  g_autoptr (cairo_t) cr = cairo_create (picture);
  const HpGrid *grid = &board->grid;

  board->cells[2].flags = HP_CELL_PAINTED;
  hp_sketch_set_colour (cr, 0xffffff);
  cairo_paint (cr);
  hp_sketch_set_colour (cr, 0x444444);
  cairo_rectangle (cr, round (grid->x) - 1, round (grid->y) - 1, round (grid->width) + 2, round (grid->height) + 2);
  cairo_fill (cr);
  for (int cell = 0; cell < hp_reading_count_cells (board); cell++)
    {
      int row = cell / grid->cols, col = cell % grid->cols;
      double x = grid->x + col * look.pitch, y = grid->y + row * look.pitch, side = 0.85 * 40;

      hp_sketch_set_colour (cr, board->cells[cell].flags != 0 ? 0x202020 : 0xffffff);
      cairo_rectangle (cr, round (x), round (y), round (x + side) - round (x), round (y + side) - round (y));
      cairo_fill (cr);
      cairo_translate (cr, x, y);
      hp_sketch_set_colour (cr, board->cells[cell].flags != 0 ? 0xa0a0a0 : 0);
      hp_sketch_draw_number (cr, &look, board->cells[cell].value, 0.55, FALSE);
      cairo_identity_matrix (cr);
    }
  cairo_surface_flush (picture);

  g_autoptr (HpReading) whole = hp_reader_read (hp_test_get_reader (), picture, NULL, NULL, NULL, NULL);

  hp_assert_reading (whole, board);
  for (int cells = 4; cells < 9; cells++)
    {
      int end = (int) (grid->x + cells * look.pitch) + 4;

      g_assert_null (hp_reader_read (hp_test_get_reader (), picture, &(cairo_rectangle_int_t){ 0, 0, end, end }, NULL,
                                     NULL, NULL));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (styles); i++)
    g_test_add_data_func (styles[i].path, &styles[i], test_tiles);
  g_test_add_func ("/tiles/numbers-beyond", test_numbers_beyond);
  g_test_add_func ("/tiles/zoomed-out", test_zoomed_out);
  return g_test_run ();
}
