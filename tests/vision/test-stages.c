/* The stages that find a board, each by itself. */

#include "hp-corners.h"
#include "hp-extent.h"
#include "hp-lines.h"
#include "hp-part.h"
#include "hp-sketch.h"

static HpImage
view (cairo_surface_t *picture)
{
  cairo_surface_flush (picture);
  return (HpImage){ (const guint32 *) cairo_image_surface_get_data (picture),
                    cairo_image_surface_get_stride (picture) / 4, cairo_image_surface_get_width (picture),
                    cairo_image_surface_get_height (picture) };
}

static int
count_glyphs (const char *text, gboolean is_dark)
{
  g_autoptr (cairo_surface_t) picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 400, 80);
  g_autoptr (cairo_t) cr = cairo_create (picture);
  int count = 0;

  hp_sketch_set_colour (cr, is_dark ? 0xffffff : 0);
  cairo_paint (cr);
  hp_sketch_set_colour (cr, 0x808080);
  cairo_select_font_face (cr, "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size (cr, 22);
  cairo_move_to (cr, 20, 50);
  cairo_show_text (cr, text);

  HpImage image = view (picture);
  g_autoptr (GArray) boxes = hp_glyph_boxes_find (&image, 1);
  for (guint i = 0; i < boxes->len; i++)
    count += g_array_index (boxes, HpGlyphBox, i).is_dark == is_dark;
  return count;
}

static void
test_glyphs (void)
{
  for (int is_dark = 0; is_dark < 2; is_dark++)
    {
      g_assert_cmpint (count_glyphs ("7    12    3    10", is_dark), ==, 4);
      g_assert_cmpint (count_glyphs ("shade    2027    cells", is_dark), ==, 0);
    }
}

static int
compare_heights (gconstpointer a, gconstpointer b)
{
  return (int) (((const HpGlyphBox *) a)->centre.y - ((const HpGlyphBox *) b)->centre.y);
}

/* Returns: (transfer full): a glyph in each cell of @mesh but every fifth, and a row of small print above. */
static GArray *
scatter_glyphs (const HpMesh *mesh)
{
  GArray *boxes = g_array_new (FALSE, FALSE, sizeof (HpGlyphBox));

  for (int i = -mesh->cols; i < mesh->rows * mesh->cols; i++)
    {
      int row = (i + mesh->cols) / mesh->cols - 1;
      HpGlyphBox box = { hp_mesh_locate (mesh, row + 0.5, i - row * mesh->cols + 0.5), i < 0 ? 8 : 20, TRUE };

      if (i % 5 != 2)
        g_array_append_val (boxes, box);
    }
  g_array_sort (boxes, compare_heights);
  return boxes;
}

static const HpPoint in_perspective[] = { { 120, 80 }, { 430, 130 }, { 440, 400 }, { 60, 370 } };

static void
assert_lattice (GPtrArray *lattices, const HpMesh *mesh)
{
  const HpMesh *found = ((HpLattice *) lattices->pdata[0])->mesh;

  g_assert_cmpint (found->rows, ==, mesh->rows);
  g_assert_cmpint (found->cols, ==, mesh->cols);
  for (int i = 0; i < hp_mesh_count_crossings (mesh); i++)
    g_assert_cmpfloat (hp_point_get_distance (found->crossings[i], mesh->crossings[i]), <, 8);
}

static void
test_lattice (void)
{
  g_autoptr (HpMesh) mesh = hp_mesh_new (7, 8, in_perspective);
  g_autoptr (GArray) boxes = scatter_glyphs (mesh);
  g_autoptr (GPtrArray) lattices = hp_lattices_find (boxes);

  assert_lattice (lattices, mesh);
}

static void
test_corners_alone (void)
{
  g_autoptr (HpMesh) mesh = hp_mesh_new (7, 8, in_perspective);
  g_autoptr (GArray) boxes = scatter_glyphs (mesh);
  g_autoptr (GPtrArray) lattices = hp_lattices_find (boxes);

  g_ptr_array_set_size (lattices, 0);
  hp_lattices_fit_to_corners (lattices, boxes, in_perspective);
  assert_lattice (lattices, mesh);
}

static void
test_lines_and_extent (void)
{
  g_autoptr (HpReading) board = hp_sketch_make_board (&hp_look_like_singles, 8, 8, 1);
  g_autoptr (cairo_surface_t) picture = hp_sketch_draw (&hp_look_like_singles, board);
  g_autoptr (HpCellCache) cells = hp_cell_cache_new ();
  HpOcr *ocr = hp_ocr_new (NULL);
  HpReadContext context = { view (picture), cells, hp_ocr_cache_new (ocr) };
  double pitch = hp_look_like_singles.pitch;
  g_autoptr (HpMesh) mesh = hp_mesh_new_aligned (
      &(HpGrid){ board->grid.x + 2.1 * pitch, board->grid.y + 0.9 * pitch, 4 * pitch, 4 * pitch, 4, 4 });
  int ridge = hp_mesh_snap_to_lines (mesh, &context.picture);

  g_assert_cmpint (ridge, >, 0);
  g_assert_cmpfloat_with_epsilon (mesh->crossings[0].x, board->grid.x + 2 * pitch, 0.6);
  g_assert_cmpfloat_with_epsilon (mesh->crossings[0].y, board->grid.y + pitch, 0.6);
  g_assert_true (hp_extent_is_part (&context, mesh, ridge, FALSE));

  g_assert_true (hp_extent_settle (&context, &mesh, ridge));
  g_assert_cmpint (mesh->rows, ==, 8);
  g_assert_cmpint (mesh->cols, ==, 8);
  g_assert_false (hp_extent_is_part (&context, mesh, ridge, FALSE));
  hp_ocr_cache_free (context.ocr_cache);
  hp_ocr_free (ocr);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stages/glyphs", test_glyphs);
  g_test_add_func ("/stages/lattice", test_lattice);
  g_test_add_func ("/stages/corners-alone", test_corners_alone);
  g_test_add_func ("/stages/lines-and-extent", test_lines_and_extent);
  return g_test_run ();
}
