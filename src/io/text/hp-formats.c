#include "hp-formats.h"

#include "hp-block.h"
#include "hp-brackets.h"
#include "hp-cell-text.h"
#include "hp-pzpr.h"
#include "hp-singles.h"
#include "hp-table.h"

#include <string.h>

#define MOST_BYTES_KEPT (32 << 20)
#define BYTES_AROUND_A_BOARD 80 /* its header, and its link in a queue */

G_DEFINE_QUARK (HpFormatError, hp_format_error)

struct _HpBoardStream
{
  GBufferedInputStream *input;
  char *source;
  gboolean is_checked;

  HpScanner *scanner;
  HpTable *table;
  HpBrackets *brackets;
  HpEncodingFunc name_encoding;
  HpSeries series;
  guint8 *marks;     /* of the board read last */
  gboolean in_moves; /* past the board of a saved game, where the player's moves are */
};

static void
start_reading (HpBoardStream *self)
{
  self->scanner = hp_scanner_new (self->input, self->source);
  self->scanner->name_encoding = self->name_encoding;
  self->table = hp_table_new (self->scanner, &self->series);
  self->brackets = hp_brackets_new (self->scanner, &self->series);
  self->in_moves = FALSE;
}

static void
stop_reading (HpBoardStream *self)
{
  hp_series_clear (&self->series);
  g_clear_pointer (&self->marks, g_free);
  g_free (self->brackets);
  g_free (self->table);
  hp_scanner_free (self->scanner);
}

HpBoardStream *
hp_board_stream_new_full (GInputStream *input, const char *source, HpEncodingFunc name_encoding)
{
  HpBoardStream *self = g_new0 (HpBoardStream, 1);

  self->input = G_BUFFERED_INPUT_STREAM (G_IS_BUFFERED_INPUT_STREAM (input) ? g_object_ref (input)
                                                                            : g_buffered_input_stream_new (input));
  self->source = g_utf8_make_valid (source, -1);
  self->name_encoding = name_encoding;
  start_reading (self);
  return self;
}

void
hp_board_stream_free (HpBoardStream *self)
{
  stop_reading (self);
  g_object_unref (self->input);
  g_free (self->source);
  g_free (self);
}

/* Above a board that it prints, the command line names the source, which may be a link or an id, and the size. */
static gboolean
is_our_title (const char *line)
{
  return strstr (line, "×") != NULL && g_regex_match_simple (": [0-9]+×[0-9]+$", line, 0, 0);
}

static gboolean
starts_save (const char *line)
{
  return hp_singles_starts_save (line) || hp_pzpr_starts_file (line);
}

/* Singles copies a board with a line of spaces under each row, which only the next line can show. */
static void
read_table_line (HpBoardStream *self, char *line)
{
  HpScanner *scanner = self->scanner;
  guint number = scanner->line;
  g_autofree char *row = hp_singles_may_be_copied_row (line) ? g_strdup (line) : NULL;

  if (row == NULL)
    hp_table_add_line (self->table, line, number);
  hp_scanner_skip_line (scanner);
  if (row == NULL)
    return;

  g_autofree char *plain = hp_singles_translate_copied_row (row, hp_scanner_peek_line (scanner));
  if (plain != NULL)
    hp_scanner_skip_line (scanner);
  hp_table_add_line (self->table, plain != NULL ? plain : row, number);
}

/* Hands the line at hand to the reader of its format. */
static void
read_line (HpBoardStream *self, char *line)
{
  HpScanner *scanner = self->scanner;
  gboolean is_save = starts_save (line);
  guint first_line = scanner->line;
  const char *link = hp_pzpr_find_link (line);
  const char *id = hp_singles_find_id (line);
  HpBoard *board = NULL;

  self->in_moves |= is_save;
  if (!self->in_moves && ((link == NULL && id == NULL) || hp_line_is_comment (line) || is_our_title (line)))
    {
      read_table_line (self, line);
      return;
    }
  if (is_save && hp_table_end (self->table))
    board = hp_singles_starts_save (line) ? hp_singles_read_save (scanner) : hp_pzpr_read_file (scanner, &self->marks);
  else if (!self->in_moves && hp_table_end (self->table))
    board = link != NULL ? hp_pzpr_parse_link (link, scanner, &self->marks) : hp_singles_parse_id (id, scanner);

  if (board != NULL)
    hp_series_add (&self->series, board, scanner);
  /* A reader that has moved on stops at its own last line, or at the first of the next file. */
  if (scanner->line == first_line || scanner->rest == NULL || !starts_save (scanner->rest))
    hp_scanner_skip_line (scanner);
}

