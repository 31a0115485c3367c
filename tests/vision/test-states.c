#include "hp-sketch.h"

#define RED_PAINT (HP_CELL_PAINTED | HP_CELL_IN_ERROR)
#define HIDDEN_PAINT (HP_CELL_PAINTED | HP_CELL_HIDDEN)

static const struct Case
{
  const char *path;
  HpPaintStyle paint;
  struct
  {
    guint flags;
    double share; /* of the cells that are still plain */
  } marks[4];
} cases[] = {
  { "/states/faded", HP_PAINT_FADES, { { HP_CELL_PAINTED, 0.3 }, { RED_PAINT, 0.1 } } },
  { "/states/mostly-faded", HP_PAINT_FADES, { { HP_CELL_PAINTED, 0.4 }, { RED_PAINT, 0.9 } } },
  { "/states/all-faded", HP_PAINT_FADES, { { RED_PAINT, 1 } } },
  { "/states/tagged", HP_PAINT_FADES, { { HP_CELL_KEPT, 0.4 }, { HP_CELL_KEPT | HP_CELL_PAINTED, 0.3 } } },
  { "/states/hidden", HP_PAINT_HIDES, { { HIDDEN_PAINT, 0.3 }, { HIDDEN_PAINT | HP_CELL_IN_ERROR, 0.1 } } },
  { "/states/mostly-hidden", HP_PAINT_HIDES, { { HIDDEN_PAINT, 0.8 } } },
  { "/states/revealed", HP_PAINT_DARKENS, { { HP_CELL_PAINTED, 0.6 }, { RED_PAINT, 0.3 } } },
  { "/states/mostly-circled", HP_PAINT_HIDES, { { HIDDEN_PAINT, 0.25 }, { HP_CELL_CIRCLED, 0.8 } } },
  { "/states/red-numbers", HP_PAINT_HIDES, { { HP_CELL_IN_ERROR, 0.3 }, { HP_CELL_IN_ERROR | HP_CELL_CIRCLED, 0.3 } } },
};

static void
test_states (gconstpointer data)
{
  const struct Case *test = data;
  HpLook look = test->paint == HP_PAINT_FADES ? hp_look_like_hitori : hp_look_like_singles;
  g_autoptr (HpReading) board = hp_sketch_make_board (&look, 11, 11, 3);
  g_autoptr (HpReading) reading = NULL;

  look.paint = test->paint;
  for (int i = 0; test->marks[i].flags != 0; i++)
    hp_sketch_scatter (board, test->marks[i].flags, test->marks[i].share, i);
  reading = hp_sketch_read (hp_test_get_reader (), &look, board);
  hp_assert_reading (reading, board);
}

/* As in print: no line shows between two painted cells, nor between one and the frame. */
static void
test_paint_like_the_lines (void)
{
  const HpLook look = { "FreeSans", 40, 0.6, 2, 0, 0xffffff, 0, 0, HP_PAINT_HIDES };
  g_autoptr (HpReading) board = hp_sketch_make_board (&look, 9, 9, 6);
  g_autoptr (HpReading) reading = NULL;

  hp_sketch_scatter (board, HIDDEN_PAINT, 0.2, 1);
  reading = hp_sketch_read (hp_test_get_reader (), &look, board);
  hp_assert_reading (reading, board);
}

/* With few cells to compare, a faded number need not measure as small, and careless paint gets no help from the rules.
 */
static void
test_faded_small_boards (void)
{
  HpLook look = hp_look_like_hitori;

  look.pitch *= 2;
  for (guint32 seed = 0; seed < 200; seed++)
    {
      g_autoptr (HpReading) board = hp_sketch_make_board (&look, 5, 5, seed);
      g_autoptr (cairo_surface_t) picture = NULL;
      g_autoptr (HpReading) reading = NULL;

      hp_sketch_scatter (board, HP_CELL_PAINTED, 0.2, seed);
      picture = hp_sketch_draw (&look, board);
      reading = hp_reader_read (hp_test_get_reader (), picture, NULL, &board->grid, NULL, NULL);
      hp_assert_reading (reading, board);
    }
}

static void
test_persian (void)
{
  HpLook look = hp_look_like_hitori;
  g_autoptr (HpReading) board = hp_sketch_make_board (&look, 10, 10, 4);
  g_autoptr (HpReading) plain = NULL;
  g_autoptr (HpReading) played = NULL;

  look.font = "DejaVu Sans";
  look.zero = 0x6f0;
  plain = hp_sketch_read (hp_test_get_reader (), &look, board);
  g_assert_nonnull (plain);
  for (int a = 0; a < 100; a++)
    for (int b = 0; b < a; b++)
      g_assert_cmpint (plain->cells[a].value == plain->cells[b].value, ==,
                       board->cells[a].value == board->cells[b].value);

  hp_sketch_scatter (board, HP_CELL_PAINTED, 0.25, 1);
  hp_sketch_scatter (board, RED_PAINT, 0.1, 2);
  played = hp_sketch_read (hp_test_get_reader (), &look, board);
  g_assert_nonnull (played);
  for (int i = 0; i < 100; i++)
    {
      g_assert_cmphex (plain->cells[i].flags, ==, HP_CELL_UNRECOGNISED);
      g_assert_cmphex (played->cells[i].flags, ==, board->cells[i].flags | HP_CELL_UNRECOGNISED);
      g_assert_cmpint (played->cells[i].value, ==, plain->cells[i].value);
      g_assert_cmpfloat (played->cells[i].confidence, <, 0.5);
    }
}

static void
test_blot (void)
{
  g_autoptr (HpReading) board = hp_sketch_make_board (&hp_look_like_hitori, 8, 8, 5);
  g_autoptr (HpReading) reading = NULL;

  board->cells[20].value = HP_MAX_NUMBER + '#';
  reading = hp_sketch_read (hp_test_get_reader (), &hp_look_like_hitori, board);
  g_assert_nonnull (reading);
  g_assert_true (reading->cells[20].flags & HP_CELL_AMBIGUOUS);
  g_assert_cmpint (hp_reading_count_flagged (reading, HP_CELL_UNCERTAIN), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_states);
  g_test_add_func ("/states/paint-like-the-lines", test_paint_like_the_lines);
  g_test_add_func ("/states/faded-small-boards", test_faded_small_boards);
  g_test_add_func ("/states/persian", test_persian);
  g_test_add_func ("/states/blot", test_blot);
  return g_test_run ();
}
