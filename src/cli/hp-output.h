#pragma once

#include "hp-json.h"

#define HP_CLI_NAME "hitori-pilot-cli"

/* Writes text for people to standard output, in the locale's character set, and flushes. If that fails, the process's
 * cancellable is cancelled. */
void hp_cli_print (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* The same for a JSON line. */
void hp_cli_emit (const json_t *object);
/* Returns: why a write failed, or 0. */
int hp_cli_get_output_errno (void);

/* Prints a line on standard error. @source: (nullable): the input that it is about. */
void hp_cli_warn (const char *source, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Copies a solver's log to standard error. */
void hp_cli_pass_on (const char *bytes, gsize length);

/* Whether anybody would see hp_cli_show_progress(): standard error is a terminal. */
gboolean hp_cli_can_show_progress (void);
/* Shows a passing line on standard error, which the next output of any kind replaces. */
void hp_cli_show_progress (const char *text);
void hp_cli_clear_progress (void);
