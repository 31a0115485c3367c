#include "hp-singles.h"

#include "hp-cell-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define PAGE "singles.html#"

/* The digit for 1 comes first. */
static const char digits[] = "123456789" G_CSET_a_2_z G_CSET_A_2_Z;

typedef struct
{
  guint64 cols;
  guint64 rows;
} Size;

/* Reads parameters such as 5, 7x5 or 7x5dk. Returns: what follows them, or NULL if there are none. */
static const char *
parse_size (const char *text, Size *size)
{
  char *end;

  if (!g_ascii_isdigit (*text))
    return NULL;
  size->cols = size->rows = g_ascii_strtoull (text, &end, 10);
  if ((*end == 'x' || *end == 'X') && g_ascii_isdigit (end[1]))
    size->rows = g_ascii_strtoull (end + 1, &end, 10);
  return *end == 'd' && g_ascii_islower (end[1]) ? end + 2 : end;
}

static HpBoard *
parse_cells (const Size *size, const char *cells, gsize count, HpScanner *scanner)
{
  HpBoard *board;

  if (!hp_scanner_check_size (scanner, scanner->line, size->rows, size->cols))
    return NULL;
  if (strspn (cells, digits) < count)
    {
      hp_scanner_fail (scanner, scanner->line, _ ("A game id has only 1 to 9 and letters for cells, not “%s”"),
                       hp_scanner_quote (scanner, cells + strspn (cells, digits)));
      return NULL;
    }
  if (count != size->rows * size->cols)
    {
      hp_scanner_fail (scanner, scanner->line,
                       ngettext ("The game id has %d cell, but a board of %d×%d has %d",
                                 "The game id has %d cells, but a board of %d×%d has %d", count),
                       (int) count, (int) size->cols, (int) size->rows, (int) (size->rows * size->cols));
      return NULL;
    }

  board = hp_board_new (size->rows, size->cols, NULL);
  for (gsize cell = 0; cell < count; cell++)
    board->values[cell] = strchr (digits, cells[cell]) - digits + 1;
  return board;
}

const char *
hp_singles_find_id (const char *line)
{
  const char *page = strstr (line, PAGE);
  const char *id = page != NULL ? page + strlen (PAGE) : line + strspn (line, " \t\"'");
  Size size;
  const char *mark = parse_size (id, &size);

  /* With a space after the colon, it is a title such as “1: Easy”. */
  if (mark != NULL && (*mark == ':' || *mark == '#' || (page != NULL && *mark == '%')) && mark[1] != ' ')
    return id;
  return NULL;
}

HpBoard *
hp_singles_parse_id (const char *id, HpScanner *scanner)
{
  Size size = { 0 };
  const char *mark = parse_size (id, &size);
  const char *cells;
  const char *rest;
  gsize count;

  if (mark == NULL || (*mark != ':' && g_ascii_strncasecmp (mark, "%3A", 3) != 0))
    {
      hp_scanner_fail (scanner, scanner->line,
                       _ ("This is a random seed, which holds no board. Copy the game id instead, from Game ▸ Specific "
                          "in Singles."));
      return NULL;
    }

  cells = mark + (*mark == ':' ? 1 : 3);
  count = strcspn (cells, " \t\"',;");
  rest = cells + count + strspn (cells + count, " \t\"',;");
  return parse_cells (&size, cells, *rest == '\0' || *rest == '#' ? count : strlen (cells), scanner);
}

gboolean
hp_singles_starts_save (const char *line)
{
  return g_str_has_prefix (line, "SAVEFILE:");
}

/* Cuts KEY:LENGTH:VALUE, and leaves the key in @line. Returns: the value, or NULL. */
static const char *
split_record (char *line, HpScanner *scanner)
{
  char *colon = strchr (g_strchomp (line), ':');
  char *end = colon;

  if (colon != NULL)
    g_ascii_strtoull (colon + 1, &end, 10);
  if (colon == NULL || end == colon + 1 || *end != ':')
    {
      hp_scanner_fail (scanner, scanner->line, _ ("This is not a record of a saved game"));
      return NULL;
    }

  *colon = '\0';
  g_strstrip (line);
  return end + 1;
}

HpBoard *
hp_singles_read_save (HpScanner *scanner)
{
  gboolean is_singles = FALSE;
  gboolean has_size = FALSE;
  guint first_line = scanner->line;
  Size size = { 0 };

  for (char *key; (key = hp_scanner_peek_line (scanner)) != NULL; hp_scanner_skip_line (scanner))
    {
      const char *value = *g_strchug (key) != '\0' ? split_record (key, scanner) : NULL;

      if (value == NULL)
        continue;
      if (g_str_equal (key, "GAME"))
        is_singles = g_str_equal (value, "Singles")
                     || hp_scanner_fail (scanner, scanner->line, _ ("This is a saved game of “%s”, not of Singles"),
                                         hp_scanner_quote (scanner, value));
      else if (g_str_equal (key, "CPARAMS"))
        has_size = parse_size (value, &size) != NULL;
      else if (g_str_equal (key, "DESC") && is_singles && has_size)
        return parse_cells (&size, value, strlen (value), scanner);
    }

  hp_scanner_fail (scanner, first_line, _ ("The saved game lacks one of the records GAME, CPARAMS and DESC"));
  return NULL;
}

/* Returns: how many cells it has, or 0 if it is no such row. */
static gsize
count_copied_cells (const char *line)
{
  gsize count = 0;

  while ((*line == '*' || (g_ascii_isalnum (*line) && *line != '0')) && (line[1] == ' ' || line[1] == '\0'))
    {
      count++;
      line += line[1] == ' ' ? 2 : 1;
    }
  return hp_text_consists_of (line, " \t") ? count : 0;
}

gboolean
hp_singles_may_be_copied_row (const char *line)
{
  return count_copied_cells (line) > 1;
}

char *
hp_singles_translate_copied_row (const char *row, const char *below)
{
  /* A ring is a “~” in the line below. */
  if (below == NULL || (strspn (below, " ~") < 2 * count_copied_cells (row) - 1 && strchr (below, '~') == NULL)
      || !hp_text_consists_of (below, " ~\t"))
    return NULL;

  GString *plain = g_string_new (NULL);
  for (; *row != '\0'; row++)
    if (*row == '*')
      g_string_append (plain, HP_HIDDEN_TEXT " ");
    else if (g_ascii_isalnum (*row))
      g_string_append_printf (plain, "%d ", (int) (strchr (digits, *row) - digits) + 1);
  return g_string_free (plain, FALSE);
}
