#include "hp-pzpr.h"

#include "hp-cell-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define BASE 36
#define MARKS ".+#" /* in the order of HpMark */
#define KANPEN "hitori.html?problem="
#define VARIANT "v:/"
#define NAME_BYTES G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-"

static const char digits[] = G_CSET_DIGITS G_CSET_a_2_z;

const char *
hp_pzpr_find_link (const char *line)
{
  const char *start = line + strspn (line, " \t");

  if (g_str_has_prefix (start, "hitori/") && g_ascii_isdigit (start[strlen ("hitori/")]))
    return start;

  if (strstr (line, KANPEN) != NULL)
    return strstr (line, KANPEN);

  /* Several sites run the same program, so a link is known by its query: a name and a size, or a whole file. */
  for (const char *mark = strchr (line, '?'); mark != NULL; mark = strpbrk (mark + 1, "?&"))
    {
      const char *end = mark + 1 + strspn (mark + 1, NAME_BYTES);

      if (hp_pzpr_starts_file (mark + 1)
          || (end > mark + 1 && *end == '/' && (g_ascii_isdigit (end[1]) || g_str_has_prefix (end + 1, VARIANT))))
        return mark + 1;
    }
  return NULL;
}

static gboolean
check_name (const char *name, HpScanner *scanner)
{
  static const char *const names[] = { "hitori", "hitori_edit", "hitori_play", NULL };

  return g_strv_contains (names, name)
         || hp_scanner_fail (scanner, scanner->line, _ ("This puzzle is “%s”, not Hitori"),
                             hp_scanner_quote (scanner, name));
}

static gboolean
parse_side (const char *text, guint64 *side, HpScanner *scanner)
{
  if (text == NULL || *text == '\0' || text[strspn (text, G_CSET_DIGITS)] != '\0')
    return hp_scanner_fail (scanner, scanner->line, _ ("The size of the board is missing"));

  *side = g_ascii_strtoull (text, NULL, 10);
  return hp_scanner_check_size (scanner, scanner->line, *side, 1);
}

static int
parse_digit (char digit)
{
  return digit != '\0' && strchr (digits, digit) != NULL ? (int) (strchr (digits, digit) - digits) : -1;
}

/* Returns: how many bytes the cell takes, or 0 if it is none. */
static int
parse_link_cell (const char *at, guint16 *value)
{
  if (*at == '.' || *at == '@' || *at == '%')
    {
      *value = HP_BLANK;
      return 1;
    }
  if (*at == '-' && parse_digit (at[1]) >= 0 && parse_digit (at[2]) >= 0)
    {
      *value = parse_digit (at[1]) * BASE + parse_digit (at[2]);
      return *value > 0 ? 3 : 0;
    }
  *value = MAX (parse_digit (*at), 0);
  return *value > 0;
}

static gboolean
parse_link_cells (const char *at, HpBoard *board, HpScanner *scanner)
{
  int n_cells = hp_board_count_cells (board);
  int count = 0;

  /* A last dot beyond the cells is the full stop of a sentence. */
  for (; *at != '\0' && !(count == n_cells && g_str_equal (at, ".")); count++)
    {
      guint16 value;
      int length = parse_link_cell (at, &value);

      if (length == 0)
        return hp_scanner_fail (scanner, scanner->line, _ ("The link has no valid cell at “%s”"),
                                hp_scanner_quote (scanner, at));
      if (count < n_cells)
        board->values[count] = value;
      at += length;
    }

  return count == n_cells
         || hp_scanner_fail (scanner, scanner->line,
                             ngettext ("The link has %d cell, but a board of %d×%d has %d",
                                       "The link has %d cells, but a board of %d×%d has %d", count),
                             count, board->cols, board->rows, n_cells);
}

