#include "hp-game-profile.h"
#include "hp-pixels.h"
#include "hp-test-reading.h"
#include "hp-view.h"

#define DIGITS "1234512345123451234512345"

static void
fill (cairo_surface_t *frame, guint32 colour, double alpha, cairo_rectangle_t area)
{
  cairo_t *cr = cairo_create (frame);

  cairo_set_source_rgba (cr, (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0, (colour & 0xff) / 255.0, alpha);
  cairo_rectangle (cr, area.x, area.y, area.width, area.height);
  cairo_fill (cr);
  cairo_destroy (cr);
}

/* Five by five, with a stroke for each number. */
static cairo_surface_t *
draw_board (guint32 paper, guint32 lines)
{
  cairo_surface_t *frame = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 220, 220);

  fill (frame, lines, 1, (cairo_rectangle_t){ 0, 0, 220, 220 });
  for (int row = 0; row < 5; row++)
    for (int col = 0; col < 5; col++)
      {
        fill (frame, paper, 1, (cairo_rectangle_t){ 11 + 40 * col, 11 + 40 * row, 38, 38 });
        fill (frame, 0, 1, (cairo_rectangle_t){ 25 + 40 * col, 20 + 40 * row, 8, 20 });
      }
  return frame;
}

static const struct Look
{
  const char *path;
  guint32 paper;
  guint32 lines;
  const char *game;
} looks[] = {
  { "/pixels/look/hitori", 0xededed, 0x2e3436, "GNOME Hitori" },
  { "/pixels/look/singles", 0xe6e6e6, 0xbbbbbb, "Singles" },
  { "/pixels/look/web-page", 0xffffff, 0x333333 },
};

static void
test_look (gconstpointer data)
{
  const struct Look *look = data;
  g_autoptr (HpReading) reading = reading_from (5, DIGITS, NULL);
  g_autoptr (cairo_surface_t) frame = draw_board (look->paper, look->lines);
  const HpGameProfile *game = hp_game_profile_from_pixels (frame, reading);

  g_assert_cmpstr (game != NULL ? game->name : NULL, ==, look->game);
}

static void
test_flash (void)
{
  g_autoptr (HpReading) reading = reading_from (5, DIGITS, "#.#.#.....#.#............");
  g_autofree guint8 *painted = hp_reading_dup_painting (reading);
  g_autoptr (cairo_surface_t) calm = draw_board (0xe6e6e6, 0xbbbbbb);
  g_autoptr (cairo_surface_t) flash = draw_board (0xbbbbbb, 0xbbbbbb);

  /* A grey window in front of the board is no flash. */
  g_assert_false (hp_pixels_show_flash (flash, &reading->grid, painted, 0xbbbbbb));
  for (int cell = 0; cell < 25; cell++)
    if (painted[cell])
      {
        int row = cell / 5;
        cairo_rectangle_t area = { 11 + 40 * (cell % 5), 11 + 40 * row, 38, 38 };

        fill (calm, 0, 1, area);
        fill (flash, 0, 1, area);
      }
  g_assert_true (hp_pixels_show_flash (flash, &reading->grid, painted, 0xbbbbbb));
  g_assert_false (hp_pixels_show_flash (calm, &reading->grid, painted, 0xbbbbbb));
}

static void
test_dialog (void)
{
  g_autoptr (HpReading) reading = reading_from (5, DIGITS, NULL);
  g_autoptr (cairo_surface_t) before = draw_board (0xededed, 0x2e3436);
  g_autoptr (cairo_surface_t) frame = draw_board (0xededed, 0x2e3436);

  g_assert_true (hp_pixels_equal (frame, before, NULL));
  fill (frame, 0xf4f4f4, 1, (cairo_rectangle_t){ 91, 91, 38, 38 });
  g_assert_false (hp_pixels_equal (frame, before, NULL));
  g_assert_true (hp_pixels_equal (frame, before, &(cairo_rectangle_int_t){ -5, -5, 90, 500 }));

  fill (frame, 0, 0.3, (cairo_rectangle_t){ 0, 0, 220, 220 });
  g_assert_false (hp_pixels_show_dialog (frame, before, &reading->grid));
  fill (frame, 0xfafafa, 1, (cairo_rectangle_t){ 40, 80, 140, 60 });
  g_assert_true (hp_pixels_show_dialog (frame, before, &reading->grid));
  fill (frame, 0xfafafa, 1, (cairo_rectangle_t){ 0, 0, 220, 220 });
  g_assert_false (hp_pixels_show_dialog (frame, before, &reading->grid));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (looks); i++)
    g_test_add_data_func (looks[i].path, &looks[i], test_look);
  g_test_add_func ("/pixels/flash", test_flash);
  g_test_add_func ("/pixels/dialog", test_dialog);
  return g_test_run ();
}
