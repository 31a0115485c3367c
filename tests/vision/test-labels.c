/* The label of a button or a link is found where it stands by itself, and nowhere else. */

#include "hp-sketch.h"

#define LABEL "New game"
#define MARGIN 20

static const struct Row
{
  const char *path;
  const char *items[4]; /* side by side; "#" stands for an icon at the start of the next */
  double size, gap;     /* in pixels */
  int padding;          /* of each item's border; 0 for none */
  gboolean is_underlined;
  double spacing; /* between letters */
  guint places;
} rows[] = {
  { "/labels/small-buttons", { "Reset", LABEL, "Check" }, 11, 3, 2, .places = 1 },
  { "/labels/touching-buttons", { "Reset", LABEL, "Check" }, 14, 0, 4, .places = 1 },
  { "/labels/icon", { "#", LABEL, "Hint" }, 15, 6, 10, .places = 1 },
  { "/labels/links", { "Rules", LABEL, "Print" }, 15, 12, .is_underlined = TRUE, .places = 1 },
  { "/labels/bars", { "Rules | " LABEL " | Print" }, 15, .places = 1 },
  { "/labels/twice", { LABEL, LABEL }, 15, 6, 10, .places = 2 },
  { "/labels/sentence", { "Press " LABEL " to play on" }, 15 },
  { "/labels/article", { "A " LABEL }, 15 },
  { "/labels/longer", { LABEL " pack", "Buy " LABEL, LABEL " $5" }, 15, 6, 10 },
  { "/labels/thin-letter", { LABEL " list" }, 30, .spacing = 3 },
  { "/labels/longer-and-small", { LABEL " pay", "No " LABEL }, 11, 3, 2 },
};

/* Returns: where it ends. */
static double
draw_item (cairo_t *cr, const struct Row *row, const char *text, gboolean has_icon, double left)
{
  double baseline = MARGIN + row->size, start = left + 2 * row->padding + has_icon * 1.3 * row->size;
  cairo_text_extents_t extents;

  cairo_text_extents (cr, text, &extents);

  int right = (int) (start + extents.x_advance) + 2 * row->padding;

  if (has_icon)
    cairo_arc (cr, start - 0.8 * row->size, baseline - 0.35 * row->size, 0.4 * row->size, 0, 5);
  if (row->is_underlined)
    cairo_rectangle (cr, start, baseline + 1.5, extents.x_advance, 0);
  if (row->padding > 0)
    cairo_rectangle (cr, left + 0.5, MARGIN + 1.5 - row->padding, right - left, row->size + 2 * row->padding);
  cairo_stroke (cr);
  cairo_move_to (cr, start, baseline);
  for (const char *letter = text; *letter != '\0'; letter++)
    {
      cairo_show_text (cr, (char[]){ *letter, '\0' });
      cairo_rel_move_to (cr, row->spacing, 0);
    }
  cairo_new_path (cr);
  return right;
}

static void
test_row (gconstpointer data)
{
  const struct Row *row = data;
  g_autoptr (cairo_surface_t) picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 520, 3 * MARGIN);
  g_autoptr (cairo_t) cr = cairo_create (picture);
  double left = MARGIN;

  hp_sketch_set_colour (cr, 0xffffff);
  cairo_paint (cr);
  hp_sketch_set_colour (cr, 0x203060);
  hp_sketch_require_font ("DejaVu Sans");
  cairo_select_font_face (cr, "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size (cr, row->size);
  cairo_set_line_width (cr, 1);
  for (const char *const *item = row->items; *item != NULL; item++)
    {
      gboolean has_icon = g_str_equal (*item, "#");

      item += has_icon;
      left = draw_item (cr, row, *item, has_icon, left) + row->gap;
    }
  cairo_surface_flush (picture);

  g_autoptr (GArray) places = hp_reader_find_label (hp_test_get_reader (), picture, LABEL);
  g_autoptr (GArray) halves = hp_reader_find_label (hp_test_get_reader (), picture, "New");

  g_assert_cmpuint (places->len, ==, row->places);
  g_assert_cmpuint (halves->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    g_test_add_data_func (rows[i].path, &rows[i], test_row);
  return g_test_run ();
}
