#pragma once

#include "hp-cli-exit.h"
#include "hp-reader.h"

#include <gio/gio.h>

/* Opens a file, or standard input for “-”. The message leaves naming it to the caller.
 * Returns: (transfer full) */
GInputStream *hp_cli_open_input (const char *argument, GError **error);

/* @reader: (inout): made when it is first needed, since Tesseract is slow to start.
 * Returns: (transfer full) */
HpReading *hp_cli_read_picture (GInputStream *input, HpReader **reader, GError **error);

typedef struct
{
  const char *source;
  guint number; /* among the boards of its source, from 1 */
  const HpBoard *board;
  const HpReading *reading; /* (nullable): there for a picture */
  const guint8 *given;      /* (nullable): a picture's hidden numbers, as painted cells for hp_solve() */
} HpPuzzle;

/* Returns: (transfer full): the source, and which board of it if not the first. */
char *hp_puzzle_dup_title (const HpPuzzle *self);

/* Returns: the exit code for the puzzle. One above HP_EXIT_UNSOLVED ends the whole run. */
typedef HpExit (*HpPuzzleFunc) (const HpPuzzle *puzzle, gpointer user_data);

/* Calls @func for each board in files, pictures, links and ids. A bad input is reported and passed over.
 * Returns: the highest exit code met. */
HpExit hp_cli_for_each_puzzle (char **arguments, HpPuzzleFunc func, gpointer user_data);
