#include "hp-json-object.h"

#include "hp-cell-text.h"

#include <glib/gi18n.h>
#include <jansson.h>
#include <string.h>

typedef struct
{
  HpScanner *scanner;
  HpSeries *series;
  guint line;
  gboolean has_begun;
  gboolean is_python; /* its strings are in single quotes */
} Reader;

/* Stops at each closing brace, so that Jansson neither takes nor waits for what follows the object. */
static size_t
feed_cb (void *buffer, size_t room, void *data)
{
  Reader *self = data;
  const char *rest = hp_scanner_peek (self->scanner);
  char *bytes = buffer;
  size_t count = 0;

  if (rest == NULL)
    return 0;
  if (!self->has_begun || *rest == '\0')
    {
      *bytes = self->has_begun ? '\n' : '{';
      if (self->has_begun)
        hp_scanner_skip_line (self->scanner);
      self->has_begun = TRUE;
      return 1;
    }

  for (; count < room && rest[count] != '\0' && (count == 0 || rest[count - 1] != '}'); count++)
    bytes[count] = self->is_python && rest[count] == '\'' ? '"' : rest[count];
  self->scanner->rest += count;
  return count;
}

static void
read_cell (Reader *self, json_t *cell, json_t *paint, guint16 *value)
{
  double number = json_number_value (cell);
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (number >= 1 && number <= HP_MAX_NUMBER && number == (int) number)
    *value = (guint16) number;
  else if (json_is_null (cell))
    *value = json_number_value (paint) == 1 || json_is_true (paint) ? HP_HIDDEN : HP_BLANK;
  else if (json_is_number (cell))
    hp_cell_text_parse (g_ascii_formatd (text, sizeof text, "%.15g", number), value, self->scanner, self->line);
  else if (json_is_string (cell))
    hp_cell_text_parse (json_string_value (cell), value, self->scanner, self->line);
  else
    hp_scanner_fail_shape (self->scanner, self->line);
}

static void
read_board (Reader *self, json_t *rows, json_t *painted)
{
  size_t cols = json_array_size (json_array_get (rows, 0));
  HpBoard *board;

  if (!hp_scanner_check_size (self->scanner, self->line, json_array_size (rows), cols))
    return;
  board = hp_board_new ((int) json_array_size (rows), (int) cols, NULL);
  hp_series_add (self->series, board, self->scanner);

  for (int row = 0; row < board->rows; row++)
    {
      json_t *cells = json_array_get (rows, row);

      if (!hp_scanner_check_width (self->scanner, self->line, (int) json_array_size (cells), board->cols))
        return;
      for (int col = 0; col < board->cols; col++)
        read_cell (self, json_array_get (cells, col), json_array_get (json_array_get (painted, row), col),
                   &board->values[row * board->cols + col]);
    }
}

static gboolean
has_items (json_t *value)
{
  return json_is_array (value) || json_is_object (value);
}

/* Returns: (transfer none) (nullable): the one member of @object that holds its boards. */
static json_t *
find_member (Reader *self, json_t *object)
{
  static const char *const keys[] = { "values", "board", "boards", "grid", "puzzle", "puzzles" };
  json_t *found = NULL;
  const char *key;
  json_t *value;

  json_object_foreach (object, key, value)
  {
    for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
      if (has_items (value) && g_ascii_strcasecmp (key, keys[i]) == 0)
        {
          if (found != NULL)
            hp_scanner_fail (self->scanner, self->line, _ ("Two keys of this object may hold the board"));
          found = value;
        }
  }
  if (found == NULL)
    hp_scanner_fail (self->scanner, self->line,
                     _ ("This object has no list of rows under “values”, “board”, “grid” or “puzzle”"));
  return found;
}

/* @painted: (nullable): tells a hidden number from a cell with none. `solve` has it under `hidden`, since it may have
 * no solution to put under `painted`. */
static void
read_value (Reader *self, json_t *value, json_t *painted, int depth)
{
  json_t *first = json_array_get (value, 0);
  json_t *hidden = json_object_get (value, "hidden");

  if (depth >= HP_MAX_NESTING)
    hp_scanner_fail_too_deep (self->scanner);
  else if (json_is_object (value))
    read_value (self, find_member (self, value), json_is_array (hidden) ? hidden : json_object_get (value, "painted"),
                depth + 1);
  else if (!has_items (first))
    hp_scanner_fail_shape (self->scanner, self->line);
  else if (json_is_array (first) && !has_items (json_array_get (first, 0)))
    read_board (self, value, painted);
  else
    for (size_t i = 0; i < json_array_size (value) && self->scanner->error == NULL; i++)
      read_value (self, json_array_get (value, i), NULL, depth + 1);
}

void
hp_json_object_read (HpScanner *scanner, HpSeries *series)
{
  Reader self = { scanner, series, scanner->line, .is_python = *scanner->rest == '\'' };
  json_error_t error;
  json_auto_t *object = json_load_callback (
      feed_cb, &self, JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &error);

  if (object != NULL)
    read_value (&self, object, NULL, 0);
  else if (json_error_code (&error) == json_error_stack_overflow)
    hp_scanner_fail_too_deep (scanner);
  else
    hp_scanner_fail (scanner, scanner->line - (scanner->rest == NULL), _ ("This is not valid JSON: %s"),
                     hp_scanner_quote (scanner, error.text));
}
