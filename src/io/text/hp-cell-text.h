#pragma once

#include "hp-scanner.h"

#define HP_BLANK_TEXT "."
#define HP_HIDDEN_TEXT "█"

/* Whether @text is a blank or a number of any kind, even one that no cell may hold. */
gboolean hp_cell_text_is_number (const char *text);

/* Reads a blank, or a whole number as people and spreadsheets write it: 4, 4.0, 4,0 or 4e0.
 * Returns: FALSE with the cause in @scanner, about @line. */
gboolean hp_cell_text_parse (const char *text, guint16 *value, HpScanner *scanner, guint line);
