#pragma once

#include "hp-scanner.h"

#define HP_BLANK_TEXT "."
#define HP_HIDDEN_TEXT "█"
#define HP_QUOTES "\"'"

/* In a board that is still being read, the value of a cell whose number is under paint. */
#define HP_HIDDEN G_MAXUINT16

/* Whether @text is a blank, paint or a number of any kind, even one that no cell may hold. */
gboolean hp_cell_text_is_number (const char *text);

/* Reads a blank, paint, or a whole number as people and programs write it: 4, 4.0, 4,0, 4e0 or 4?.
 * Returns: FALSE with the cause in @scanner, about @line. */
gboolean hp_cell_text_parse (const char *text, guint16 *value, HpScanner *scanner, guint line);

static inline gboolean
hp_text_consists_of (const char *text, const char *bytes)
{
  return text[strspn (text, bytes)] == '\0';
}
