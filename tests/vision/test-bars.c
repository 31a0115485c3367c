/* A toolbar, a banner or a closing dialog ends near a line of a board, and leaves what looks whole. */

#include "hp-sketch.h"

#define PITCH 48
#define SIDE 7
#define START (2 * PITCH)
#define SIZE (2 * START + SIDE * PITCH)
#define PAGE 0xf4f4f4

static const HpLook look = { "Lato", PITCH, 0.5, 1, PAGE, 0xffffff, 0x999999, 0x202020 };

/* Returns: (transfer full): a page with a board, and a bar over its top or its left that is @depth pixels deep. */
static cairo_surface_t *
draw_page (int rows, int cols, gboolean is_top, int depth, guint32 colour)
{
  g_autoptr (HpReading) board = hp_sketch_make_board (&look, rows, cols, 5);
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIZE, SIZE);
  g_autoptr (cairo_t) cr = cairo_create (picture);

  board->grid.x = board->grid.y = START + 0.5;
  hp_sketch_set_colour (cr, PAGE);
  cairo_paint (cr);
  hp_sketch_draw_on (cr, &look, board);
  hp_sketch_set_colour (cr, colour);
  cairo_rectangle (cr, 0, 0, is_top ? SIZE : depth, is_top ? depth : SIZE);
  cairo_fill (cr);
  cairo_surface_flush (picture);
  return picture;
}

static void
assert_is_read (cairo_surface_t *picture, gboolean is_read)
{
  g_autoptr (HpReading) live = hp_reader_read (hp_test_get_reader (), picture, NULL, NULL, NULL, NULL);
  g_autoptr (GPtrArray) in_file = hp_reader_read_picture (hp_test_get_reader (), picture, NULL, NULL, NULL);

  g_assert_cmpint (live != NULL, ==, is_read);
  g_assert_cmpint (in_file != NULL, ==, is_read);
}

/* The yellow one is as light as the page. */
static void
test_on_a_line (void)
{
  static const guint32 colours[] = { 0xfff3cd, 0xffffff, 0xdddddd };

  for (gsize i = 0; i < G_N_ELEMENTS (colours); i++)
    for (int offset = -4; offset <= 4; offset += 2)
      for (int is_top = FALSE; is_top <= TRUE; is_top++)
        {
          g_autoptr (cairo_surface_t) picture = draw_page (SIDE, SIDE, is_top, START + 2 * PITCH + offset, colours[i]);

          assert_is_read (picture, FALSE);
        }
}

static void
test_sliver (void)
{
  for (int sliver = 1; sliver <= 4; sliver++)
    {
      g_autoptr (cairo_surface_t) picture = draw_page (SIDE, SIDE, TRUE, START + PITCH - sliver, PAGE);

      assert_is_read (picture, FALSE);
    }
}

/* A browser gives a page a margin of eight pixels. */
static void
test_beside_an_oblong (void)
{
  g_autoptr (cairo_surface_t) wide = draw_page (SIDE - 2, SIDE, TRUE, START - 8, 0xdddddd);
  g_autoptr (cairo_surface_t) tall = draw_page (SIDE, SIDE - 2, FALSE, START - 8, 0xdddddd);

  assert_is_read (wide, TRUE);
  assert_is_read (tall, TRUE);
}

/* A mesh ends at the tiles, not in the middle of their gap, and so sees more room past them. */
static void
test_cropped_in_a_gap (void)
{
  const int gap = 6;
  g_autoptr (HpReading) board = hp_sketch_make_board (&look, SIDE, SIDE, 5);

  for (int height = START + (SIDE - 1) * PITCH; height <= START + (SIDE - 1) * PITCH + gap / 2; height++)
    {
      g_autoptr (cairo_surface_t) picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIZE, height);
      g_autoptr (cairo_t) cr = cairo_create (picture);

      hp_sketch_set_colour (cr, PAGE);
      cairo_paint (cr);
      for (int row = 0; row < SIDE; row++)
        for (int col = 0; col < SIDE; col++)
          {
            cairo_identity_matrix (cr);
            cairo_translate (cr, START + col * PITCH, START + row * PITCH);
            hp_sketch_set_colour (cr, 0xe0d5c0);
            cairo_rectangle (cr, gap / 2.0, gap / 2.0, PITCH - gap, PITCH - gap);
            cairo_fill (cr);
            hp_sketch_set_colour (cr, look.ink);
            hp_sketch_draw_number (cr, &look, board->cells[row * SIDE + col].value, look.font_size, FALSE);
          }
      cairo_surface_flush (picture);
      assert_is_read (picture, FALSE);
    }
}

/* GNOME has folded the win's dialog into a strip, which leaves a 7 of a 2. */
static void
test_over_a_foot (void)
{
  g_autoptr (cairo_surface_t) picture = cairo_image_surface_create_from_png (HP_PICTURES "/hitori-closing-dialog.png");
  g_autoptr (HpReading) reading = hp_reader_read (hp_test_get_reader (), picture, NULL, NULL, NULL, NULL);
  const int cell = 2 * 6 + 4;

  g_assert_nonnull (reading);
  g_assert_true (reading->cells[cell].value == 2 || reading->cells[cell].flags & HP_CELL_AMBIGUOUS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bars/on-a-line", test_on_a_line);
  g_test_add_func ("/bars/sliver", test_sliver);
  g_test_add_func ("/bars/beside-an-oblong", test_beside_an_oblong);
  g_test_add_func ("/bars/cropped-in-a-gap", test_cropped_in_a_gap);
  g_test_add_func ("/bars/over-a-foot", test_over_a_foot);
  return g_test_run ();
}