/* Such a link is a pzprv3 file, with slashes for line ends. Kanpen's has no header, and “_” for a space. */
static HpBoard *
parse_file_link (const char *link, HpScanner *scanner, guint8 **marks)
{
  g_autofree char *escaped =
      g_str_has_prefix (link, KANPEN) ? g_strconcat ("pzprv3/hitori/", link + strlen (KANPEN), NULL) : g_strdup (link);
  g_autofree char *text = g_uri_unescape_string (g_strdelimit (g_strdelimit (escaped, "/", '\n'), "_", ' '), NULL);
  g_autoptr (GInputStream) bytes = g_memory_input_stream_new_from_data (text != NULL ? text : "", -1, NULL);
  g_autoptr (GInputStream) input = g_buffered_input_stream_new (bytes);
  HpScanner *inner = hp_scanner_new (G_BUFFERED_INPUT_STREAM (input), "");
  HpBoard *board = hp_scanner_peek (inner) != NULL ? hp_pzpr_read_file (inner, marks) : NULL;

  if (inner->error != NULL || board == NULL)
    hp_scanner_set_error (scanner, inner->error != NULL ? inner->error->code : HP_FORMAT_ERROR_MALFORMED, scanner->line,
                          "%s", inner->cause != NULL ? inner->cause : _ ("The link is damaged"));
  hp_scanner_free (inner);
  return board;
}

HpBoard *
hp_pzpr_parse_link (const char *query, HpScanner *scanner, guint8 **marks)
{
  gsize length = strcspn (query, " \t\"'<>()[],;&#");
  g_autofree char *copy = g_strndup (query, length);
  char *rest = copy;
  g_autoptr (HpBoard) board = NULL;
  guint64 cols = 0;
  guint64 rows = 0;

  if (hp_pzpr_find_link (query + length) != NULL)
    hp_scanner_fail (scanner, scanner->line, _ ("Put each link on a line of its own"));
  else if (hp_pzpr_starts_file (copy) || g_str_has_prefix (copy, KANPEN))
    return parse_file_link (copy, scanner, marks);
  else if (strstr (copy, "/" VARIANT) != NULL)
    hp_scanner_fail (scanner, scanner->line, _ ("The link marks this puzzle as a variant, whose rules may differ"));
  else if (check_name (strsep (&rest, "/"), scanner) && parse_side (strsep (&rest, "/"), &cols, scanner)
           && parse_side (strsep (&rest, "/"), &rows, scanner))
    board = hp_board_new (rows, cols, NULL);

  if (board == NULL || !parse_link_cells (rest != NULL ? strsep (&rest, "/") : "", board, scanner))
    return NULL;
  return g_steal_pointer (&board);
}

char *
hp_board_to_link (const HpBoard *board, const guint8 *given, GError **error)
{
  g_autoptr (GString) link = g_string_new (NULL);

  g_string_printf (link, "https://puzz.link/p?hitori/%d/%d/", board->cols, board->rows);
  for (int cell = 0; cell < hp_board_count_cells (board); cell++)
    {
      int value = board->values[cell];

      if (value == HP_BLANK && given != NULL && given[cell] == HP_MARK_PAINTED)
        {
          g_set_error_literal (
              error, HP_FORMAT_ERROR, HP_FORMAT_ERROR_LIMIT,
              _ ("Paint hides some of this board’s numbers, and a link cannot say that. Copy the board "
                 "as text instead."));
          return NULL;
        }
      if (value >= BASE * BASE)
        {
          g_set_error (error, HP_FORMAT_ERROR, HP_FORMAT_ERROR_LIMIT,
                       _ ("A link holds numbers up to %d, and this board has %d"), BASE * BASE - 1, value);
          return NULL;
        }
      if (value >= BASE)
        g_string_append_printf (link, "-%c", digits[value / BASE]);
      g_string_append_c (link, value == HP_BLANK ? '.' : digits[value % BASE]);
    }
  return g_string_free (g_steal_pointer (&link), FALSE);
}

