#include "hp-sketch.h"

static const struct Case
{
  const char *path;
  int rows;
  int cols;
  HpLook look;
} cases[] = {
  { "/looks/newspaper", 9, 9, { "FreeSerif", 41.7, 0.6, 1, 0xf2eedd, 0xf2eedd, 0x222222, 0x222222 } },
  { "/looks/largest-print", 25, 25, { "FreeSans", 30.4, 0.5, 1.5, 0xffffff, 0xffffff, 0, 0 } },
  { "/looks/smallest", 3, 3, { "Lato", 50, 0.6, 2, 0xffffff, 0xffffff, 0, 0 } },
  { "/looks/wide", 4, 17, { "Lato", 33.3, 0.5, 1, 0xffffff, 0xffffff, 0x444444, 0 } },
  { "/looks/tall", 13, 5, { "FreeMono", 44.1, 0.55, 3, 0x808080, 0xffffff, 0, 0, .is_bold = TRUE } },
  { "/looks/tiny-cells", 8, 8, { "FreeSans", 20, 0.7, 1, 0xffffff, 0xffffff, 0x888888, 0 } },
  { "/looks/huge-cells", 5, 5, { "Lato", 231.6, 0.72, 6, 0x242424, 0xededed, 0x2e3436, 0x2e3436 } },
  { "/looks/faint-lines", 7, 7, { "Lato", 40.5, 0.55, 1, 0xffffff, 0xffffff, 0xd8d8d8, 0x333333 } },
  { "/looks/high-contrast", 12, 12, { "FreeSans", 38.2, 0.55, 2, 0, 0, 0xffffff, 0xffff00, .is_bold = TRUE } },
  { "/looks/blue-ink", 6, 6, { "FreeSerif", 47.9, 0.6, 1, 0xffffff, 0xfff6d0, 0x0000ff, 0x0000ff } },
  { "/looks/red-ink", 6, 6, { "Lato", 47.9, 0.5, 1, 0xffffff, 0xffffff, 0xff0000, 0xff0000 } },
  { "/looks/chalkboard", 10, 10, { "Lato", 36.6, 0.6, 2, 0x402010, 0x103820, 0x70a080, 0xe0ffe0 } },
};

static void
test_look (gconstpointer data)
{
  const struct Case *test = data;
  g_autoptr (HpReading) board = hp_sketch_make_board (&test->look, test->rows, test->cols, 1);
  g_autoptr (HpReading) reading = hp_sketch_read (hp_test_get_reader (), &test->look, board);

  hp_assert_reading (reading, board);
}

/* Tesseract takes this 8 for a 6. */
static void
test_too_small_is_doubted (void)
{
  const HpLook look = { "FreeSans", 17, 0.7, 1, 0xffffff, 0xffffff, 0x888888, 0 };
  g_autoptr (HpReading) board = hp_sketch_make_board (&look, 8, 8, 1);
  g_autoptr (HpReading) reading = hp_sketch_read (hp_test_get_reader (), &look, board);

  g_assert_nonnull (reading);
  for (int i = 0; i < hp_reading_count_cells (board); i++)
    g_assert_true (reading->cells[i].value == board->cells[i].value || reading->cells[i].flags & HP_CELL_UNCERTAIN);
}

static void
test_rescaled (void)
{
  static const double scales[] = { 0.7, 1.25, 1.75 };

  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      double scale = scales[i];
      g_autoptr (HpReading) board = hp_sketch_make_board (&hp_look_like_hitori, 10, 10, i);
      g_autoptr (cairo_surface_t) original = hp_sketch_draw (&hp_look_like_hitori, board);
      int side = (int) (scale * cairo_image_surface_get_width (original));
      g_autoptr (cairo_surface_t) picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, side, side);
      g_autoptr (cairo_t) cr = cairo_create (picture);
      g_autoptr (HpReading) reading = NULL;
      HpGrid *grid = &board->grid;

      cairo_scale (cr, scale, scale);
      cairo_set_source_surface (cr, original, 0, 0);
      cairo_paint (cr);
      *grid = (HpGrid){ grid->x * scale, grid->y * scale, grid->width * scale, grid->height * scale, 10, 10 };
      reading = hp_reader_read (hp_test_get_reader (), picture, NULL, NULL, NULL, NULL);
      hp_assert_reading (reading, board);
    }
}

/* The screen is transparent but for the boards, like the shadow round a window. */
static void
test_two_boards (void)
{
  g_autoptr (HpReading) large = hp_sketch_make_board (&hp_look_like_hitori, 9, 9, 1);
  g_autoptr (HpReading) small = hp_sketch_make_board (&hp_look_like_singles, 6, 6, 2);
  g_autoptr (cairo_surface_t) screen = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1600, 900);
  g_autoptr (cairo_t) cr = cairo_create (screen);
  g_autoptr (GPtrArray) readings = NULL;
  g_autoptr (HpReading) likeliest = NULL;
  g_autoptr (HpReading) within = NULL;
  g_autoptr (GError) error = NULL;
  HpReader *reader = hp_test_get_reader ();
  HpReadTimes times = { 0 };

  large->grid.x = 1100;
  large->grid.y = 500;
  small->grid.x = 300;
  hp_sketch_draw_on (cr, &hp_look_like_hitori, large);
  hp_sketch_draw_on (cr, &hp_look_like_singles, small);

  readings = hp_reader_read_all (reader, screen, NULL);
  g_assert_cmpint (readings->len, ==, 2);
  hp_assert_reading (readings->pdata[0], large);
  hp_assert_reading (readings->pdata[1], small);

  within = hp_reader_read (reader, screen, &(cairo_rectangle_int_t){ 280, -50, 250, 300 }, NULL, NULL, NULL);
  hp_assert_reading (within, small);
  likeliest = hp_reader_read (reader, screen, NULL, NULL, &times, NULL);
  hp_assert_reading (likeliest, large);
  g_assert_true (times.grid > 0 && times.digits > 0);

  g_assert_null (hp_reader_read (reader, screen, &(cairo_rectangle_int_t){ 2000, 0, 100, 100 }, NULL, NULL, &error));
  g_assert_error (error, HP_VISION_ERROR, HP_VISION_ERROR_NO_BOARD);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_look);
  g_test_add_func ("/looks/too-small-is-doubted", test_too_small_is_doubted);
  g_test_add_func ("/looks/rescaled", test_rescaled);
  g_test_add_func ("/looks/two-boards", test_two_boards);
  return g_test_run ();
}
