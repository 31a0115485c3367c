/* What a reader remembers must save time in a live game, and change nothing elsewhere. */

#include "hp-sketch.h"

#include <malloc.h>

#ifdef __SANITIZE_ADDRESS__
/* ASan has a heap of its own, and GCC lacks the header for this. */
size_t __sanitizer_get_current_allocated_bytes (void);
#endif

/* Reads as one who follows a game. */
static HpReading *
read_live (const HpLook *look, const HpReading *board)
{
  static HpGrid last;
  g_autoptr (cairo_surface_t) picture = hp_sketch_draw (look, board);
  HpReading *reading = hp_reader_read (hp_test_get_reader (), picture, NULL, &last, NULL, NULL);

  g_assert_nonnull (reading);
  last = reading->grid;
  return reading;
}

static void
assert_reads (const HpLook *look, int side, guint32 seed)
{
  g_autoptr (HpReading) board = hp_sketch_make_board (look, side, side, seed);
  g_autoptr (HpReading) reading = read_live (look, board);

  hp_assert_reading (reading, board);
}

static void
assert_identical (const HpReading *reading, const HpReading *other)
{
  g_assert_cmpmem (&reading->grid, sizeof (HpGrid), &other->grid, sizeof (HpGrid));
  g_assert_cmpmem (reading->cells, sizeof (HpReadCell) * hp_reading_count_cells (reading), other->cells,
                   sizeof (HpReadCell) * hp_reading_count_cells (other));
}

/* The boards share a place and a font that is hard to read, so that whatever was learnt on one would fit the next. */
static void
test_order_changes_nothing (void)
{
  const HpLook look = { "FreeSans", 17, 0.7, 1, 0xffffff, 0xffffff, 0x888888, 0 };
  g_autoptr (GPtrArray) boards = g_ptr_array_new_with_free_func ((GDestroyNotify) hp_reading_unref);
  g_autoptr (GPtrArray) readings = g_ptr_array_new_with_free_func ((GDestroyNotify) hp_reading_unref);
  g_autoptr (HpReader) fresh = hp_reader_new ();

  for (int i = 0; i < 7; i++)
    {
      g_ptr_array_add (boards, hp_sketch_make_board (&look, 8, 8, i));
      g_ptr_array_add (readings, hp_sketch_read (fresh, &look, boards->pdata[i]));
      hp_reading_unref (read_live (&look, boards->pdata[i]));
    }
  for (guint i = boards->len; i-- > 0;)
    {
      g_autoptr (HpReading) again = hp_sketch_read (hp_test_get_reader (), &look, boards->pdata[i]);

      assert_identical (again, readings->pdata[i]);
    }
}

/* The lesser board lies where the last picture had its only one. Only a caller that expects it there gets it. */
static void
test_last_grid_is_not_preferred (void)
{
  g_autoptr (HpReading) small = hp_sketch_make_board (&hp_look_like_singles, 6, 6, 1);
  g_autoptr (HpReading) large = hp_sketch_make_board (&hp_look_like_singles, 8, 8, 2);
  g_autoptr (cairo_surface_t) both = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 560, 300);
  g_autoptr (cairo_t) cr = cairo_create (both);

  large->grid.x = 280;
  hp_sketch_draw_on (cr, &hp_look_like_singles, small);
  hp_sketch_draw_on (cr, &hp_look_like_singles, large);

  g_autoptr (HpReading) before = hp_sketch_read (hp_test_get_reader (), &hp_look_like_singles, small);
  g_autoptr (HpReading) likeliest = hp_reader_read (hp_test_get_reader (), both, NULL, NULL, NULL, NULL);
  g_autoptr (HpReading) followed = hp_reader_read (
      hp_test_get_reader (), both, &(cairo_rectangle_int_t){ 8, 8, 552, 292 }, &before->grid, NULL, NULL);

  hp_assert_reading (likeliest, large);
  hp_assert_reading (followed, small);
}

/* Every line of the coarser board is a line of the finer one too. */
static void
test_size_changes_in_one_box (void)
{
  static const int sides[] = { 5, 10, 5, 15, 4, 8, 9, 3, 9 };
  HpLook look = hp_look_like_singles;

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      look.pitch = 450.0 / sides[i];
      assert_reads (&look, sides[i], i);
    }
}

