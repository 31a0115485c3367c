#include "hp-scanner.h"

#include <glib/gi18n.h>
#include <string.h>

/* Many times what the largest board needs. */
#define MAX_LINE_BYTES (1 << 20)
#define MOST_CHARACTERS_QUOTED 64
#define LONGEST_MARK 4
#define CHUNK_BYTES (64 << 10)
#define DOS_END_OF_FILE 0x1a

HpScanner *
hp_scanner_new (GBufferedInputStream *input, const char *source)
{
  HpScanner *self = g_new0 (HpScanner, 1);

  self->input = input;
  self->source = source;
  self->line = 1;
  self->unread = g_string_new (NULL);
  self->quoted = g_string_new (NULL);
  return self;
}

void
hp_scanner_free (HpScanner *self)
{
  g_clear_pointer (&self->converter, g_iconv_close);
  g_string_free (self->unread, TRUE);
  g_clear_error (&self->error);
  g_string_free (self->quoted, TRUE);
  g_free (self->cause);
  g_free (self->simplified);
  g_free (self);
}

gboolean
hp_scanner_set_error (HpScanner *self, HpFormatError code, guint line, const char *format, ...)
{
  va_list args;

  if (self->error != NULL)
    return FALSE;
  va_start (args, format);
  self->cause = g_strdup_vprintf (format, args);
  va_end (args);
  /* Translators: a file's name, a line of it, and what is wrong there. */
  g_set_error (&self->error, HP_FORMAT_ERROR, code, _ ("%s, line %u: %s"), self->source, line, self->cause);
  return FALSE;
}

gboolean
hp_scanner_check_size (HpScanner *self, guint line, guint64 rows, guint64 cols)
{
  if (rows > HP_MAX_SIDE || cols > HP_MAX_SIDE)
    return hp_scanner_fail_limit (self, line, _ ("The board is larger than the limit of %d×%d"), HP_MAX_SIDE,
                                  HP_MAX_SIDE);
  if (rows == 0 || cols == 0)
    return hp_scanner_fail (self, line, _ ("The board has no cells"));
  return TRUE;
}

gboolean
hp_scanner_check_width (HpScanner *self, guint line, int count, int expected)
{
  return count == expected
         || hp_scanner_fail (self, line,
                             ngettext ("This row has %d cell, but the board is %d wide",
                                       "This row has %d cells, but the board is %d wide", count),
                             count, expected);
}

void
hp_scanner_ask_for_size (HpScanner *self, guint line, const char *doubt, const HpBoard *board)
{
  if (doubt != NULL)
    /* Translators: the first is a sentence such as “A row or column at the edge may only number the others”. */
    hp_scanner_fail (self, line, _ ("%s. If this is one board as it stands, put the line “%dx%d” above it."), doubt,
                     board->cols, board->rows);
}

gboolean
hp_scanner_fail_too_long (HpScanner *self)
{
  return hp_scanner_fail_limit (self, self->line, _ ("The text is longer than the limit of %d MiB"),
                                HP_MAX_TEXT_BYTES >> 20);
}

gboolean
hp_scanner_fail_too_deep (HpScanner *self)
{
  return hp_scanner_fail_limit (self, self->line, _ ("Lists nest deeper than the limit of %d"), HP_MAX_NESTING);
}

gboolean
hp_scanner_fail_shape (HpScanner *self, guint line)
{
  return hp_scanner_fail (self, line, _ ("A board must be a list of rows, and each row a list of numbers"));
}

static gboolean
fail_encoding (HpScanner *self)
{
  return hp_scanner_fail (self, self->line,
                          _ ("This is not text in a known encoding. Save text as UTF-8, and a spreadsheet as CSV."));
}

/* Waits for more input. Returns: whether any came. */
static gboolean
fill (HpScanner *self)
{
  gssize added = g_buffered_input_stream_fill (self->input, -1, self->cancellable, &self->error);

  if (added < 0)
    g_prefix_error (&self->error, "%s: ", self->source);
  return added > 0;
}

/* A byte order mark names the encoding, and all else is UTF-8. */
static void
choose_encoding (HpScanner *self)
{
  const char *encoding;
  const char *start;
  gsize length;

  g_buffered_input_stream_set_buffer_size (self->input, CHUNK_BYTES);
  while (g_buffered_input_stream_get_available (self->input) < LONGEST_MARK && fill (self))
    ;
  start = g_buffered_input_stream_peek_buffer (self->input, &length);
  encoding = self->name_encoding != NULL ? self->name_encoding (start, (int) MIN (length, LONGEST_MARK)) : NULL;
  if (encoding != NULL && !g_str_equal (encoding, "UTF-8"))
    self->converter = g_iconv_open ("UTF-8", encoding);
  if (GPOINTER_TO_SIZE (self->converter) == G_MAXSIZE)
    {
      self->converter = NULL;
      fail_encoding (self);
    }
}

