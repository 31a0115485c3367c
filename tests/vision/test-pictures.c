/* What the entries for files promise beyond a right reading. */

#include "hp-sketch.h"

static cairo_surface_t *
make_paper (int width, int height)
{
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  g_autoptr (cairo_t) cr = cairo_create (picture);

  cairo_set_source_rgb (cr, 0.9, 0.9, 0.9);
  cairo_paint (cr);
  return picture;
}

/* Returns: (transfer full): a 5×5 board, which is drawn turned by @angle about its own corner at @x, @y. */
static HpReading *
draw_board (cairo_surface_t *picture, const HpLook *look, int seed, double x, double y, double angle)
{
  HpReading *board = hp_sketch_make_board (look, 5, 5, seed);
  g_autoptr (cairo_t) cr = cairo_create (picture);

  cairo_translate (cr, x, y);
  cairo_rotate (cr, angle);
  cairo_translate (cr, -board->grid.x, -board->grid.y);
  hp_sketch_draw_on (cr, look, board);
  return board;
}

static void
assert_values (const HpReading *reading, const HpReading *board)
{
  g_assert_nonnull (reading);
  g_assert_cmpint (reading->grid.rows, ==, board->grid.rows);
  g_assert_cmpint (reading->grid.cols, ==, board->grid.cols);
  for (int i = 0; i < hp_reading_count_cells (board); i++)
    g_assert_cmpint (reading->cells[i].value, ==, board->cells[i].value);
}

static void
test_reading_order (void)
{
  /* The second lies higher than the first, and two are tilted. */
  static const double places[][3] = { { 40, 50, 0 }, { 300, 25, 0.1 }, { 30, 290, -0.05 }, { 280, 280, 0 } };
  g_autoptr (cairo_surface_t) picture = make_paper (520, 500);
  g_autoptr (GPtrArray) boards = g_ptr_array_new_with_free_func ((GDestroyNotify) hp_reading_unref);
  g_autoptr (GPtrArray) readings = NULL;
  g_autoptr (GPtrArray) live = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    g_ptr_array_add (boards, draw_board (picture, &hp_look_like_singles, i, places[i][0], places[i][1], places[i][2]));
  readings = hp_reader_read_picture (hp_test_get_reader (), picture, NULL, NULL, NULL);
  g_assert_cmpuint (readings->len, ==, boards->len);
  for (guint i = 0; i < boards->len; i++)
    {
      assert_values (readings->pdata[i], boards->pdata[i]);
      g_assert_cmpint (hp_reading_is_upright (readings->pdata[i]), ==, places[i][2] == 0);
    }

  live = hp_reader_read_all (hp_test_get_reader (), picture, NULL);
  g_assert_cmpuint (live->len, ==, 2);
}

static void
test_slight_tilt (void)
{
  for (int tenths = 2; tenths <= 20; tenths += 3)
    {
      g_autoptr (cairo_surface_t) picture = make_paper (260, 260);
      g_autoptr (HpReading) board = draw_board (picture, &hp_look_like_hitori, 1, 40, 40, tenths * G_PI / 1800);
      g_autoptr (GPtrArray) readings = hp_reader_read_picture (hp_test_get_reader (), picture, NULL, NULL, NULL);
      g_autoptr (HpReading) live = hp_reader_read (hp_test_get_reader (), picture, NULL, NULL, NULL, NULL);

      assert_values (readings->pdata[0], board);
      if (live != NULL)
        assert_values (live, board);
    }
}

static void
test_cut_off (void)
{
  /* On a line, just past it, and through the numbers. */
  static const double depths[] = { 4.03, 4.12, 4.5 };

  for (gsize i = 0; i < G_N_ELEMENTS (depths); i++)
    {
      g_autoptr (cairo_surface_t) picture = make_paper (260, (int) (40 + depths[i] * hp_look_like_hitori.pitch));
      g_autoptr (GError) error = NULL;

      hp_reading_unref (draw_board (picture, &hp_look_like_hitori, 1, 40, 40, 0));
      g_assert_null (hp_reader_read_picture (hp_test_get_reader (), picture, NULL, NULL, &error));
      g_assert_error (error, HP_VISION_ERROR, HP_VISION_ERROR_PART);
      g_assert_null (hp_reader_read (hp_test_get_reader (), picture, NULL, NULL, NULL, NULL));
    }
}

