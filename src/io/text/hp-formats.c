#include "hp-formats.h"

#include "hp-cell-text.h"
#include "hp-fields.h"
#include "hp-list.h"
#include "hp-pzpr.h"
#include "hp-singles.h"
#include "hp-table.h"

#include <string.h>

/* Enough to see that a line has content. One that seems empty for longer is looked at whole. */
#define GLANCE_BYTES 256

G_DEFINE_QUARK (HpFormatError, hp_format_error)

struct _HpBoardStream
{
  HpScanner *scanner;
  HpTable *table;
  HpList list;
  guint n_boards;
  gboolean in_moves; /* past the board of a saved game, where the player's moves are */
};

HpBoardStream *
hp_board_stream_new (GInputStream *input, const char *source)
{
  HpBoardStream *self = g_new0 (HpBoardStream, 1);

  self->scanner = hp_scanner_new (input, source);
  self->table = hp_table_new (self->scanner);
  return self;
}

void
hp_board_stream_free (HpBoardStream *self)
{
  hp_table_free (self->table);
  hp_scanner_free (self->scanner);
  g_free (self);
}

/* Returns: FALSE at the end. */
static gboolean
skip_to_content (HpScanner *scanner)
{
  for (int byte; (byte = hp_scanner_peek (scanner)) != HP_SCANNER_END;)
    {
      gsize length = 0;
      const char *line = byte == '\n' ? "" : hp_scanner_look (scanner, GLANCE_BYTES, &length);

      if (length > 0 && hp_line_classify (line, length) == HP_LINE_CONTENT)
        return TRUE;
      if (length == GLANCE_BYTES && *line == ' ')
        scanner->position += strspn (line, " ");
      else if (length == GLANCE_BYTES && (line = hp_scanner_peek_line (scanner)) != NULL
               && hp_line_classify (line, strlen (line)) == HP_LINE_CONTENT)
        return TRUE;
      else
        hp_scanner_skip_line (scanner);
    }
  return FALSE;
}

/* Returns: (transfer full): the board that starts on the line at hand; or NULL, past a line that starts none or with an
 *   error in the scanner. */
static HpBoard *
read_by_line (HpBoardStream *self)
{
  HpScanner *scanner = self->scanner;
  const char *line = hp_scanner_peek_line (scanner);
  const char *id = line != NULL ? hp_singles_find_id (line) : NULL;
  const char *link = line != NULL ? hp_pzpr_find_link (line) : NULL;
  HpBoard *board = NULL;

  if (line == NULL)
    return NULL;

  if (hp_singles_starts_save (line) || hp_pzpr_starts_file (line))
    {
      self->in_moves = TRUE;
      board = hp_singles_starts_save (line) ? hp_singles_read_save (scanner) : hp_pzpr_read_file (scanner);
    }
  else if (link != NULL && !self->in_moves)
    board = hp_pzpr_parse_link (link, scanner);
  else if (id != NULL && !self->in_moves)
    board = hp_singles_parse_id (id, scanner);
  else if (!self->in_moves)
    return hp_table_read (self->table);

  hp_table_drop_titles (self->table);
  hp_scanner_skip_line (scanner);
  return board;
}

static HpBoard *
read_content (HpBoardStream *self)
{
  if (self->in_moves || !hp_list_find_start (self->scanner))
    return read_by_line (self);
  return hp_table_drop_titles (self->table) ? hp_list_read (&self->list, self->scanner) : NULL;
}

static HpBoard *
find_board (HpBoardStream *self)
{
  HpScanner *scanner = self->scanner;
  HpBoard *board = NULL;

  while (board == NULL && scanner->error == NULL)
    if (hp_table_holds_rows (self->table))
      board = hp_table_read (self->table);
    else if (hp_list_is_open (&self->list))
      board = hp_list_read (&self->list, scanner);
    else if (!skip_to_content (scanner))
      break;
    else
      board = read_content (self);
  return board;
}

HpBoard *
hp_board_stream_next (HpBoardStream *self, guint8 **given, GCancellable *cancellable, GError **error)
{
  g_autoptr (HpBoard) board = NULL;

  if (given != NULL)
    *given = NULL;
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  self->scanner->cancellable = cancellable;
  board = find_board (self);
  if (board != NULL)
    self->n_boards++;
  else
    hp_table_finish (self->table, self->n_boards);

  if (self->scanner->error != NULL)
    {
      g_propagate_error (error, g_error_copy (self->scanner->error));
      return NULL;
    }
  return g_steal_pointer (&board);
}

gboolean
hp_text_is_link_or_id (const char *text)
{
  return g_str_has_prefix (text, "https://") || g_str_has_prefix (text, "http://") || hp_pzpr_find_link (text) != NULL
         || hp_singles_find_id (text) != NULL;
}

char *
hp_board_to_text (const HpBoard *board, const guint8 *given)
{
  GString *text = g_string_new (NULL);
  int largest = 0;
  int width;

  for (int cell = 0; cell < hp_board_count_cells (board); cell++)
    largest = MAX (largest, board->values[cell]);
  width = g_snprintf (NULL, 0, "%d", largest);

  for (int cell = 0; cell < hp_board_count_cells (board); cell++)
    {
      if (board->values[cell] == HP_BLANK && given != NULL && given[cell] == HP_MARK_PAINTED)
        g_string_append_printf (text, "%*s%s", width - 1, "", HP_HIDDEN_TEXT);
      else if (board->values[cell] == HP_BLANK)
        g_string_append_printf (text, "%*s", width, HP_BLANK_TEXT);
      else
        g_string_append_printf (text, "%*d", width, board->values[cell]);

      /* With no separator, a column of long numbers would read back as rows of digits. */
      if (board->cols == 1 && width > 1)
        g_string_append_c (text, ',');
      g_string_append_c (text, (cell + 1) % board->cols == 0 ? '\n' : ' ');
    }
  return g_string_free (text, FALSE);
}
