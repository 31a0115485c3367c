#include "hp-exit.h"

#include "hp-module.h"
#include "hp-output.h"

#include <glib/gi18n.h>

HpExit
hp_cli_fail (const char *source, const GError *error)
{
  if (error->domain == G_OPTION_ERROR)
    return hp_cli_fail_usage ("%s", error->message);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return HP_EXIT_STOPPED;

  hp_cli_warn (source, "%s", error->message);
  if (error->domain == HP_SOLVER_ERROR)
    return error->code == HP_SOLVER_ERROR_COMMAND ? HP_EXIT_BAD_INPUT : HP_EXIT_UNSOLVED;
  return hp_cli_peek_graphics () != NULL ? hp_cli_peek_graphics ()->judge_error (error) : HP_EXIT_BAD_INPUT;
}

HpExit
hp_cli_fail_usage (const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list args;

  va_start (args, format);
  message = g_strdup_vprintf (format, args);
  va_end (args);

  hp_cli_warn (NULL, "%s", message);
  g_printerr (_ ("Run “%s --help” to see how it is used.\n"), g_get_prgname () ? g_get_prgname () : HP_CLI_NAME);
  return HP_EXIT_BAD_INPUT;
}

HpExit
hp_cli_fail_output (int number)
{
  if (number == EPIPE)
    return HP_EXIT_CLOSED_PIPE;

  hp_cli_warn (NULL, _ ("The output could not be written: %s"), g_strerror (number));
  return HP_EXIT_BAD_INPUT;
}
