/* Half-played boards in other people's looks, cut into cells at their true place. */

#include "hp-cells.h"
#include "hp-numbers.h"
#include "hp-paint.h"
#include "hp-sketch.h"

#include <math.h>

#define N_BOARDS 4
#define HIDES 0x1000000

typedef enum
{
  KEEP_NOTHING,
  KEEP_BY_FILL,
  KEEP_BY_RING,
  KEEP_BY_FRAME,
  KEEP_BY_DOT,
  KEEP_BY_PENCIL,
} Keeping;

typedef enum
{
  HIGHLIGHT_NOTHING,
  HIGHLIGHT_REPEATS,
  HIGHLIGHT_CURSOR,
  HIGHLIGHT_CROSS,
} Highlighting;

typedef struct Scene Scene;
typedef void (*Spoil) (cairo_t *cr, const HpReading *board, GRand *rand);

struct Scene
{
  const char *path;
  guint32 paper;
  guint32 ink;
  guint32 paint;
  guint32 ink_on_paint;
  Keeping keeping;
  guint32 keep_colour;
  Highlighting highlighting;
  guint32 highlight;
  double rounding; /* of tiles with gaps, as a share of the pitch; 0 for ruled cells */
  double stretch;  /* by how much cells are wider than high */
  Spoil spoil;
  int may_doubt; /* so many of the boards */
};

static const char *const fonts[] = { "Lato",         "FreeSans",  "FreeSerif", "DejaVu Sans",
                                     "DejaVu Serif", "Cantarell", "FreeMono",  "DejaVu Sans Mono" };

static gboolean
is_beside_paint (const HpReading *board, int cell)
{
  int side = board->grid.cols;

  for (int other = 0; other < side * side; other++)
    if (ABS (other / side - cell / side) + ABS (other % side - cell % side) == 1
        && board->cells[other].flags & HP_CELL_PAINTED)
      return TRUE;
  return FALSE;
}

/* A Latin square, in which cells that do not touch repeat a number of their row. Most of those are painted. */
static HpReading *
make_board (const Scene *scene, GRand *rand)
{
  int side = g_rand_int_range (rand, 6, 12), shift = g_rand_int_range (rand, 0, side);
  double pitch = g_rand_double_range (rand, 34, 56);
  HpReading *board = hp_reading_new (&(HpGrid){ 8, 8, side * pitch * (1 + scene->stretch), side * pitch, side, side });

  for (int i = 0; i < side * side; i++)
    board->cells[i].value = 1 + (i / side + i % side + shift) % side;
  for (int i = 0; i < side * side; i++)
    if ((i / side + i % side) % 2 == 0 && g_rand_double (rand) < 0.5)
      {
        board->cells[i].value = board->cells[i - i % side + (i / side + 1) % 2 + 2 * (i % (side / 2))].value;
        board->cells[i].flags = i < side * side * 2 / 3 ? HP_CELL_PAINTED : 0;
      }
  for (int i = 0; scene->keeping != KEEP_NOTHING && i < side * side; i++)
    if (is_beside_paint (board, i))
      board->cells[i].flags = HP_CELL_KEPT;
  return board;
}

static gboolean
is_highlighted (const Scene *scene, const HpReading *board, int cell)
{
  int side = board->grid.cols, cursor = side * side - side - 3;

  if (scene->highlighting == HIGHLIGHT_CROSS)
    return cell / side == cursor / side || cell % side == cursor % side;
  for (int other = 0; scene->highlighting == HIGHLIGHT_REPEATS && other < side * side; other++)
    if (other != cell && (other / side == cell / side || other % side == cell % side)
        && board->cells[other].value == board->cells[cell].value && !(board->cells[other].flags & HP_CELL_PAINTED))
      return TRUE;
  return scene->highlighting == HIGHLIGHT_CURSOR && cell == cursor;
}

static void
fill_tile (cairo_t *cr, const Scene *scene, double pitch, guint32 colour)
{
  double radius = scene->rounding * pitch, gap = scene->rounding > 0 ? 0.05 * pitch : 0.6;
  double right = pitch / 2 * (1 + scene->stretch) - gap - radius, bottom = pitch / 2 - gap - radius;

  for (int corner = 0; corner < 4; corner++)
    cairo_arc (cr, corner % 3 == 0 ? right : -right, corner < 2 ? bottom : -bottom, radius, corner * G_PI / 2,
               (corner + 1) * G_PI / 2);
  hp_sketch_set_colour (cr, colour);
  cairo_fill (cr);
}

