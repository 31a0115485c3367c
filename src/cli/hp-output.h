#pragma once

#include "hp-json.h"

#define HP_CLI_NAME "hitori-pilot-cli"

void hp_cli_set_up_output (void);

/* Writes to standard output, and flushes. If that fails, the process's cancellable is cancelled. */
void hp_cli_write (const char *bytes, gsize length);
/* The same for text for people, in the locale's character set. */
void hp_cli_print_text (const char *text);
void hp_cli_print (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* The same for an object from hp_json_begin(), which it ends. */
void hp_cli_emit (GString *json);

/* For many small results: from here on they are flushed together, within a moment or before any message. */
void hp_cli_batch_output (void);
void hp_cli_flush (void);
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
