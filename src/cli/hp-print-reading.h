#pragma once

#include "hp-inputs.h"

/* Returns: (transfer full): the cells, as int, that the reader is unsure of. */
GArray *hp_cli_list_uncertain (const HpReading *reading);

/* Prints the numbers as read for people, with a block for a hidden one and a question mark after an uncertain one. */
void hp_cli_print_reading (const HpReading *reading);
/* Names the uncertain cells on standard error, if there are any. @source: (nullable) */
void hp_cli_warn_of_doubts (const char *source, const HpReading *reading);

/* Says what `read` says of a board. The source of @origin is NULL for the screen.
 * @n_boards: how many its source has, where this one stands for them all; else 0. */
void hp_cli_report_reading (const HpPuzzle *puzzle, const HpOrigin *origin, guint n_boards, gboolean json);
/* The same where there is no board. @source: (nullable)
 * Returns: the exit code for it. */
HpExit hp_cli_report_no_reading (const char *source, const GError *error, gboolean json);
