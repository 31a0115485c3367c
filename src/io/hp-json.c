#include "hp-json.h"

#include "hp-digits.h"

#include <jansson.h>
#include <math.h>

/* Room for an everyday board and its solution. */
#define USUAL_LENGTH 1000

GString *
hp_json_begin (void)
{
  return g_string_append_c (g_string_sized_new (USUAL_LENGTH), '{');
}

void
hp_json_end (GString *json)
{
  g_string_append (json, "}\n");
}

static void
begin_value (GString *json, const char *key)
{
  char last = json->str[json->len - 1];

  if (last != '{' && last != '[')
    g_string_append_c (json, ',');
  if (key == NULL)
    return;
  g_string_append_c (json, '"');
  g_string_append (json, key);
  g_string_append_c (json, '"');
  g_string_append_c (json, ':');
}

void
hp_json_open (GString *json, const char *key, char bracket)
{
  begin_value (json, key);
  g_string_append_c (json, bracket);
}

void
hp_json_close (GString *json, char bracket)
{
  g_string_append_c (json, bracket);
}

static void
add_word (GString *json, const char *key, const char *word)
{
  begin_value (json, key);
  g_string_append (json, word);
}

static int
append_cb (const char *text, size_t length, void *json)
{
  g_string_append_len (json, text, (gssize) length);
  return 0;
}

void
hp_json_add_text (GString *json, const char *key, const char *text)
{
  if (text == NULL)
    {
      add_word (json, key, "null");
      return;
    }

  g_autofree char *mended = g_utf8_validate (text, -1, NULL) ? NULL : g_utf8_make_valid (text, -1);
  json_t *string = json_string_nocheck (mended != NULL ? mended : text);

  begin_value (json, key);
  json_dump_callback (string, append_cb, json, JSON_ENCODE_ANY);
  json_decref (string);
}

void
hp_json_add_boolean (GString *json, const char *key, gboolean value)
{
  add_word (json, key, value ? "true" : "false");
}

void
hp_json_add_integer (GString *json, const char *key, gint64 number)
{
  begin_value (json, key);
  if (number < 0)
    g_string_append_c (json, '-');
  hp_append_number (json, ABS (number), 0);
}

void
hp_json_add_real (GString *json, const char *key, double number)
{
  gint64 thousandths = llround (fabs (number) * 1000);

  begin_value (json, key);
  if (number < 0)
    g_string_append_c (json, '-');
  hp_append_number (json, thousandths / 1000, 0);
  g_string_append_c (json, '.');
  for (int unit = 100; unit == 100 || (unit > 0 && thousandths % (10 * unit) > 0); unit /= 10)
    hp_append_number (json, thousandths / unit % 10, 0);
}

void
hp_json_add_precise (GString *json, const char *key, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  add_word (json, key, isfinite (number) ? g_ascii_formatd (digits, sizeof digits, "%.15g", number) : "null");
}

/* One of @values and @painted is NULL. */
static inline void
add_table (GString *json, const char *key, int rows, int cols, const guint16 *values, const guint8 *painted)
{
  hp_json_open (json, key, '[');

  gsize start = json->len;
  char *at = g_string_set_size (json, start + rows * (cols * sizeof "65535" + sizeof "[]"))->str + start;

  for (int row = 0; row < rows; row++)
    {
      *at++ = '[';
      for (int cell = row * cols; cell < (row + 1) * cols; cell++)
        {
          if (values == NULL)
            *at++ = painted[cell] ? '1' : '0';
          else
            at = values[cell] != HP_BLANK ? hp_write_number (at, values[cell], 0) : g_stpcpy (at, "null");
          *at++ = ',';
        }
      at[-1] = ']';
      *at++ = ',';
    }
  at[-1] = ']';
  g_string_truncate (json, at - json->str);
}

void
hp_json_add_board (GString *json, const HpBoard *board)
{
  hp_json_add_integer (json, "rows", board->rows);
  hp_json_add_integer (json, "cols", board->cols);
  add_table (json, "values", board->rows, board->cols, board->values, NULL);
}

void
hp_json_add_painting (GString *json, const char *key, const HpBoard *board, const guint8 *painted)
{
  if (painted != NULL)
    add_table (json, key, board->rows, board->cols, NULL, painted);
  else
    add_word (json, key, "null");
}

void
hp_json_add_flagged (GString *json, const char *key, const HpReading *reading, HpCellFlags flags)
{
  g_autofree guint8 *flagged = hp_reading_dup_marks (reading, flags, 0);

  add_table (json, key, reading->grid.rows, reading->grid.cols, NULL, flagged);
}

void
hp_json_add_cell (GString *json, const char *key, const HpBoard *board, int cell)
{
  hp_json_open (json, key, '[');
  hp_json_add_integer (json, NULL, cell / board->cols);
  hp_json_add_integer (json, NULL, cell % board->cols);
  hp_json_close (json, ']');
}

void
hp_json_add_cells (GString *json, const char *key, const HpBoard *board, const int *cells, int n_cells)
{
  hp_json_open (json, key, '[');
  for (int i = 0; i < n_cells; i++)
    hp_json_add_cell (json, NULL, board, cells[i]);
  hp_json_close (json, ']');
}
