#include "hp-stop.h"

#include "hp-exit.h"

#include <glib-unix.h>

/* Long enough to release a button and end a solver command. */
#define GRACE_MICROSECONDS (3 * G_TIME_SPAN_SECOND)

static GCancellable *cancellable;

static gboolean
signal_cb (gpointer user_data)
{
  g_cancellable_cancel (cancellable);

  /* Some calls cannot be cancelled, such as a write to a pipe that nobody reads. */
  g_usleep (GRACE_MICROSECONDS);
  _exit (HP_EXIT_STOPPED);
}

static gpointer
watch_in_thread (gpointer loop)
{
  g_main_loop_run (loop);
  return NULL;
}

static void
watch_signal (GMainContext *context, int number)
{
  g_autoptr (GSource) source = g_unix_signal_source_new (number);

  g_source_set_callback (source, signal_cb, NULL, NULL);
  g_source_attach (source, context);
}

void
hp_cli_catch_signals (void)
{
  g_autoptr (GMainContext) context = g_main_context_new ();

  cancellable = g_cancellable_new ();
  /* Dying at a closed pipe could leave a button down or a solver command running. */
  signal (SIGPIPE, SIG_IGN);

  watch_signal (context, SIGINT);
  watch_signal (context, SIGTERM);
  /* nohup asks for SIGHUP to stay ignored. */
  if (signal (SIGHUP, SIG_IGN) != SIG_IGN)
    watch_signal (context, SIGHUP);

  /* The verbs block, so the signals need a thread of their own. */
  g_thread_unref (g_thread_new ("signals", watch_in_thread, g_main_loop_new (context, FALSE)));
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
