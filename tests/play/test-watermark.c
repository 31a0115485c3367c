#include "hp-sketch.h"
#include "hp-target.h"
#include "hp-watermark.h"

#include <math.h>

static const HpLook dark_look = { "Lato", 40, 0.6, 1, 0x242424, 0x303030, 0xd0d0d0, 0xffffff, HP_PAINT_DARKENS };
static const HpLook fine_look = { "Lato", 90.4, 0.5, 1, 0xfafafa, 0xffffff, 0xc0c0c0, 0, HP_PAINT_DARKENS };
static const HpLook blue_look = { "Lato", 40, 0.6, 2, 0xffffff, 0xffffff, 0x3584e4, 0, HP_PAINT_HIDES };
static const HpLook small_look = { "Lato", 12.5, 0.7, 1, 0xffffff, 0xffffff, 0, 0, HP_PAINT_HIDES };

static const struct Look
{
  const char *path;
  const HpLook *look;
} looks[] = {
  { "/watermark/on/hitori", &hp_look_like_hitori },
  { "/watermark/on/singles", &hp_look_like_singles },
  { "/watermark/on/dark", &dark_look },
  { "/watermark/on/fine-grid", &fine_look },
  { "/watermark/on/blue-grid", &blue_look },
  { "/watermark/on/small-cells", &small_look },
};

static void
mark (cairo_t *cr, const HpReading *board)
{
  int stride = hp_watermark_get_stride (board->grid.width / board->grid.cols);

  for (int row = 1; row < board->grid.rows; row += stride)
    for (int col = 1; col < board->grid.cols; col += stride)
      hp_watermark_draw_eyelet (cr, hp_reading_locate (board, row, col).x, hp_reading_locate (board, row, col).y);
}

/* As a compositor does it: the window is drawn at a whole scale, and then shrunk. */
static cairo_surface_t *
show (const HpLook *look, const HpReading *board, gboolean marked, double scale, double dimming)
{
  double whole = ceil (scale);
  double side = board->grid.width + 2 * board->grid.x;
  g_autoptr (cairo_surface_t) window = cairo_image_surface_create (CAIRO_FORMAT_RGB24, side * whole, side * whole);
  cairo_surface_t *screen = cairo_image_surface_create (CAIRO_FORMAT_RGB24, side * scale, side * scale);
  g_autoptr (cairo_t) cr = cairo_create (window);
  g_autoptr (cairo_t) compositor = cairo_create (screen);

  cairo_scale (cr, whole, whole);
  hp_sketch_draw_on (cr, look, board);
  if (marked)
    mark (cr, board);

  cairo_scale (compositor, scale / whole, scale / whole);
  cairo_set_source_surface (compositor, window, 0, 0);
  cairo_paint_with_alpha (compositor, 1 - dimming);
  return screen;
}

static void
test_look (gconstpointer data)
{
  static const double scales[] = { 1, 1.25, 1.5, 2, 3 };
  const HpLook *look = ((const struct Look *) data)->look;
  g_autoptr (HpReading) board = hp_sketch_make_board (look, 7, 7, 1);

  hp_sketch_scatter (board, HP_CELL_PAINTED, 0.4, 2);
  /* In tiny cells, the corner that a circle leaves free is itself an eyelet. */
  if (look != &small_look)
    hp_sketch_scatter (board, HP_CELL_CIRCLED, 0.5, 3);
  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
    for (int dimmed = FALSE; dimmed <= TRUE; dimmed++)
      for (int marked = FALSE; marked <= TRUE; marked++)
        {
          double scale = scales[i], side = look->pitch * scale;
          g_autoptr (cairo_surface_t) screen = show (look, board, marked, scale, dimmed ? 0.25 : 0);
          /* A pixel off, as a reader may find it. */
          HpGrid whole = { board->grid.x * scale + 1, board->grid.y * scale - 1, 7 * side, 7 * side, 7, 7 };
          HpGrid part = { whole.x + 2 * side, whole.y + 3 * side, 5 * side, 4 * side, 4, 5 };

          g_test_message ("scale %g, dimmed %d, marked %d", scale, dimmed, marked);
          g_assert_cmpint (hp_watermark_is_on (screen, &whole), ==, marked);
          g_assert_cmpint (hp_watermark_is_on (screen, &part), ==, marked);
        }
}

/* The copy has the game's very pixels, and nothing of our window shows round it. */
static void
test_screen (void)
{
  g_autoptr (HpReading) board = hp_sketch_make_board (&hp_look_like_hitori, 6, 6, 1);
  g_autoptr (cairo_surface_t) game = hp_sketch_draw (&hp_look_like_hitori, board);
  g_autoptr (cairo_surface_t) screen = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 600, 260);
  g_autoptr (cairo_t) cr = cairo_create (screen);

  for (int x = 0; x <= 300; x += 300)
    {
      cairo_set_source_surface (cr, game, x, 0);
      cairo_paint (cr);
    }
  g_autoptr (GPtrArray) both = hp_read_screen (hp_test_get_reader (), screen);
  g_assert_cmpuint (both->len, ==, 2);

  mark (cr, board);
  g_autoptr (GPtrArray) one = hp_read_screen (hp_test_get_reader (), screen);
  g_assert_cmpuint (one->len, ==, 1);
  g_assert_cmpfloat (((HpReading *) one->pdata[0])->grid.x, >, 300);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (looks); i++)
    g_test_add_data_func (looks[i].path, &looks[i], test_look);
  g_test_add_func ("/watermark/screen", test_screen);
  return g_test_run ();
}