static void
draw_pencil (cairo_t *cr, guint flags, double pitch, GRand *rand)
{
  double start = g_rand_double_range (rand, 0, 2 * G_PI), radius = g_rand_double_range (rand, 0.37, 0.43) * pitch;

  cairo_save (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_DARKEN);
  hp_sketch_set_colour (cr, 0x010101 * g_rand_int_range (rand, 100, 150));
  cairo_translate (cr, g_rand_double_range (rand, -0.03, 0.03) * pitch,
                   g_rand_double_range (rand, -0.03, 0.03) * pitch);
  cairo_set_line_width (cr, (flags & HP_CELL_PAINTED ? g_rand_double_range (rand, 0.02, 0.07) : 0.03) * pitch);
  cairo_rotate (cr, flags & HP_CELL_PAINTED ? start / 20 : start);
  for (int i = 0; flags & HP_CELL_PAINTED && i <= 20; i++)
    cairo_line_to (cr, (i % 2 ? 1 : -1) * g_rand_double_range (rand, 0.33, 0.44) * pitch, (i - 10) * 0.04 * pitch);
  for (int i = 0; flags & HP_CELL_KEPT && i <= 30; i++)
    cairo_line_to (cr, 1.05 * radius * cos (i * 0.2), 0.95 * radius * sin (i * 0.2));
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_cell (cairo_t *cr, const Scene *scene, const HpLook *look, const HpReading *board, int index, GRand *rand)
{
  const HpReadCell *cell = &board->cells[index];
  gboolean is_painted = cell->flags & HP_CELL_PAINTED && scene->keeping != KEEP_BY_PENCIL;
  Keeping keeping = cell->flags & HP_CELL_KEPT ? scene->keeping : KEEP_NOTHING;
  guint32 fill = is_highlighted (scene, board, index) ? scene->highlight : scene->paper;

  fill_tile (cr, scene, look->pitch, is_painted ? scene->paint : keeping == KEEP_BY_FILL ? scene->keep_colour : fill);
  if (scene->keeping == KEEP_BY_PENCIL)
    draw_pencil (cr, cell->flags, look->pitch, rand);

  hp_sketch_set_colour (cr, scene->keep_colour);
  if (keeping == KEEP_BY_RING)
    cairo_arc (cr, 0, 0, (0.38 + index % 4 * 0.03) * look->pitch, 0, 2 * G_PI);
  if (keeping == KEEP_BY_FRAME)
    cairo_rectangle (cr, -0.4 * look->pitch, -0.4 * look->pitch, 0.8 * look->pitch, 0.8 * look->pitch);
  cairo_stroke (cr);
  if (keeping == KEEP_BY_DOT)
    cairo_arc (cr, 0.31 * look->pitch, -0.31 * look->pitch, 0.07 * look->pitch, 0, 2 * G_PI);
  cairo_fill (cr);

  hp_sketch_set_colour (cr, is_painted ? scene->ink_on_paint : scene->ink);
  cairo_translate (cr, -look->pitch / 2, -look->pitch / 2);
  if (!is_painted || scene->ink_on_paint != HIDES)
    hp_sketch_draw_number (cr, look, cell->value, look->font_size, look->is_bold);
}

static cairo_surface_t *
draw_board (const Scene *scene, const HpReading *board, const char *font, GRand *rand)
{
  const HpGrid *grid = &board->grid;
  HpLook look = { font, grid->height / grid->rows, g_rand_double_range (rand, 0.44, 0.54) };
  cairo_surface_t *picture =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, grid->width + 2 * grid->x, grid->height + 2 * grid->y);
  g_autoptr (cairo_t) cr = cairo_create (picture);

  /* The hairlines of plain FreeMono would be lost under pencil. */
  look.is_bold = g_rand_boolean (rand) || g_str_equal (font, "FreeMono");
  hp_sketch_set_colour (cr, 0x404040);
  cairo_paint (cr);
  for (int i = 0; i < hp_reading_count_cells (board); i++)
    {
      int row = i / grid->cols, col = i % grid->cols;

      cairo_save (cr);
      cairo_translate (cr, grid->x + (col + 0.5) * grid->width / grid->cols, grid->y + (row + 0.5) * look.pitch);
      draw_cell (cr, scene, &look, board, i, rand);
      cairo_restore (cr);
    }
  if (scene->spoil != NULL)
    scene->spoil (cr, board, rand);
  cairo_surface_flush (picture);
  return picture;
}

