#pragma once

#include "hp-exit.h"
#include "hp-puzzle.h"

#include <gio/gio.h>

/* Opens a file, or standard input for “-”. The message leaves naming it to the caller.
 * Returns: (transfer full) */
GInputStream *hp_cli_open_input (const char *argument, GError **error);

/* Where a puzzle comes from. */
typedef struct
{
  const char *source;
  guint number; /* among the boards of its source, from 1 */
  guint page;   /* of a PDF, from 1; else 0 */
} HpOrigin;

/* Returns: (transfer full): the source, which board of it if not the first, and the page of a PDF. */
char *hp_origin_dup_title (const HpOrigin *self);

/* Returns: the exit code for the puzzle. One above HP_EXIT_UNSOLVED ends the whole run. */
typedef HpExit (*HpPuzzleFunc) (const HpPuzzle *puzzle, const HpOrigin *origin, gpointer user_data);

/* Calls @func for each board in files, pictures, PDFs, links and ids. A bad input is reported and passed over.
 * Returns: the highest exit code met. */
HpExit hp_cli_for_each_puzzle (char **arguments, HpPuzzleFunc func, gpointer user_data);
