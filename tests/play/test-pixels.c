#include "hp-game-profile.h"
#include "hp-pixels.h"
#include "hp-sketch.h"
#include "hp-test-reading.h"
#include "hp-test-tint.h"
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
draw_board (guint32 paper, guint32 lines, guint32 ink, guint32 margin)
{
  cairo_surface_t *frame = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 220, 220);

  fill (frame, margin, 1, (cairo_rectangle_t){ 0, 0, 220, 220 });
  fill (frame, lines, 1, (cairo_rectangle_t){ 9, 9, 202, 202 });
  for (int row = 0; row < 5; row++)
    for (int col = 0; col < 5; col++)
      {
        fill (frame, paper, 1, (cairo_rectangle_t){ 11 + 40 * col, 11 + 40 * row, 38, 38 });
        fill (frame, ink, 1, (cairo_rectangle_t){ 25 + 40 * col, 20 + 40 * row, 8, 20 });
      }
  return frame;
}

static const struct Look
{
  const char *path;
  guint32 paper;
  guint32 lines;
  guint32 ink;
  guint32 margin;
  const char *game;
} looks[] = {
  { "/pixels/look/hitori", 0xededed, 0x2e3436, 0x2e3436, 0x353535, "GNOME Hitori" },
  { "/pixels/look/hitori-dimmed", 0xe1e1e1, 0x2c3133, 0x2c3133, 0x323232, "GNOME Hitori" },
  { "/pixels/look/hitori-as-grey-as-singles", 0xe6e6e6, 0x2d3234, 0x2d3234, 0xeeeeee, "GNOME Hitori" },
  { "/pixels/look/hitori-other-gamma", 0xe9e9e9, 0x33383a, 0x33383a, 0x393939, "GNOME Hitori" },
  { "/pixels/look/singles", 0xe6e6e6, 0xbbbbbb, 0, 0xe6e6e6, "Singles" },
  { "/pixels/look/singles-night-light", 0xe6a260, 0xbb844e, 0, 0xe6a260, "Singles" },
  { "/pixels/look/web-page", 0xffffff, 0x333333, 0x333333, 0xffffff },
  { "/pixels/look/web-page-dimmed", 0xe0e0e0, 0x2d2d2d, 0x2d2d2d, 0xe0e0e0 },
  { "/pixels/look/web-page-night-light", 0xffb46b, 0xcc9056, 0, 0xffb46b },
  { "/pixels/look/black-print-on-grey", 0xdddddd, 0x222222, 0, 0xdddddd },
  { "/pixels/look/grey-tiles-on-white", 0xdddddd, 0xb4b4b4, 0, 0xffffff },
  { "/pixels/look/blue-paper", 0xb0c8e6, 0x8fa3bb, 0, 0xb0c8e6 },
  { "/pixels/look/dark-theme", 0x404040, 0x343434, 0, 0x404040 },
};

static void
test_look (gconstpointer data)
{
  const struct Look *look = data;
  g_autoptr (HpReading) reading = reading_from (5, DIGITS, NULL);
  g_autoptr (cairo_surface_t) frame = draw_board (look->paper, look->lines, look->ink, look->margin);
  const HpGameProfile *game = hp_game_profile_from_pixels (frame, reading);

  g_assert_cmpstr (game != NULL ? game->name : NULL, ==, look->game);
}

static const struct Screenshot
{
  const char *file;
  const char *game;
} screenshots[] = {
  { "hitori-painted.png", "GNOME Hitori" },      { "hitori-errors-tags-hint.png", "GNOME Hitori" },
  { "hitori-serif-eleven.png", "GNOME Hitori" }, { "singles-circled.png", "Singles" },
  { "singles-revealed.png", "Singles" },
};

static void
test_tinted_screenshot (gconstpointer data)
{
  static const guint32 tints[] = { HP_TINT_DIMMED, HP_TINT_DARK, HP_TINT_NIGHT };
  const struct Screenshot *screenshot = data;
  g_autofree char *path = g_build_filename (PICTURES, screenshot->file, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (tints); i++)
    {
      g_autoptr (cairo_surface_t) frame = cairo_image_surface_create_from_png (path);

      hp_test_tint (frame, tints[i]);

      g_autoptr (HpReading) reading = hp_reader_read (hp_test_get_reader (), frame, NULL, NULL, NULL, NULL);
      g_assert_nonnull (reading);

      const HpGameProfile *game = hp_game_profile_from_pixels (frame, reading);
      g_assert_cmpstr (game != NULL ? game->name : NULL, ==, screenshot->game);
    }
}

static void
test_flash (void)
{
  g_autoptr (HpReading) reading = reading_from (5, DIGITS, "#.#.#.....#.#............");
  g_autofree guint8 *painted = hp_reading_dup_painting (reading);
  g_autoptr (cairo_surface_t) calm = draw_board (0xe6e6e6, 0xbbbbbb, 0, 0xe6e6e6);
  g_autoptr (cairo_surface_t) flash = draw_board (0xbbbbbb, 0xbbbbbb, 0, 0xe6e6e6);

  /* A grey window in front of the board is no flash. */
  g_assert_false (hp_pixels_show_flash (flash, &reading->grid, painted, 0xbbbbbb, 0xe6e6e6));
  for (int cell = 0; cell < 25; cell++)
    if (painted[cell])
      {
        int row = cell / 5;
        cairo_rectangle_t area = { 11 + 40 * (cell % 5), 11 + 40 * row, 38, 38 };

        fill (calm, 0, 1, area);
        fill (flash, 0, 1, area);
      }
  g_assert_true (hp_pixels_show_flash (flash, &reading->grid, painted, 0xbbbbbb, 0xe6e6e6));
  g_assert_false (hp_pixels_show_flash (calm, &reading->grid, painted, 0xbbbbbb, 0xe6e6e6));

  /* This turns the paper into the very colour of the flash. */
  hp_test_tint (calm, 0xcfcfcf);
  hp_test_tint (flash, 0xcfcfcf);
  g_assert_true (hp_pixels_show_flash (flash, &reading->grid, painted, 0xbbbbbb, 0xe6e6e6));
  g_assert_false (hp_pixels_show_flash (calm, &reading->grid, painted, 0xbbbbbb, 0xe6e6e6));
}

static void
test_dialog (void)
{
  g_autoptr (HpReading) reading = reading_from (5, DIGITS, NULL);
  g_autoptr (cairo_surface_t) before = draw_board (0xededed, 0x2e3436, 0x2e3436, 0x353535);
  g_autoptr (cairo_surface_t) frame = draw_board (0xededed, 0x2e3436, 0x2e3436, 0x353535);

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
  for (gsize i = 0; i < G_N_ELEMENTS (screenshots); i++)
    {
      g_autofree char *path = g_strconcat ("/pixels/tinted/", screenshots[i].file, NULL);

      g_test_add_data_func (path, &screenshots[i], test_tinted_screenshot);
    }
  g_test_add_func ("/pixels/flash", test_flash);
  g_test_add_func ("/pixels/dialog", test_dialog);
  return g_test_run ();
}
