#pragma once

#include "hp-attempt.h"

/* Runs a person's @command on @input, and ends every process that it has started before returning.
 * @input: no more than a pipe holds, which is 64 KiB.
 * @ignored_input: (out): whether it read none of that.
 * Returns: (transfer full): its output as valid UTF-8 if it exited with status 0; else NULL, with @error set unless the
 *   attempt had to stop. */
char *hp_run_process (const HpAttempt *attempt, const char *command, const char *input, gboolean *ignored_input,
                      GError **error);
