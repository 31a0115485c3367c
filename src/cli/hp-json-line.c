#include "hp-json-line.h"

#include "hp-cli-output.h"

#include <math.h>

struct _HpJsonLine
{
  GString *text;
};

HpJsonLine *
hp_json_line_new (const char *source)
{
  HpJsonLine *self = g_new (HpJsonLine, 1);

  self->text = g_string_sized_new (512);
  g_string_append_c (self->text, '{');
  if (source != NULL)
    hp_json_line_add_string (self, "source", source);
  return self;
}

void
hp_json_line_free (HpJsonLine *self)
{
  g_string_free (self->text, TRUE);
  g_free (self);
}

static inline void
begin_value (HpJsonLine *self, const char *key)
{
  char last = self->text->str[self->text->len - 1];

  if (last != '{' && last != '[')
    g_string_append_c (self->text, ',');
  if (key != NULL)
    {
      g_string_append_c (self->text, '"');
      g_string_append (self->text, key);
      g_string_append (self->text, "\":");
    }
}

static void
add_word (HpJsonLine *self, const char *key, const char *word)
{
  begin_value (self, key);
  g_string_append (self->text, word);
}

/* printf() would take most of the time for a file of many boards. Returns: the end of what it wrote. */
static inline char *
write_digits (char *start, guint64 number, int fewest)
{
  int count = 1;

  for (guint64 rest = number / 10; rest > 0 || count < fewest; rest /= 10)
    count++;
  for (int i = count - 1; i >= 0; i--, number /= 10)
    start[i] = '0' + number % 10;
  return start + count;
}

static void
append_digits (GString *text, guint64 number, int fewest)
{
  char digits[20];

  g_string_append_len (text, digits, write_digits (digits, number, fewest) - digits);
}

void
hp_json_line_add_string (HpJsonLine *self, const char *key, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  add_word (self, key, "\"");
  for (const char *at = valid; *at != '\0'; at++)
    if (*at == '"' || *at == '\\')
      g_string_append_printf (self->text, "\\%c", *at);
    else if (g_ascii_iscntrl (*at))
      g_string_append_printf (self->text, "\\u%04x", *at);
    else
      g_string_append_c (self->text, *at);
  g_string_append_c (self->text, '"');
}

void
hp_json_line_add_int (HpJsonLine *self, const char *key, gint64 number)
{
  begin_value (self, key);
  if (number < 0)
    g_string_append_c (self->text, '-');
  append_digits (self->text, ABS (number), 1);
}

void
hp_json_line_add_double (HpJsonLine *self, const char *key, double number)
{
  guint64 thousandths = llround (fabs (number) * 1000);

  add_word (self, key, number < 0 ? "-" : "");
  append_digits (self->text, thousandths / 1000, 1);
  g_string_append_c (self->text, '.');
  append_digits (self->text, thousandths % 1000, 3);
}

void
hp_json_line_add_boolean (HpJsonLine *self, const char *key, gboolean truth)
{
  add_word (self, key, truth ? "true" : "false");
}

void
hp_json_line_open (HpJsonLine *self, const char *key, char bracket)
{
  begin_value (self, key);
  g_string_append_c (self->text, bracket);
}

void
hp_json_line_close (HpJsonLine *self, char bracket)
{
  g_string_append_c (self->text, bracket);
}

/* @painted: (nullable): shown in place of the numbers. */
static void
add_grid (HpJsonLine *self, const char *key, const HpBoard *board, const guint8 *painted)
{
  hp_json_line_open (self, key, '[');
  for (int row = 0; row < board->rows; row++)
    {
      char cells[HP_MAX_SIDE * sizeof "65535"];
      char *end = cells;

      for (int cell = row * board->cols; cell < (row + 1) * board->cols; cell++)
        {
          if (painted == NULL && board->values[cell] == HP_BLANK)
            end = g_stpcpy (end, "null");
          else
            end = write_digits (end, painted != NULL ? painted[cell] : board->values[cell], 1);
          *end++ = ',';
        }
      hp_json_line_open (self, NULL, '[');
      g_string_append_len (self->text, cells, end - 1 - cells);
      hp_json_line_close (self, ']');
    }
  hp_json_line_close (self, ']');
}

void
hp_json_line_add_board (HpJsonLine *self, const HpBoard *board)
{
  hp_json_line_add_int (self, "rows", board->rows);
  hp_json_line_add_int (self, "cols", board->cols);
  add_grid (self, "values", board, NULL);
}

void
hp_json_line_add_painted (HpJsonLine *self, const HpBoard *board, const guint8 *painted)
{
  if (painted == NULL)
    add_word (self, "painted", "null");
  else
    add_grid (self, "painted", board, painted);
}

void
hp_json_line_add_cell (HpJsonLine *self, const char *key, const HpBoard *board, int cell)
{
  hp_json_line_open (self, key, '[');
  hp_json_line_add_int (self, NULL, cell / board->cols);
  hp_json_line_add_int (self, NULL, cell % board->cols);
  hp_json_line_close (self, ']');
}

void
hp_json_line_add_cells (HpJsonLine *self, const char *key, const HpBoard *board, const int *cells, int n_cells)
{
  hp_json_line_open (self, key, '[');
  for (int i = 0; i < n_cells; i++)
    hp_json_line_add_cell (self, NULL, board, cells[i]);
  hp_json_line_close (self, ']');
}

void
hp_json_line_emit (HpJsonLine *self)
{
  g_string_append (self->text, "}\n");
  hp_cli_write (self->text->str, self->text->len);
}
