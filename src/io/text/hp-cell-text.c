#include "hp-cell-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define DIGITS "0123456789"

static const char *
skip_sign (const char *text)
{
  return text + (*text == '+' || *text == '-');
}

static gboolean
is_blank (const char *text)
{
  return g_str_equal (text, HP_BLANK_TEXT) || g_str_equal (text, "null") || g_str_equal (text, "None");
}

static gboolean
is_hidden (const char *text)
{
  while (g_str_has_prefix (text, HP_HIDDEN_TEXT HP_HIDDEN_TEXT))
    text += strlen (HP_HIDDEN_TEXT);
  return g_str_equal (text, HP_HIDDEN_TEXT);
}

gboolean
hp_cell_text_is_number (const char *text)
{
  const char *at = skip_sign (text);

  if (!g_ascii_isdigit (*at))
    return is_blank (text) || is_hidden (text);

  while (g_ascii_isdigit (*at))
    at++;
  if (*at == '.' || *at == ',')
    at += 1 + strspn (at + 1, DIGITS);
  if ((*at == 'e' || *at == 'E') && g_ascii_isdigit (*skip_sign (at + 1)))
    at = skip_sign (at + 1) + strspn (skip_sign (at + 1), DIGITS);
  return at[*at == '?'] == '\0';
}

/* 1.000 is one in London and a thousand in Berlin. */
static gboolean
may_have_thousands (const char *text)
{
  const char *mark = strpbrk (text, ".,");

  return mark != NULL && strlen (mark + 1) == 3 && strspn (mark + 1, DIGITS) == 3;
}

static gboolean
parse_unusual (const char *text, guint16 *value, HpScanner *scanner, guint line)
{
  const char *quoted = hp_scanner_quote (scanner, text);
  g_autofree char *pointed = g_strdelimit (g_strdup (text), ",", '.');
  double number = g_ascii_strtod (pointed, NULL);

  if (*text == '\0')
    return hp_scanner_fail (scanner, line, _ ("A cell is empty. Write “.” for a cell that has no number."));
  if (!hp_cell_text_is_number (text))
    return hp_scanner_fail (scanner, line, _ ("“%s” is not a number"), quoted);
  if (may_have_thousands (text))
    return hp_scanner_fail (scanner, line, _ ("“%s” may have decimals or thousands. Write it with digits alone."),
                            quoted);
  if (number > HP_MAX_NUMBER)
    return hp_scanner_fail_limit (scanner, line, _ ("%s is above the limit of %d for a number"), quoted, HP_MAX_NUMBER);
  if (number < 1)
    return hp_scanner_fail (scanner, line, _ ("Numbers start at 1, so a cell cannot hold %s"), quoted);

  *value = (guint16) number;
  return *value == number || hp_scanner_fail (scanner, line, _ ("%s is not a whole number"), quoted);
}

gboolean
hp_cell_text_parse (const char *text, guint16 *value, HpScanner *scanner, guint line)
{
  const char *at = text;
  int number = 0;

  for (; g_ascii_isdigit (*at) && number <= HP_MAX_NUMBER; at++)
    number = number * 10 + *at - '0';

  if (*at == '\0' && number >= 1 && number <= HP_MAX_NUMBER)
    *value = number;
  else if (is_blank (text))
    *value = HP_BLANK;
  else if (is_hidden (text))
    *value = HP_HIDDEN;
  else
    return parse_unusual (text, value, scanner, line);
  return TRUE;
}
