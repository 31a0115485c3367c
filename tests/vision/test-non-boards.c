#include "hp-sketch.h"

static int
fill_nothing (int row, int col)
{
  return HP_BLANK;
}

static int
fill_finished_sudoku (int row, int col)
{
  return 1 + (row * 3 + row / 3 + col) % 9;
}

static int
fill_sudoku (int row, int col)
{
  return (row * 7 + col * col) % 3 == 0 ? HP_BLANK : fill_finished_sudoku (row, col);
}

static int
fill_calendar (int row, int col)
{
  return 1 + (row * 7 + col + 28) % 31;
}

static int
fill_figures (int row, int col)
{
  return 20 + (row * row + col / 2 * 13) % 70;
}

static int
fill_letters (int row, int col)
{
  return HP_MAX_NUMBER + 'A' + (row * row * 5 + col / 2 * 7) % 26;
}

static int
fill_one_number (int row, int col)
{
  return 7;
}

static const struct Table
{
  const char *path;
  int rows;
  int cols;
  int (*fill) (int row, int col);
} tables[] = {
  { "/non-boards/graph-paper", 8, 8, fill_nothing },
  { "/non-boards/sudoku", 9, 9, fill_sudoku },
  { "/non-boards/finished-sudoku", 9, 9, fill_finished_sudoku },
  { "/non-boards/calendar", 6, 7, fill_calendar },
  { "/non-boards/figures", 6, 6, fill_figures },
  { "/non-boards/word-search", 9, 9, fill_letters },
  { "/non-boards/tiles", 5, 5, fill_one_number },
};

static void
test_table (gconstpointer data)
{
  const struct Table *table = data;
  g_autoptr (HpReading) board = hp_sketch_make_board (&hp_look_like_hitori, table->rows, table->cols, 0);

  for (int i = 0; i < hp_reading_count_cells (board); i++)
    board->cells[i].value = table->fill (i / table->cols, i % table->cols);
  g_assert_null (hp_sketch_read (hp_test_get_reader (), &hp_look_like_hitori, board));
}

static const struct Cover
{
  const char *path;
  cairo_rectangle_t cells;
} covers[] = {
  { "/non-boards/dialog", { 1.4, 3.8, 7.2, 2.4 } },    { "/non-boards/banner", { -1, 4.4, 12, 1.3 } },
  { "/non-boards/half-drawn", { -1, 6.5, 12, 5 } },    { "/non-boards/corner-covered", { 7.3, 6.6, 4, 5 } },
  { "/non-boards/side-covered", { -1, -1, 2.5, 12 } },
};

static void
test_cover (gconstpointer data)
{
  const cairo_rectangle_t *cells = &((const struct Cover *) data)->cells;
  const HpLook *looks[] = { &hp_look_like_hitori, &hp_look_like_singles };

  for (gsize i = 0; i < G_N_ELEMENTS (looks); i++)
    {
      g_autoptr (HpReading) board = hp_sketch_make_board (looks[i], 10, 10, 6);
      g_autoptr (cairo_surface_t) picture = hp_sketch_draw (looks[i], board);
      g_autoptr (cairo_t) cr = cairo_create (picture);
      g_autoptr (HpReading) whole = hp_reader_read (hp_test_get_reader (), picture, NULL, NULL, NULL, NULL);

      hp_assert_reading (whole, board);
      cairo_translate (cr, board->grid.x, board->grid.y);
      cairo_scale (cr, looks[i]->pitch, looks[i]->pitch);
      cairo_rectangle (cr, cells->x, cells->y, cells->width, cells->height);
      cairo_set_source_rgb (cr, 0.96, 0.96, 0.96);
      cairo_fill (cr);
      g_assert_null (hp_reader_read (hp_test_get_reader (), picture, NULL, NULL, NULL, NULL));
      g_assert_null (hp_reader_read (hp_test_get_reader (), picture, NULL, &whole->grid, NULL, NULL));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    g_test_add_data_func (tables[i].path, &tables[i], test_table);
  for (gsize i = 0; i < G_N_ELEMENTS (covers); i++)
    g_test_add_data_func (covers[i].path, &covers[i], test_cover);
  return g_test_run ();
}
