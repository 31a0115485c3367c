#pragma once

#include "hp-scanner.h"

/* The game ids and save files of Simon Tatham's Singles. A reader returns NULL with the cause in the scanner. */

/* Returns: (transfer none): where an id or a seed starts in @line, which may be a link to the game's page; or NULL. */
const char *hp_singles_find_id (const char *line);
/* Returns: (transfer full) */
HpBoard *hp_singles_parse_id (const char *id, HpScanner *scanner);

gboolean hp_singles_starts_save (const char *line);
/* Reads as far as the record that holds the cells. Returns: (transfer full) */
HpBoard *hp_singles_read_save (HpScanner *scanner);

/* Game ▸ Copy writes one character a cell, and a line of spaces under each row. */
gboolean hp_singles_may_be_copied_row (const char *line);
/* @below: (nullable): the next line.
 * Returns: (transfer full): @row with plain numbers, or NULL if @below shows that it is no such row. */
char *hp_singles_translate_copied_row (const char *row, const char *below);
