#pragma once

#include "hp-exit.h"
#include "hp-reading.h"

/* Returns: (transfer full): the cells, as int, that the reader is unsure of. */
GArray *hp_cli_list_uncertain (const HpReading *reading);

/* Prints the numbers as read for people, with a block for a hidden one and a question mark after an uncertain one. */
void hp_cli_print_reading (const HpReading *reading);
/* Names the uncertain cells on standard error, if there are any. @source: (nullable) */
void hp_cli_warn_of_doubts (const char *source, const HpReading *reading);

/* Says what `read` says of one picture: its reading, or else @error.
 * @source: (nullable): the picture's name; NULL for the screen.
 * Returns: the exit code for it. */
HpExit hp_cli_report_reading (const char *source, const HpReading *reading, const GError *error, gboolean json);
