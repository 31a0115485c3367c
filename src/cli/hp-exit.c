#include "hp-exit.h"

#include "hp-module.h"
#include "hp-output.h"

#include <glib/gi18n.h>
#include <semaphore.h>

/* Long enough to release a button and end a solver command. */
#define GRACE_MICROSECONDS (3 * G_TIME_SPAN_SECOND)

static GCancellable *cancellable;
static sem_t signalled;

/* GLib's signal sources would take a second thread, whose start shows in a short run. */
static void
signal_cb (int number)
{
  sem_post (&signalled);
}

static gpointer
watch_in_thread (gpointer data)
{
  while (sem_wait (&signalled) != 0)
    ;
  g_cancellable_cancel (cancellable);

  /* Some calls cannot be cancelled, such as a write to a pipe that nobody reads. */
  g_usleep (GRACE_MICROSECONDS);
  _exit (HP_EXIT_STOPPED);
}

void
hp_cli_catch_signals (void)
{
  cancellable = g_cancellable_new ();
  sem_init (&signalled, FALSE, 0);
  /* Dying at a closed pipe could leave a button down or a solver command running. */
  signal (SIGPIPE, SIG_IGN);

  signal (SIGINT, signal_cb);
  signal (SIGTERM, signal_cb);
  /* nohup asks for SIGHUP to stay ignored. */
  if (signal (SIGHUP, SIG_IGN) != SIG_IGN)
    signal (SIGHUP, signal_cb);

  /* The verbs block, so the signals need a thread of their own. */
  g_thread_unref (g_thread_new ("signals", watch_in_thread, NULL));
}

GCancellable *
hp_cli_get_cancellable (void)
{
  return cancellable;
}

gboolean
hp_cli_is_stopped (void)
{
  return g_cancellable_is_cancelled (cancellable);
}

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
