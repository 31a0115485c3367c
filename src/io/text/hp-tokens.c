#include "hp-tokens.h"

#include <glib/gi18n.h>
#include <string.h>

static HpToken
refuse (HpTokens *self, const char *text)
{
  g_autofree char *quoted = hp_quote_input (text);

  hp_scanner_fail (self->scanner, self->line, _ ("“%s” is out of place"), quoted);
  return HP_TOKEN_ERROR;
}

static HpToken
refuse_mark (HpTokens *self, int mark)
{
  return refuse (self, (const char[]){ (char) mark, '\0' });
}

/* Returns: the next byte that is neither space nor comment. */
static int
skip_space (HpScanner *scanner)
{
  for (;;)
    {
      int byte = hp_scanner_peek (scanner);
      gsize length;
      const char *start;

      if (byte == ' ' || byte == '\n' || byte == '\t')
        {
          hp_scanner_take (scanner);
          continue;
        }
      if (byte != '#' && byte != '/')
        return byte;

      start = hp_scanner_look (scanner, 2, &length);
      if (byte == '/' && (length < 2 || start[1] != '/'))
        return byte;
      hp_scanner_skip_line (scanner);
    }
}

static inline void
add_to_text (HpTokens *self, gsize *length, int byte)
{
  if (*length < sizeof self->text - 1)
    self->text[(*length)++] = (char) byte;
  else
    self->text[*length - 1] = '~';
}

static gboolean
read_string (HpTokens *self)
{
  int quote = hp_scanner_take (self->scanner);
  gboolean escaped = FALSE;
  gsize length = 0;

  for (int byte; (byte = hp_scanner_take (self->scanner)) != quote || escaped;)
    {
      if (byte == HP_SCANNER_END || byte == '\n')
        return hp_scanner_fail (self->scanner, self->line, _ ("A quote is not closed"));
      escaped = !escaped && byte == '\\';
      add_to_text (self, &length, byte);
    }
  self->text[length] = '\0';
  g_strstrip (self->text);
  return TRUE;
}

static inline gboolean
ends_word (int byte)
{
  return !g_ascii_isalnum (byte) && (byte == HP_SCANNER_END || strchr (" \t\n,:[](){}#", byte) != NULL);
}

static HpToken
read_word (HpTokens *self, int first, gboolean is_key)
{
  gsize length = 0;

  if (first != '"' && first != '\'')
    {
      do
        add_to_text (self, &length, hp_scanner_take (self->scanner));
      while (!ends_word (hp_scanner_peek (self->scanner)));
      self->text[length] = '\0';
    }
  else if (!read_string (self))
    return HP_TOKEN_ERROR;

  self->after_key = is_key;
  self->after_value = !is_key;
  if (!is_key)
    return HP_TOKEN_WORD;
  if (skip_space (self->scanner) != ':')
    return refuse (self, self->text);
  hp_scanner_take (self->scanner);
  return HP_TOKEN_KEY;
}

static HpToken
open_bracket (HpTokens *self, char closer)
{
  if (self->depth == HP_MAX_NESTING)
    {
      hp_scanner_fail_limit (self->scanner, self->line, _ ("Lists nest deeper than the limit of %d"), HP_MAX_NESTING);
      return HP_TOKEN_ERROR;
    }

  hp_scanner_take (self->scanner);
  self->closers[self->depth++] = closer;
  self->after_key = self->after_value = FALSE;
  return closer == '}' ? HP_TOKEN_OBJECT : HP_TOKEN_LIST;
}

HpToken
hp_tokens_next (HpTokens *self)
{
  char closer = self->depth > 0 ? self->closers[self->depth - 1] : '\0';
  gboolean wants_key = closer == '}' && !self->after_key;
  int byte = skip_space (self->scanner);

  if (byte == ',' && self->after_value)
    {
      hp_scanner_take (self->scanner);
      byte = skip_space (self->scanner);
    }
  if (byte == HP_SCANNER_END)
    {
      hp_scanner_fail (self->scanner, self->line, _ ("The text ends where “%c” is still to come"), closer);
      return HP_TOKEN_ERROR;
    }

  self->line = self->scanner->line;
  if (byte == closer && !self->after_key)
    {
      hp_scanner_take (self->scanner);
      self->depth--;
      self->after_value = TRUE;
      return HP_TOKEN_CLOSE;
    }
  if (!wants_key && (byte == '[' || byte == '(' || byte == '{'))
    return open_bracket (self, byte == '[' ? ']' : byte == '(' ? ')' : '}');
  return ends_word (byte) ? refuse_mark (self, byte) : read_word (self, byte, wants_key);
}