/* As of a finger: a band whose edges cross cells. */
static void
cast_shadow (cairo_t *cr, const HpReading *board, GRand *rand)
{
  double size = board->grid.height, pitch = size / board->grid.rows;

  cairo_move_to (cr, 0, g_rand_double (rand) * size);
  cairo_line_to (cr, size, g_rand_double (rand) * size);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.06);
  for (int i = 0; i < 5; i++)
    {
      cairo_set_line_width (cr, (2 + 0.1 * i) * pitch);
      cairo_stroke_preserve (cr);
    }
}

static void
add_stain (cairo_t *cr, const HpReading *board, GRand *rand)
{
  double size = board->grid.height, pitch = size / board->grid.rows;
  double x = g_rand_double_range (rand, pitch, size - pitch), y = g_rand_double_range (rand, pitch, size - pitch);
  cairo_pattern_t *stain = cairo_pattern_create_radial (x, y, 0.3 * pitch, x, y, pitch);

  cairo_pattern_add_color_stop_rgba (stain, 0, 0, 0, 0, 0.35);
  cairo_pattern_add_color_stop_rgba (stain, 1, 0, 0, 0, 0);
  cairo_set_source (cr, stain);
  cairo_paint (cr);
  cairo_pattern_destroy (stain);
}

/* Red takes a third of the pixel on its left, and blue of that on its right. */
static void
add_fringes (cairo_t *cr, const HpReading *board, GRand *rand)
{
  cairo_surface_t *picture = cairo_get_target (cr);
  gsize count = (gsize) cairo_image_surface_get_width (picture) * cairo_image_surface_get_height (picture);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (picture);
  g_autofree guint32 *old = g_memdup2 (pixels, count * sizeof *pixels);

  for (gsize i = 1; i + 1 < count; i++)
    pixels[i] = (2 * (old[i] >> 16 & 0xff) + (old[i - 1] >> 16 & 0xff)) / 3 << 16 | (old[i] & 0xff00)
                | (2 * (old[i] & 0xff) + (old[i + 1] & 0xff)) / 3;
  cairo_surface_mark_dirty (picture);
}