/* Adds the input that has come to the unread text, or else waits for some. Returns: FALSE at the end. */
static gboolean
read_chunk (HpScanner *self)
{
  g_autofree char *converted = NULL;
  gsize held, used, length;
  const char *bytes = g_buffered_input_stream_peek_buffer (self->input, &held);

  used = length = held;
  if (self->converter != NULL)
    converted = g_convert_with_iconv (bytes, (gssize) held, self->converter, &used, &length, NULL);
  /* The lines before a fault come first, so that it is blamed on its own. */
  if (self->converter != NULL && converted == NULL && used > 0)
    converted = g_convert_with_iconv (bytes, (gssize) used, self->converter, &used, &length, NULL);
  if (self->converter != NULL && converted == NULL)
    return fail_encoding (self);
  if (used == 0)
    return fill (self) || (held > 0 && fail_encoding (self));

  g_string_append_len (self->unread, converted != NULL ? converted : bytes, (gssize) length);
  g_input_stream_skip (G_INPUT_STREAM (self->input), used, NULL, NULL);
  self->n_bytes += used;
  return self->n_bytes <= HP_MAX_TEXT_BYTES || hp_scanner_fail_too_long (self);
}

/* Returns: (transfer none): the text up to the next line feed, or NULL at the end. */
static char *
take_text (HpScanner *self, gsize *length)
{
  GString *unread = self->unread;
  gsize searched = self->start;
  char *text, *end;

  while ((end = memchr (unread->str + searched, '\n', unread->len - searched)) == NULL)
    {
      searched = g_string_erase (unread, 0, (gssize) self->start)->len;
      self->start = 0;
      if (self->has_ended || self->error != NULL)
        return NULL;
      self->has_ended = !read_chunk (self);
      if (self->has_ended && self->error == NULL && unread->len > 0)
        g_string_append_c (unread, '\n');
    }
  text = unread->str + self->start;
  *end = '\0';
  *length = end - text;
  self->start += *length + 1;
  return text;
}

/* Returns: the plain form of a character, or 0 for one that cannot be seen. None becomes a double quote or a backslash,
 *   which would change the strings of JSON. */
static gunichar
simplify (gunichar character)
{
  gunichar plain[2];

  if (character < 0x80)
    return character == DOS_END_OF_FILE ? 0 : character == '\f' ? '\r' : character;
  if (character == 0xfffd) /* a byte that is not UTF-8, which among numbers is Latin-1's no-break space */
    return ' ';
  if (character >= 0x2018 && character <= 0x201f) /* curly quotes */
    return '\'';
  if (character >= 0x2500 && character <= 0x257f) /* frames */
    return g_utf8_strchr ("│┃║┆┊╎", -1, character) != NULL ? '|' : g_utf8_strchr ("─━═", -1, character) ? '-' : '+';

  switch ((int) g_unichar_type (character))
    {
    case G_UNICODE_FORMAT:
      return 0;
    case G_UNICODE_LINE_SEPARATOR:
    case G_UNICODE_PARAGRAPH_SEPARATOR:
      return '\r';
    case G_UNICODE_DECIMAL_NUMBER:
      return '0' + g_unichar_digit_value (character);
    case G_UNICODE_OTHER_NUMBER: /* 4² is not 42 */
      return character;
    default:
      return g_unichar_fully_decompose (character, TRUE, plain, 2) == 1 && *plain != '"' && *plain != '\\' ? *plain
                                                                                                           : character;
    }
}

/* Returns: (transfer full): NULL if @text is plain already. */
static char *
simplify_text (const char *text)
{
  g_autofree char *valid = NULL;
  const char *at = text;
  GString *plain;

  while ((guchar) *at < 0x80 && (*at >= ' ' || *at == '\t' || *at == '\r'))
    at++;
  if (*at == '\0')
    return NULL;

  valid = g_utf8_make_valid (text, -1);
  plain = g_string_new (NULL);
  for (at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = simplify (g_utf8_get_char (at));

      if (character != 0)
        g_string_append_unichar (plain, character);
    }
  return g_string_free (plain, FALSE);
}

static void
read_text (HpScanner *self)
{
  gsize length;
  char *text;

  if (self->n_bytes == 0 && !self->has_ended)
    choose_encoding (self);
  text = take_text (self, &length);
  if (text == NULL || (strlen (text) < length && !fail_encoding (self)))
    return;

  /* On Windows, Python's csv module ends a line with CR CR LF. */
  while (length > 0 && text[length - 1] == '\r')
    text[--length] = '\0';
  g_free (self->simplified);
  self->simplified = simplify_text (text);
  self->later = self->simplified != NULL ? self->simplified : text;
}

char *
hp_scanner_peek (HpScanner *self)
{
  if (self->rest == NULL && self->later == NULL && self->error == NULL)
    read_text (self);
  if (self->rest == NULL)
    self->rest = strsep (&self->later, "\r");
  return self->error == NULL ? self->rest : NULL;
}

char *
hp_scanner_peek_line (HpScanner *self)
{
  if (hp_scanner_peek (self) != NULL && strnlen (self->rest, MAX_LINE_BYTES + 1) > MAX_LINE_BYTES)
    hp_scanner_fail_limit (self, self->line, _ ("The line is longer than the limit of %d MiB"), MAX_LINE_BYTES >> 20);
  return hp_scanner_peek (self);
}

void
hp_scanner_skip_line (HpScanner *self)
{
  self->line += self->rest != NULL;
  self->rest = NULL;
}

const char *
hp_scanner_quote (HpScanner *self, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  const char *at = valid;

  g_string_truncate (self->quoted, 0);
  /* A control character could command the terminal that shows the message. */
  for (int count = 0; *at != '\0' && count < MOST_CHARACTERS_QUOTED; count++, at = g_utf8_next_char (at))
    g_string_append_unichar (self->quoted, g_unichar_iscntrl (g_utf8_get_char (at)) ? 0xfffd : g_utf8_get_char (at));
  return g_string_append (self->quoted, *at != '\0' ? "…" : "")->str;
}