static gboolean
tells_of_part (const HpReading *part)
{
  g_autoptr (cairo_surface_t) picture = make_paper (300, 500);
  g_autoptr (HpReading) board = draw_board (picture, &hp_look_like_singles, 1, 40, 40, 0);
  g_autoptr (cairo_t) cr = cairo_create (picture);
  g_autoptr (GPtrArray) readings = NULL;
  g_autoptr (GError) left_out = NULL;

  cairo_translate (cr, 40 - part->grid.x, 500 - 4.5 * hp_look_like_singles.pitch - part->grid.y);
  hp_sketch_draw_on (cr, &hp_look_like_singles, part);
  readings = hp_reader_read_picture (hp_test_get_reader (), picture, &left_out, NULL, NULL);
  g_assert_cmpuint (readings->len, ==, 1);
  assert_values (readings->pdata[0], board);
  return g_error_matches (left_out, HP_VISION_ERROR, HP_VISION_ERROR_PART);
}

static void
test_part_beside_board (void)
{
  g_autoptr (HpReading) part = hp_sketch_make_board (&hp_look_like_singles, 6, 6, 2);

  g_assert_true (tells_of_part (part));

  /* A finished Sudoku with one slip. */
  for (int i = 0; i < 36; i++)
    part->cells[i].value = (i + i / 6) % 6 + 1;
  part->cells[0].value = 6;
  g_assert_false (tells_of_part (part));
}

static void
test_nothing (void)
{
  static const int sizes[][2] = { { 1, 1 }, { 31, 4000 }, { 32, 32 }, { 4000, 33 }, { 300, 300 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (cairo_surface_t) picture = make_paper (sizes[i][0], sizes[i][1]);
      g_autoptr (GError) error = NULL;

      g_assert_null (hp_reader_read_picture (hp_test_get_reader (), picture, NULL, NULL, &error));
      g_assert_error (error, HP_VISION_ERROR, HP_VISION_ERROR_NO_BOARD);
      g_assert_null (hp_reader_read_corners (
          hp_test_get_reader (), picture, (HpPoint[]){ { -9, -9 }, { 70, -9 }, { 70, 70 }, { -9, 70 } }, NULL, NULL));
    }
}

static void
test_cancelled (void)
{
  g_autoptr (cairo_surface_t) picture = make_paper (100, 100);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (hp_reader_read_picture (hp_test_get_reader (), picture, NULL, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_corners (gconstpointer has_lines)
{
  const HpPoint corners[] = { { 62, 38 }, { 217, 57 }, { 205, 217 }, { 42, 197 } };
  const HpPoint crossed[] = { corners[0], corners[2], corners[1], corners[3] };
  const HpPoint inner[] = { { 60, 40 }, { 187, 53 }, { 175, 180 }, { 47, 167 } };
  g_autoptr (cairo_surface_t) picture = make_paper (260, 260);
  HpLook look = hp_look_like_singles;

  look.line = has_lines ? look.line : look.fill;

  g_autoptr (HpReading) board = draw_board (picture, &look, 1, 60, 40, 0.1);
  g_autoptr (HpReading) reading = hp_reader_read_corners (hp_test_get_reader (), picture, corners, NULL, NULL);

  assert_values (reading, board);
  g_assert_cmpfloat (hp_point_get_distance (hp_reading_locate (reading, 0, 0), (HpPoint){ 60, 40 }), <, 4);
  g_assert_null (hp_reader_read_corners (hp_test_get_reader (), picture, crossed, NULL, NULL));
  if (has_lines)
    g_assert_null (hp_reader_read_corners (hp_test_get_reader (), picture, inner, NULL, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pictures/reading-order", test_reading_order);
  g_test_add_func ("/pictures/slight-tilt", test_slight_tilt);
  g_test_add_func ("/pictures/cut-off", test_cut_off);
  g_test_add_func ("/pictures/part-beside-board", test_part_beside_board);
  g_test_add_func ("/pictures/nothing", test_nothing);
  g_test_add_func ("/pictures/cancelled", test_cancelled);
  g_test_add_data_func ("/pictures/corners/ruled", GINT_TO_POINTER (TRUE), test_corners);
  g_test_add_data_func ("/pictures/corners/unruled", GINT_TO_POINTER (FALSE), test_corners);
  return g_test_run ();
}
