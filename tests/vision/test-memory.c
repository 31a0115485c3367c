/* What a reader remembers must save time and change nothing. */

#include "hp-sketch.h"

#include <malloc.h>

static void
assert_reads (const HpLook *look, int side, guint32 seed)
{
  g_autoptr (HpReading) board = hp_sketch_make_board (look, side, side, seed);
  g_autoptr (HpReading) reading = hp_sketch_read (hp_test_get_reader (), look, board);

  hp_assert_reading (reading, board);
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
test_history_changes_nothing (void)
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
      g_autoptr (HpReading) persian = hp_sketch_read (hp_test_get_reader (), &look, other);

      g_assert_cmpint (hp_reading_count_flagged (persian, HP_CELL_UNNAMED), ==, 100);
    }

  look.zero = 0;
  for (gsize i = 0; i < 3 * G_N_ELEMENTS (fonts); i++)
    {
      look.font = fonts[i / 3];
      assert_reads (&look, 10, i);
    }

  later = hp_sketch_read (hp_test_get_reader (), &hp_look_like_hitori, board);
  hp_assert_reading (first, board);
  hp_assert_reading (later, board);
  g_assert_cmpfloat_with_epsilon (later->grid.x, first->grid.x, 0.01);
  g_assert_cmpfloat_with_epsilon (later->grid.height, first->grid.height, 0.01);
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
  return mallinfo2 ().uordblks;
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
  g_test_add_func ("/memory/size-changes-in-one-box", test_size_changes_in_one_box);
  g_test_add_func ("/memory/history-changes-nothing", test_history_changes_nothing);
  g_test_add_func ("/memory/stays-bounded", test_stays_bounded);
  g_test_add_func ("/memory/threads-take-turns", test_threads_take_turns);
  g_test_add_func ("/engine/stale-data-path", test_stale_data_path);
  return g_test_run ();
}
