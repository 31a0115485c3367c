#include "hp-json.h"

#include <locale.h>
#include <math.h>

/* With Jansson's own 17 digits, 7.013 would be 7.0129999999999999. */
#define SIGNIFICANT_DIGITS 15

json_t *
hp_json_new_text (const char *text)
{
  g_autofree char *valid = text != NULL ? g_utf8_make_valid (text, -1) : NULL;

  return valid != NULL ? json_string (valid) : json_null ();
}

json_t *
hp_json_new_real (double number)
{
  return json_real (round (number * 1000) / 1000);
}

json_t *
hp_json_new_table (int rows, int cols, HpJsonCellFunc get, gconstpointer data)
{
  json_t *table = json_array ();

  for (int row = 0; row < rows; row++)
    {
      json_t *cells = json_array ();

      for (int col = 0; col < cols; col++)
        json_array_append_new (cells, get (data, row * cols + col));
      json_array_append_new (table, cells);
    }
  return table;
}

static json_t *
get_paint (gconstpointer painted, int cell)
{
  return json_integer (((const guint8 *) painted)[cell]);
}

json_t *
hp_json_new_painting (const HpBoard *board, const guint8 *painted)
{
  return painted != NULL ? hp_json_new_table (board->rows, board->cols, get_paint, painted) : json_null ();
}

json_t *
hp_json_new_flagged (const HpReading *reading, HpCellFlags flags)
{
  g_autofree guint8 *flagged = g_malloc (hp_reading_count_cells (reading));

  for (int cell = 0; cell < hp_reading_count_cells (reading); cell++)
    flagged[cell] = (reading->cells[cell].flags & flags) != 0;
  return hp_json_new_table (reading->grid.rows, reading->grid.cols, get_paint, flagged);
}

json_t *
hp_json_new_cell (const HpBoard *board, int cell)
{
  return json_pack ("[ii]", cell / board->cols, cell % board->cols);
}

json_t *
hp_json_new_cells (const HpBoard *board, const int *cells, int n_cells)
{
  json_t *list = json_array ();

  for (int i = 0; i < n_cells; i++)
    json_array_append_new (list, hp_json_new_cell (board, cells[i]));
  return list;
}

static json_t *
get_value (gconstpointer board, int cell)
{
  int value = ((const HpBoard *) board)->values[cell];

  return value != HP_BLANK ? json_integer (value) : json_null ();
}

void
hp_json_set_board (json_t *object, const HpBoard *board)
{
  json_object_set_new (object, "rows", json_integer (board->rows));
  json_object_set_new (object, "cols", json_integer (board->cols));
  json_object_set_new (object, "values", hp_json_new_table (board->rows, board->cols, get_value, board));
}

static int
append_cb (const char *piece, size_t length, void *line)
{
  g_string_append_len (line, piece, length);
  return 0;
}

GString *
hp_json_to_line (const json_t *object)
{
  GString *line = g_string_new (NULL);
  /* Jansson mends a decimal sign of one byte only, and Pashto's has two. */
  locale_t plain = newlocale (LC_ALL_MASK, "C", NULL);
  locale_t before = uselocale (plain);

  json_dump_callback (object, append_cb, line, JSON_COMPACT | JSON_REAL_PRECISION (SIGNIFICANT_DIGITS));
  uselocale (before);
  freelocale (plain);
  return g_string_append_c (line, '\n');
}
