#pragma once

#include <gio/gio.h>

/* From here on SIGINT, SIGTERM and SIGHUP cancel the process's cancellable, and main() then exits with 130. */
void hp_cli_catch_signals (void);

/* Cancelled by a signal, from another thread, and when standard output can no longer be written.
 * Returns: (transfer none) */
GCancellable *hp_cli_get_cancellable (void);
gboolean hp_cli_is_stopped (void);
