#include "hp-exit.h"

#include "hp-output.h"
#include "hp-player.h"

#include <glib/gi18n.h>

#define ANY_CODE (-1)

/* The first row that fits counts. Any other error is about the input. */
static const struct
{
  GQuark (*domain) (void);
  int code;
  HpExit status;
} statuses[] = {
  { hp_solver_error_quark, HP_SOLVER_ERROR_COMMAND, HP_EXIT_BAD_INPUT },
  { hp_solver_error_quark, ANY_CODE, HP_EXIT_UNSOLVED },
  { hp_vision_error_quark, HP_VISION_ERROR_NO_DATA, HP_EXIT_UNUSABLE },
  { hp_vision_error_quark, ANY_CODE, HP_EXIT_NOT_FOUND },
  { hp_play_error_quark, HP_PLAY_ERROR_NO_GAME, HP_EXIT_NOT_FOUND },
  { hp_play_error_quark, ANY_CODE, HP_EXIT_UNSOLVED },
  { hp_desktop_error_quark, HP_DESKTOP_ERROR_CLOSED, HP_EXIT_NOT_FOUND },
  { hp_desktop_error_quark, HP_DESKTOP_ERROR_BLOCKED, HP_EXIT_NOT_FOUND },
  { hp_desktop_error_quark, ANY_CODE, HP_EXIT_UNUSABLE },
};

HpExit
hp_cli_fail (const char *source, const GError *error)
{
  if (error->domain == G_OPTION_ERROR)
    return hp_cli_fail_usage ("%s", error->message);
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    hp_cli_warn (source, "%s", error->message);
  if (hp_error_is_stop (error))
    return HP_EXIT_STOPPED;

  for (gsize i = 0; i < G_N_ELEMENTS (statuses); i++)
    if (statuses[i].domain () == error->domain && (statuses[i].code == ANY_CODE || statuses[i].code == error->code))
      return statuses[i].status;
  return HP_EXIT_BAD_INPUT;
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
