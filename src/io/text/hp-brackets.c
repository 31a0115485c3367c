#include "hp-brackets.h"

#include "hp-cell-text.h"
#include "hp-json-object.h"
#include "hp-line.h"

#include <glib/gi18n.h>
#include <string.h>

struct _HpBrackets
{
  HpScanner *scanner;
  HpSeries *series;
  char closers[HP_MAX_NESTING];
  int depth;
  gboolean is_empty; /* nothing has come since a bracket opened */
  gboolean may_take_comma;
  int rows;
  int cols;
  int count; /* of the cells in the open row */
  guint16 values[HP_MAX_SIDE * HP_MAX_SIDE];
};

HpBrackets *
hp_brackets_new (HpScanner *scanner, HpSeries *series)
{
  HpBrackets *self = g_new0 (HpBrackets, 1);

  self->scanner = scanner;
  self->series = series;
  return self;
}

gboolean
hp_brackets_are_open (const HpBrackets *self)
{
  return self->depth > 0;
}

/* A title may start with a bracket too, as “[Easy] Sunday” does, and “[4, 1, 5]” is a row of a table. */
static gboolean
opens_lists (const char *at)
{
  const char *next;

  if (*at != '[' && *at != '(' && *at != '{')
    return FALSE;
  next = at + 1 + strspn (at + 1, " \t");
  return *next == '\0' || *next == '[' || *next == '(' || *next == '{' || hp_line_is_comment (next)
         || (*at == '{' && !g_ascii_isdigit (*next));
}

gboolean
hp_brackets_find_start (HpScanner *scanner)
{
  char *at = scanner->rest + strspn (scanner->rest, " \t");

  /* Past `name =`, and past a call such as `np.array`. */
  if (!opens_lists (at) && !g_ascii_isdigit (*at) && !hp_line_is_comment (at))
    {
      char *equals = strchr (at, '=');

      at = equals != NULL ? equals + 1 + strspn (equals + 1, " \t") : at;
      if (g_ascii_isalpha (*at) && *(at += strspn (at, G_CSET_a_2_z G_CSET_A_2_Z "._")) != '(')
        return FALSE;
    }
  if (!opens_lists (at))
    return FALSE;
  scanner->rest = at;
  return TRUE;
}

/* Returns: the next byte that is neither space nor comment, or 0 with an error. */
static char
skip_space (HpBrackets *self)
{
  HpScanner *scanner = self->scanner;
  guint line = scanner->line;

  for (; hp_scanner_peek (scanner) != NULL; hp_scanner_skip_line (scanner))
    {
      while (*scanner->rest == ' ' || *scanner->rest == '\t')
        scanner->rest++;
      if (*scanner->rest != '\0' && *scanner->rest != '#' && !g_str_has_prefix (scanner->rest, "//"))
        return *scanner->rest;
    }
  hp_scanner_fail (scanner, line, _ ("The text ends where “%c” is still to come"), self->closers[self->depth - 1]);
  return '\0';
}

static void
open_list (HpBrackets *self, char bracket)
{
  char next;

  self->closers[self->depth++] = bracket == '[' ? ']' : bracket == '(' ? ')' : '}';
  self->is_empty = TRUE;
  if (bracket != '{' || (next = skip_space (self)) == '{' || next == '\0' || g_ascii_isdigit (next))
    return;

  if (self->rows > 0)
    hp_scanner_fail_shape (self->scanner, self->scanner->line);
  hp_json_object_read (self->scanner, self->series);
  self->depth--;
  self->is_empty = FALSE;
}

static void
close_list (HpBrackets *self)
{
  HpScanner *scanner = self->scanner;

  self->depth--;
  if (self->is_empty)
    hp_scanner_fail (scanner, scanner->line, _ ("This list is empty"));
  else if (self->count > 0)
    {
      if (self->rows++ == 0)
        self->cols = self->count;
      hp_scanner_check_width (scanner, scanner->line, self->count, self->cols);
      self->count = 0;
    }
  else if (self->rows > 0)
    {
      hp_series_add (self->series, hp_board_new (self->rows, self->cols, self->values), scanner);
      self->rows = 0;
    }
}

static void
read_cell (HpBrackets *self, gsize length)
{
  HpScanner *scanner = self->scanner;
  char *text = scanner->rest;
  char following = text[length];

  text[length] = '\0';
  if (self->depth < 2 || (self->count == 0 && !self->is_empty))
    hp_scanner_fail_shape (scanner, scanner->line);
  else if (hp_scanner_check_size (scanner, scanner->line, self->rows + 1, self->count + 1))
    hp_cell_text_parse (g_strstrip (g_strdelimit (text, HP_QUOTES, ' ')),
                        &self->values[self->rows * self->cols + self->count++], scanner, scanner->line);
  text[length] = following;
  scanner->rest += length;
  self->is_empty = FALSE;
}

void
hp_brackets_read (HpBrackets *self)
{
  HpScanner *scanner = self->scanner;
  char mark = skip_space (self);
  gsize length = mark != '\0' ? strcspn (scanner->rest, " \t,[](){}#") : 0;

  if (mark == '\0')
    return;
  scanner->rest += length == 0;

  if (length > 0)
    read_cell (self, length);
  else if (mark == '[' || mark == '(' || mark == '{')
    {
      if (self->count > 0 || (self->rows > 0 && self->is_empty))
        hp_scanner_fail_shape (scanner, scanner->line);
      else if (self->depth == HP_MAX_NESTING)
        hp_scanner_fail_too_deep (scanner);
      else
        open_list (self, mark);
    }
  else if (mark == self->closers[self->depth - 1])
    close_list (self);
  else if (mark != ',' || !self->may_take_comma)
    hp_scanner_fail (scanner, scanner->line, _ ("“%c” is out of place"), mark);

  self->may_take_comma = mark != ',' && !self->is_empty;
  if (self->depth == 0 && scanner->error == NULL)
    scanner->rest += strspn (scanner->rest, " \t,;");
}
