#include "hp-decoder.h"

#include <string.h>

#define LONGEST_CHARACTER 4
#define DOS_END_OF_FILE 0x1a
#define REPLACEMENT_CHARACTER 0xfffd

/* Without a byte order mark, the zeros in the first two characters tell. */
static void
detect_encoding (HpDecoder *self, const guint8 *bytes, gsize length)
{
  self->unit = 1;
  if (length < 4)
    return;

  if (memcmp (bytes, "\xff\xfe\0\0", 4) == 0 || memcmp (bytes, "\0\0\xfe\xff", 4) == 0)
    self->unit = 4;
  else if (memcmp (bytes, "\xff\xfe", 2) == 0 || memcmp (bytes, "\xfe\xff", 2) == 0
           || (bytes[0] && !bytes[1] && bytes[2] && !bytes[3]) || (!bytes[0] && bytes[1] && !bytes[2] && bytes[3]))
    self->unit = 2;
  self->big_endian = bytes[0] == 0 || bytes[0] == 0xfe;
}

/* Returns: the character's length in bytes, or 0 if more must come first. */
static gsize
decode (const HpDecoder *self, const guint8 *bytes, gsize length, gboolean last, gunichar *character)
{
  if (self->unit > 1)
    {
      *character = 0;
      if (length < (gsize) self->unit)
        return last ? length : 0;
      for (int i = 0; i < self->unit; i++)
        *character = *character << 8 | bytes[self->big_endian ? i : self->unit - 1 - i];
      /* No board needs a surrogate pair. */
      if (!g_unichar_validate (*character))
        *character = REPLACEMENT_CHARACTER;
      return self->unit;
    }

  *character = bytes[0] < 0x80 ? bytes[0] : g_utf8_get_char_validated ((const char *) bytes, length);
  if (*character == (gunichar) -2 && !last && length < LONGEST_CHARACTER)
    return 0;
  if (*character < (gunichar) -2)
    return g_utf8_skip[bytes[0]];
  *character = bytes[0];
  return 1;
}

/* Returns: the plain form of a character, or 0 for one that cannot be seen. */
static gunichar
simplify (gunichar character)
{
  if (character < 0x80)
    return character == DOS_END_OF_FILE ? 0 : character == '\f' ? '\n' : character;
  if (character >= 0xff01 && character <= 0xff5e) /* full-width ASCII */
    return character - 0xff01 + '!';
  if (character >= 0x2018 && character <= 0x201f) /* curly quotes */
    return character < 0x201c ? '\'' : '"';

  switch ((int) g_unichar_type (character))
    {
    case G_UNICODE_FORMAT:
      return 0;
    case G_UNICODE_SPACE_SEPARATOR:
      return ' ';
    case G_UNICODE_LINE_SEPARATOR:
    case G_UNICODE_PARAGRAPH_SEPARATOR:
      return '\n';
    case G_UNICODE_DECIMAL_NUMBER:
      return '0' + g_unichar_digit_value (character);
    default:
      return character;
    }
}

/* A first CR ends the line at once. A second must wait: CR CR LF, as Python's csv module leaves on Windows, is one
 * line end, but CR CR before anything else is two. */
static void
append (HpDecoder *self, gunichar character, GString *text)
{
  if (character == '\r')
    {
      if (self->returns != 1)
        g_string_append_c (text, '\n');
      self->returns++;
      return;
    }

  if (self->returns > 1 && character != '\n')
    g_string_append_c (text, '\n');
  if (character >= 0x80)
    g_string_append_unichar (text, character);
  else if (character != '\n' || self->returns == 0)
    g_string_append_c (text, character);
  self->returns = 0;
}

static gsize
count_plain (const guint8 *bytes, gsize length)
{
  gsize count = 0;

  while (count < length && ((bytes[count] >= ' ' && bytes[count] < 0x80) || bytes[count] == '\n'))
    count++;
  return count;
}

gsize
hp_decoder_feed (HpDecoder *self, const guint8 *bytes, gsize length, gboolean last, GString *text)
{
  gsize used = 0;

  if (self->unit == 0 && length < LONGEST_CHARACTER && !last)
    return 0;
  if (self->unit == 0)
    detect_encoding (self, bytes, length);

  while (used < length && !self->binary)
    {
      gsize size = self->unit == 1 && self->returns == 0 ? count_plain (bytes + used, length - used) : 0;
      gunichar character;

      if (size > 0)
        {
          g_string_append_len (text, (const char *) bytes + used, size);
          used += size;
          continue;
        }

      size = decode (self, bytes + used, length - used, last, &character);
      if (size == 0)
        break;
      self->binary = character == 0;
      character = simplify (character);
      if (character != 0)
        append (self, character, text);
      used += size;
    }
  return used;
}