static void
test_font_changes_in_a_game (void)
{
  static const char *const fonts[] = { "FreeSerif", "FreeMono", "DejaVu Sans", "FreeSans" };
  g_autoptr (HpReader) fresh = hp_reader_new ();
  g_autoptr (HpReading) board = hp_sketch_make_board (&hp_look_like_hitori, 10, 10, 1);
  g_autoptr (HpReading) first = hp_sketch_read (fresh, &hp_look_like_hitori, board);
  g_autoptr (HpReading) later = NULL;
  HpLook look = hp_look_like_hitori;

  look.font = "DejaVu Sans";
  look.zero = 0x6f0;
  for (int round = 0; round < 3; round++)
    {
      g_autoptr (HpReading) other = hp_sketch_make_board (&look, 10, 10, round);
      g_autoptr (HpReading) persian = read_live (&look, other);

      g_assert_cmpint (hp_reading_count_flagged (persian, HP_CELL_UNRECOGNISED), ==, 100);
    }

  look.zero = 0;
  for (gsize i = 0; i < 3 * G_N_ELEMENTS (fonts); i++)
    {
      look.font = fonts[i / 3];
      assert_reads (&look, 10, i);
    }

  later = read_live (&hp_look_like_hitori, board);
  hp_assert_reading (first, board);
  hp_assert_reading (later, board);
  g_assert_cmpfloat_with_epsilon (later->grid.x, first->grid.x, 0.5);
  g_assert_cmpfloat_with_epsilon (later->grid.height, first->grid.height, 0.5);
}

/* Each board has a fill of its own, so that no cell is ever seen twice. */
static gsize
measure_heap_after (int first_board, int n_boards)
{
  HpLook look = hp_look_like_hitori;

  for (int i = first_board; i < first_board + n_boards; i++)
    {
      look.fill = 0xe8e8e8 + (i % 8 << 16) + (i / 8 % 8 << 8) + i / 64;
      assert_reads (&look, 10, i);
    }
#ifdef __SANITIZE_ADDRESS__
  return __sanitizer_get_current_allocated_bytes ();
#else
  return mallinfo2 ().uordblks;
#endif
}

static void
test_stays_bounded (void)
{
  gsize before = measure_heap_after (0, 30), after = measure_heap_after (30, 150);

  /* Keeping all those cells would take about 20 MB. */
  g_assert_cmpuint (after, <, before + 6000000);
}

static gpointer
read_in_thread (gpointer picture)
{
  return hp_reader_read (hp_test_get_reader (), picture, NULL, NULL, NULL, NULL);
}

static void
test_threads_take_turns (void)
{
  HpReading *boards[4];
  cairo_surface_t *pictures[4];
  GThread *threads[4];

  hp_test_get_reader ();
  for (int i = 0; i < 4; i++)
    {
      boards[i] = hp_sketch_make_board (&hp_look_like_singles, 6 + i, 12, i);
      pictures[i] = hp_sketch_draw (&hp_look_like_singles, boards[i]);
    }
  for (int i = 0; i < 4; i++)
    threads[i] = g_thread_new (NULL, read_in_thread, pictures[i]);
  for (int i = 0; i < 4; i++)
    {
      g_autoptr (HpReading) reading = g_thread_join (threads[i]);

      hp_assert_reading (reading, boards[i]);
      hp_reading_unref (boards[i]);
      cairo_surface_destroy (pictures[i]);
    }
}

static void
test_stale_data_path (void)
{
  if (g_test_subprocess ())
    {
      g_setenv ("TESSDATA_PREFIX", "/nonexistent", TRUE);
      assert_reads (&hp_look_like_hitori, 5, 1);
      return;
    }

  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_passed ();
  g_test_trap_assert_stderr ("");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/history/order-changes-nothing", test_order_changes_nothing);
  g_test_add_func ("/history/last-grid-is-not-preferred", test_last_grid_is_not_preferred);
  g_test_add_func ("/history/size-changes-in-one-box", test_size_changes_in_one_box);
  g_test_add_func ("/history/font-changes-in-a-game", test_font_changes_in_a_game);
  g_test_add_func ("/history/stays-bounded", test_stays_bounded);
  g_test_add_func ("/history/threads-take-turns", test_threads_take_turns);
  g_test_add_func ("/engine/stale-data-path", test_stale_data_path);
  return g_test_run ();
}
