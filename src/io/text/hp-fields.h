#pragma once

#include <glib.h>

/* Cuts a line at its separators, as a spreadsheet would, and takes off quotes and padding. Writes on @text.
 * @fields: (out caller-allocates): the first @most of them, without the empty ones at either end.
 * @indent: (out): how many empty ones there are at the start.
 * Returns: how many are in @fields. */
int hp_fields_split (char *text, const char **fields, int most, int *indent);

static inline gboolean
hp_text_consists_of (const char *text, const char *bytes)
{
  return text[strspn (text, bytes)] == '\0';
}
