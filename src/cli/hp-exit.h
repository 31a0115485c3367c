#pragma once

#include <gio/gio.h>

/* A call with several inputs exits with the highest. */
typedef enum
{
  HP_EXIT_DONE = 0,
  HP_EXIT_UNSOLVED = 1,
  HP_EXIT_BAD_INPUT = 2,
  HP_EXIT_NOT_FOUND = 3,
  HP_EXIT_UNUSABLE = 4,
  HP_EXIT_STOPPED = 130,
  HP_EXIT_CLOSED_PIPE = 141,
} HpExit;

/* Prints @error on standard error, unless it is a cancellation.
 * @source: (nullable): the input that it is about, if the message does not name it.
 * Returns: the exit code for it. */
HpExit hp_cli_fail (const char *source, const GError *error);

/* Prints a complaint about the command line, and where to find help. */
HpExit hp_cli_fail_usage (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Reports why standard output could not be written. A closed pipe is not worth a word. */
HpExit hp_cli_fail_output (int number);

/* From here on SIGINT, SIGTERM and SIGHUP cancel the process's cancellable, and main() then exits with 130. */
void hp_cli_catch_signals (void);

/* Cancelled by a signal, from another thread, and when standard output can no longer be written.
 * Returns: (transfer none) */
GCancellable *hp_cli_get_cancellable (void);
gboolean hp_cli_is_stopped (void);
