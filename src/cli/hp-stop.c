#include "hp-stop.h"

#include "hp-exit.h"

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