gboolean
hp_pzpr_starts_file (const char *line)
{
  return g_str_has_prefix (line, "pzprv3");
}

/* Moves on to the next line that is not empty. Returns: (transfer none): it, or an empty one with an error. */
static char *
next_line (HpScanner *scanner)
{
  static char nothing[] = "";
  guint last = scanner->line;
  char *line;

  do
    {
      hp_scanner_skip_line (scanner);
      line = hp_scanner_peek_line (scanner);
    }
  while (line != NULL && *g_strstrip (line) == '\0');

  if (line == NULL)
    hp_scanner_fail (scanner, last, _ ("The file ends here, before the board does"));
  return line != NULL ? line : nothing;
}

static gboolean
read_row (HpScanner *scanner, guint16 *values, int cols)
{
  char *line = next_line (scanner);
  int count = 0;

  /* A dash is the site's “?”, which like a blank clashes with nothing. */
  for (const char *text; (text = strsep (&line, " \t")) != NULL;)
    if (*text != '\0' && count++ < cols && !g_str_equal (text, "-"))
      hp_cell_text_parse (text, &values[count - 1], scanner, scanner->line);

  hp_scanner_check_width (scanner, scanner->line, count, cols);
  return scanner->error == NULL;
}

/* Stops before a line that is no row of marks, which may start the next file. */
static guint8 *
read_marks (HpScanner *scanner, const HpBoard *board)
{
  g_autofree guint8 *marks = g_malloc0 (hp_board_count_cells (board));
  int count = 0;

  while (count < hp_board_count_cells (board))
    {
      int end = count + board->cols;
      const char *at;

      hp_scanner_skip_line (scanner);
      at = hp_scanner_peek_line (scanner);
      if (at == NULL || at[strspn (at, MARKS "-= \t")] != '\0')
        return NULL;
      for (; *at != '\0' && count < end; at++)
        if (!g_ascii_isspace (*at))
          marks[count++] = *at == '#' ? HP_MARK_PAINTED : *at == '+' ? HP_MARK_KEPT : HP_MARK_OPEN;
      if (count % board->cols != 0)
        return NULL;
    }
  return g_steal_pointer (&marks);
}

HpBoard *
hp_pzpr_read_file (HpScanner *scanner, guint8 **marks)
{
  g_autoptr (HpBoard) board = NULL;
  guint64 rows = 0;
  guint64 cols = 0;

  if (!check_name (next_line (scanner), scanner) || !parse_side (next_line (scanner), &rows, scanner)
      || !parse_side (next_line (scanner), &cols, scanner))
    return NULL;

  board = hp_board_new (rows, cols, NULL);
  for (int row = 0; row < board->rows; row++)
    if (!read_row (scanner, &board->values[row * board->cols], board->cols))
      return NULL;

  *marks = read_marks (scanner, board);
  for (int cell = 0; *marks != NULL && cell < hp_board_count_cells (board); cell++)
    if (board->values[cell] == HP_BLANK && (*marks)[cell] == HP_MARK_PAINTED)
      board->values[cell] = HP_HIDDEN;
  return g_steal_pointer (&board);
}

char *
hp_board_to_pzprv3 (const HpBoard *board, const guint8 *marks)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "pzprv3\nhitori\n%d\n%d\n", board->rows, board->cols);
  for (int cell = 0; cell < hp_board_count_cells (board); cell++)
    {
      if (board->values[cell] == HP_BLANK)
        g_string_append_c (text, '.');
      else
        g_string_append_printf (text, "%d", board->values[cell]);
      g_string_append (text, (cell + 1) % board->cols == 0 ? " \n" : " ");
    }
  for (int cell = 0; cell < hp_board_count_cells (board); cell++)
    g_string_append_printf (text, "%c %s", MARKS[marks != NULL ? marks[cell] : HP_MARK_OPEN],
                            (cell + 1) % board->cols == 0 ? "\n" : "");
  return g_string_free (text, FALSE);
}
