#include "hp-scanner.h"

#include <gio/gfiledescriptorbased.h>
#include <glib/gi18n.h>
#include <string.h>
#include <sys/stat.h>

/* Many times what the largest board needs. Lists are not read by the line, and may be longer. */
#define MAX_LINE_BYTES (1 << 20)
#define MOST_CHARACTERS_QUOTED 24

HpScanner *
hp_scanner_new (GInputStream *input, const char *source)
{
  HpScanner *self = g_new0 (HpScanner, 1);

  self->input = g_object_ref (input);
  self->source = g_utf8_make_valid (source, -1);
  self->line = 1;
  self->text = g_string_new (NULL);
  self->line_copy = g_string_new (NULL);
  return self;
}

void
hp_scanner_free (HpScanner *self)
{
  g_object_unref (self->input);
  g_free (self->source);
  g_clear_error (&self->error);
  g_string_free (self->text, TRUE);
  g_string_free (self->line_copy, TRUE);
  g_free (self);
}

static void
stop (HpScanner *self)
{
  self->ended = TRUE;
  self->position = self->text->len;
}

G_GNUC_PRINTF (4, 0)
static void
set_error (HpScanner *self, HpFormatError code, guint line, const char *format, va_list args)
{
  g_autofree char *cause = g_strdup_vprintf (format, args);

  if (self->error == NULL)
    /* Translators: a file's name, a line of it, and what is wrong there. */
    g_set_error (&self->error, HP_FORMAT_ERROR, code, _ ("%s, line %u: %s"), self->source, line, cause);
  stop (self);
}

gboolean
hp_scanner_fail (HpScanner *self, guint line, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  set_error (self, HP_FORMAT_ERROR_MALFORMED, line, format, args);
  va_end (args);
  return FALSE;
}

gboolean
hp_scanner_fail_limit (HpScanner *self, guint line, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  set_error (self, HP_FORMAT_ERROR_LIMIT, line, format, args);
  va_end (args);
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

/* A file's size is known beforehand, so it need not be read to be refused. */
static gboolean
is_oversized_file (GInputStream *input)
{
  struct stat status;

  while (G_IS_FILTER_INPUT_STREAM (input))
    input = g_filter_input_stream_get_base_stream (G_FILTER_INPUT_STREAM (input));
  return G_IS_FILE_DESCRIPTOR_BASED (input)
         && fstat (g_file_descriptor_based_get_fd (G_FILE_DESCRIPTOR_BASED (input)), &status) == 0
         && S_ISREG (status.st_mode) && status.st_size > HP_MAX_TEXT_BYTES;
}

/* Asked for more than it holds, a buffered stream waits for more. */
static gsize
limit_request (GInputStream *input, gsize room)
{
  gsize held =
      G_IS_BUFFERED_INPUT_STREAM (input) ? g_buffered_input_stream_get_available (G_BUFFERED_INPUT_STREAM (input)) : 0;

  return held > 0 ? MIN (held, room) : room;
}

static void
read_chunk (HpScanner *self)
{
  gsize request = limit_request (self->input, sizeof self->undecoded - self->n_undecoded);
  gssize count =
      g_input_stream_read (self->input, self->undecoded + self->n_undecoded, request, self->cancellable, &self->error);
  gsize used;

  if (count < 0)
    {
      g_prefix_error (&self->error, "%s: ", self->source);
      stop (self);
      return;
    }
  if (self->n_read + count > HP_MAX_TEXT_BYTES || (self->n_read == 0 && is_oversized_file (self->input)))
    {
      hp_scanner_fail_limit (self, self->line, _ ("The text is longer than the limit of %d MiB"),
                             HP_MAX_TEXT_BYTES >> 20);
      return;
    }

  self->n_read += count;
  self->n_undecoded += count;
  self->ended = count == 0;
  used = hp_decoder_feed (&self->decoder, self->undecoded, self->n_undecoded, self->ended, self->text);
  self->n_undecoded -= used;
  memmove (self->undecoded, self->undecoded + used, self->n_undecoded);
}

gboolean
hp_scanner_fill (HpScanner *self)
{
  gsize kept = self->text->len - self->position;

  g_string_erase (self->text, 0, self->position);
  self->position = 0;
  while (self->text->len == kept && !self->ended && !self->decoder.binary)
    read_chunk (self);

  if (self->text->len == kept && self->decoder.binary)
    hp_scanner_fail (self, self->line, _ ("This is not text. If it is a spreadsheet, save it as CSV."));
  return self->error == NULL && self->text->len > kept;
}

const char *
hp_scanner_look (HpScanner *self, gsize most, gsize *length)
{
  gsize searched = 0;

  for (;;)
    {
      const char *start = self->text->str + self->position;
      gsize available = MIN (self->text->len - self->position, most);
      const char *end = memchr (start + searched, '\n', available - searched);

      searched = end != NULL ? (gsize) (end - start) : available;
      if (end != NULL || searched == most || !hp_scanner_fill (self))
        break;
    }
  *length = self->error == NULL ? searched : 0;
  return self->text->str + self->position;
}

char *
hp_scanner_peek_line (HpScanner *self)
{
  gsize length;
  const char *start = hp_scanner_look (self, MAX_LINE_BYTES + 1, &length);

  if (length > MAX_LINE_BYTES)
    hp_scanner_fail_limit (self, self->line, _ ("The line is longer than the limit of %d MiB"), MAX_LINE_BYTES >> 20);
  if (self->position == self->text->len)
    return NULL;
  g_string_truncate (self->line_copy, 0);
  return g_string_append_len (self->line_copy, start, length)->str;
}

void
hp_scanner_skip_line (HpScanner *self)
{
  while (hp_scanner_peek (self) != HP_SCANNER_END)
    {
      const char *end = memchr (self->text->str + self->position, '\n', self->text->len - self->position);

      self->position = end != NULL ? (gsize) (end - self->text->str) : self->text->len;
      if (end != NULL)
        break;
    }
  hp_scanner_take (self);
}

char *
hp_quote_input (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *quoted = g_string_new (NULL);
  const char *at = valid;

  /* A control character could command the terminal that shows the message. */
  for (int count = 0; *at != '\0' && count < MOST_CHARACTERS_QUOTED; count++, at = g_utf8_next_char (at))
    g_string_append_unichar (quoted, g_unichar_iscntrl (g_utf8_get_char (at)) ? 0xfffd : g_utf8_get_char (at));
  if (*at != '\0')
    g_string_append (quoted, "…");
  return g_string_free (quoted, FALSE);
}