static void
point_at_number (cairo_t *cr, const HpReading *board, GRand *rand)
{
  static const int outline[][2] = { { 0, 0 }, { 0, 16 }, { 4, 12 }, { 7, 18 }, { 9, 17 }, { 7, 11 }, { 12, 11 } };
  const HpGrid *grid = &board->grid;
  double pitch = grid->height / grid->rows;
  gboolean is_white = g_rand_boolean (rand);

  cairo_translate (cr,
                   grid->x + (g_rand_int_range (rand, 0, grid->cols) + g_rand_double_range (rand, 0.2, 0.6)) * pitch,
                   grid->y + (grid->rows - 1 + g_rand_double_range (rand, 0.1, 0.5)) * pitch);
  for (gsize i = 0; i < G_N_ELEMENTS (outline); i++)
    cairo_line_to (cr, outline[i][0], outline[i][1]);
  cairo_close_path (cr);
  hp_sketch_set_colour (cr, is_white ? 0xffffff : 0);
  cairo_fill_preserve (cr);
  hp_sketch_set_colour (cr, is_white ? 0 : 0xffffff);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static const Scene scenes[] = {
  { "/marks/green-kept", 0xffffff, 0, 0, 0x606060, KEEP_BY_FILL, 0xa0ffa0 },
  { "/marks/white-kept", 0xcccccc, 0, 0, 0xcccccc, KEEP_BY_FILL, 0xffffff },
  { "/marks/blue-kept", 0xffffff, 0x202020, 0x303030, HIDES, KEEP_BY_FILL, 0xc0d8ff },
  { "/marks/red-rings", 0xffffff, 0, 0x777777, 0xbbbbbb, KEEP_BY_RING, 0xc02020, HIGHLIGHT_REPEATS, 0xffc8c8 },
  { "/marks/frames", 0xffffff, 0, 0x111111, 0xffffff, KEEP_BY_FRAME, 0x2277aa },
  { "/marks/dots", 0xf8f8f0, 0x202020, 0x202020, 0xffffff, KEEP_BY_DOT, 0x2060c0 },
  { "/marks/magenta-repeats", 0xffffff, 0, 0, HIDES, .highlighting = HIGHLIGHT_REPEATS, 0xff66ff },
  { "/marks/red-repeats", 0xffffff, 0, 0x202020, 0x909090, .highlighting = HIGHLIGHT_REPEATS, 0xe74c3c },
  { "/marks/light-grey-paint", 0xffffff, 0, 0xc8c8c8, 0, .highlighting = HIGHLIGHT_CURSOR, 0xffff00 },
  { "/marks/blue-paint", 0xffffff, 0, 0x2040e0, 0xffffff, .highlighting = HIGHLIGHT_CROSS, 0xe0e0e0 },
  { "/marks/pale-numbers", 0xd0ccc8, 0, 0xd0ccc8, 0x909090 },
  { "/marks/dark-theme", 0x303040, 0xe0e0f0, 0x08080c, 0x606070, KEEP_BY_RING, 0x60c060, HIGHLIGHT_CROSS, 0x50506c },
  { "/marks/light-paint", 0x202020, 0xffffff, 0xe0e0e0, 0x202020 },
  { "/marks/tiles", 0xe9e4d8, 0x223344, 0x39415a, 0x9999aa, .highlighting = HIGHLIGHT_CURSOR, 0xffe9a8, 0.18 },
  { "/marks/round-tiles", 0xffffff, 0, 0x101010, 0xffffff, .rounding = 0.45 },
  { "/marks/oblong", 0xffffff, 0, 0, 0xffffff, KEEP_BY_RING, 0, .stretch = 0.3 },
  { "/marks/pencil", 0xe8e8e8, 0x202020, .keeping = KEEP_BY_PENCIL },
  { "/marks/pencil-in-shadow", 0xe8e8e8, 0x202020, .keeping = KEEP_BY_PENCIL, .spoil = cast_shadow, .may_doubt = 2 },
  { "/marks/stain", 0xe8e8e8, 0x202020, .keeping = KEEP_BY_PENCIL, .spoil = add_stain, .may_doubt = N_BOARDS },
  { "/marks/fringes", 0xededed, 0x2e3436, 0, HIDES, .spoil = add_fringes },
  { "/marks/pointer", 0xe6e6e6, 0, 0, HIDES, .spoil = point_at_number, .may_doubt = N_BOARDS },
};

static HpReading *
read_cells (HpOcr *ocr, cairo_surface_t *picture, const HpGrid *grid)
{
  int width = cairo_image_surface_get_width (picture), height = cairo_image_surface_get_height (picture);
  HpImage image = { (const guint32 *) cairo_image_surface_get_data (picture), width, width, height };
  g_autoptr (HpCellCache) cache = hp_cell_cache_new ();
  g_autoptr (HpMesh) mesh = hp_mesh_new_aligned (grid);
  g_autofree const HpCellImage **cells = hp_cells_cut (&image, mesh, FALSE, cache);
  g_autoptr (HpOcrCache) ocr_cache = hp_ocr_cache_new (ocr);
  HpReading *reading = hp_reading_new (grid);

  g_assert_cmpint (hp_paint_judge (reading, cells), ==, 0);
  g_assert_true (hp_numbers_read (reading, cells, ocr_cache));
  hp_paint_settle (reading, cells);
  return reading;
}

static HpOcr *ocr;

static void
test_scene (gconstpointer data)
{
  const Scene *scene = data;
  int doubted = 0, rounds = g_test_thorough () ? 10 : 1;

  for (int seed = 0; seed < rounds * N_BOARDS; seed++)
    {
      const char *font = fonts[((scene - scenes) * N_BOARDS + seed) % G_N_ELEMENTS (fonts)];
      g_autoptr (GRand) rand = g_rand_new_with_seed (g_str_hash (scene->path) + seed);
      g_autoptr (HpReading) board = make_board (scene, rand);
      g_autoptr (cairo_surface_t) picture = draw_board (scene, board, font, rand);
      g_autoptr (HpReading) reading = read_cells (ocr, picture, &board->grid);

      doubted += hp_reading_count_flagged (reading, HP_CELL_UNCERTAIN) > 0;
      for (int i = 0; i < hp_reading_count_cells (board); i++)
        {
          const HpReadCell *seen = &reading->cells[i], *drawn = &board->cells[i];
          int value = drawn->flags & HP_CELL_PAINTED && scene->ink_on_paint == HIDES ? HP_BLANK : drawn->value;

          if (!(seen->flags & HP_CELL_UNCERTAIN)
              && (seen->value != value || (seen->flags & (HP_CELL_PAINTED | HP_CELL_KEPT)) != drawn->flags))
            g_test_fail_printf ("Board %d, cell %d: %d with flags %#x was read as %d with %#x", seed, i, value,
                                drawn->flags, seen->value, seen->flags);
        }
    }
  g_assert_cmpint (doubted, <=, (gint64) rounds * scene->may_doubt);
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  ocr = hp_ocr_new (NULL);
  g_assert_nonnull (ocr);
  for (gsize i = 0; i < G_N_ELEMENTS (scenes); i++)
    g_test_add_data_func (scenes[i].path, &scenes[i], test_scene);
  status = g_test_run ();
  hp_ocr_free (ocr);
  return status;
}
