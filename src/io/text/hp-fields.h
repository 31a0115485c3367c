#pragma once

#include <glib.h>

/* Cuts a line at its separators, as a spreadsheet would, and takes off quotes and padding. Writes on @text.
 * @fields: (out caller-allocates): the first @most of them, without the empty ones at either end.
 * @indent: (out): how many empty ones there are at the start.
 * Returns: how many are in @fields. */
int hp_fields_split (char *text, const char **fields, int most, int *indent);

/* A short cut for nearly every line of a large file: three or more whole numbers, with one kind of separator.
 * Returns: how many there are, or 0 for any other line. */
int hp_fields_read_plain (const char *text, guint16 *numbers, int most);
