#pragma once

#include "hp-exit.h"
#include "hp-loader.h"

/* Opens a file, or standard input for “-”. The message leaves naming it to the caller.
 * Returns: (transfer full) */
GInputStream *hp_cli_open_input (const char *argument, GError **error);

/* Where a puzzle comes from. */
typedef struct
{
  const char *source;
  guint number; /* among the boards of its source, from 1 */
} HpOrigin;

/* Returns: (transfer full): the source, and which board of it if not the first. */
char *hp_origin_dup_title (const HpOrigin *self);

/* Returns: the exit code for the puzzle. One above HP_EXIT_UNSOLVED ends the whole run. */
typedef HpExit (*HpPuzzleFunc) (const HpPuzzle *puzzle, const HpOrigin *origin, gpointer user_data);

/* Calls @func for each board in files, pictures, links and ids. A bad input is reported and passed over.
 * Returns: the highest exit code met. */
HpExit hp_cli_for_each_puzzle (char **arguments, HpPuzzleFunc func, gpointer user_data);