/* Returns: (transfer full): the next board; or NULL, at the end or with an error in the scanner. */
static HpBoard *
read_board (HpBoardStream *self)
{
  HpScanner *scanner = self->scanner;
  HpSeries *series = &self->series;

  if (series->boards.length == 0)
    g_clear_pointer (&self->marks, g_free);
  while (scanner->error == NULL && (series->boards.length == 0 || hp_series_is_in_doubt (series)))
    if (hp_brackets_are_open (self->brackets))
      hp_brackets_read (self->brackets);
    else if (hp_scanner_peek (scanner) == NULL)
      {
        if (hp_table_end (self->table) && series->n_boards == 0)
          hp_table_refuse (self->table);
        break;
      }
    else if (!self->in_moves && hp_text_consists_of (scanner->rest, G_CSET_DIGITS " \t,;"))
      {
        /* No other format claims such a line. */
        if (hp_scanner_peek_line (scanner) != NULL)
          read_table_line (self, scanner->rest);
      }
    else if (!self->in_moves && hp_brackets_find_start (scanner))
      {
        if (hp_table_end (self->table))
          hp_brackets_read (self->brackets);
      }
    else if (hp_scanner_peek_line (scanner) != NULL)
      read_line (self, scanner->rest);

  return scanner->error == NULL ? g_queue_pop_head (&series->boards) : NULL;
}

/* Goes to the end. Returns: whether all the boards are queued again, which spares most files a second reading. */
static gboolean
read_and_keep (HpBoardStream *self)
{
  GQueue kept = G_QUEUE_INIT;
  gssize room = MOST_BYTES_KEPT;

  for (HpBoard *board; (board = read_board (self)) != NULL;)
    {
      g_queue_push_tail (&kept, board);
      room -= BYTES_AROUND_A_BOARD + hp_board_count_cells (board) * (gssize) sizeof *board->values;
      /* The queue has no place for marks. */
      if (self->marks != NULL)
        room = -1;
      if (room < 0)
        g_queue_clear_full (&kept, (GDestroyNotify) hp_board_unref);
    }
  g_queue_clear_full (&self->series.boards, (GDestroyNotify) hp_board_unref);
  self->series.boards = kept;
  return room >= 0;
}

/* A later line may show that a board was misread, so a file is gone through once before any board is handed out. */
static void
check_file (HpBoardStream *self, GCancellable *cancellable)
{
  GSeekable *file = G_SEEKABLE (self->input);
  goffset start = g_seekable_tell (file);
  HpScanner *scanner = self->scanner;

  if (!g_seekable_can_seek (file) || !g_seekable_seek (file, 0, G_SEEK_END, cancellable, NULL))
    return;
  if (g_seekable_tell (file) - start > HP_MAX_TEXT_BYTES)
    hp_scanner_fail_too_long (scanner);
  else if (g_seekable_seek (file, start, G_SEEK_SET, cancellable, &scanner->error) && read_and_keep (self))
    return;

  if (scanner->error == NULL && g_seekable_seek (file, start, G_SEEK_SET, cancellable, &scanner->error))
    {
      stop_reading (self);
      start_reading (self);
    }
}

HpBoard *
hp_board_stream_next (HpBoardStream *self, guint8 **given, GCancellable *cancellable, GError **error)
{
  HpBoard *board;

  if (given != NULL)
    *given = NULL;
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  self->scanner->cancellable = cancellable;
  if (!self->is_checked)
    check_file (self, cancellable);
  self->is_checked = TRUE;

  self->scanner->cancellable = cancellable;
  board = read_board (self);
  if (self->scanner->error != NULL)
    g_propagate_error (error, g_error_copy (self->scanner->error));
  for (int cell = 0; board != NULL && cell < hp_board_count_cells (board); cell++)
    if (board->values[cell] == HP_HIDDEN)
      {
        board->values[cell] = HP_BLANK;
        if (given != NULL && *given == NULL)
          *given = g_malloc0 (hp_board_count_cells (board));
        if (given != NULL)
          (*given)[cell] = HP_MARK_PAINTED;
      }
  return board;
}

const guint8 *
hp_board_stream_get_marks (HpBoardStream *self)
{
  return self->series.boards.length == 0 ? self->marks : NULL;
}

gboolean
hp_text_is_link_or_id (const char *text)
{
  return g_str_has_prefix (text, "https://") || g_str_has_prefix (text, "http://") || hp_pzpr_find_link (text) != NULL
         || hp_singles_find_id (text) != NULL;
}

static char *
write_rows (const HpBoard *board, const guint8 *given)
{
  GString *text = g_string_new (NULL);
  int width = g_snprintf (NULL, 0, "%d", hp_find_largest_number (board));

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

char *
hp_board_to_text (const HpBoard *board, const guint8 *given)
{
  g_autofree char *rows = write_rows (board, given);
  g_autoptr (GInputStream) input = g_memory_input_stream_new_from_data (rows, -1, NULL);
  g_autoptr (HpBoardStream) stream = hp_board_stream_new_full (input, "", NULL);
  g_autoptr (HpBoard) read = read_board (stream);

  /* Beside others, only a square is beyond doubt, and even that may look like numbered rows. */
  if (read != NULL && read->rows == board->rows && read->cols == board->rows && board->cols == board->rows
      && board->rows > 2)
    return g_steal_pointer (&rows);
  return g_strdup_printf ("%dx%d\n%s", board->cols, board->rows, rows);
}
