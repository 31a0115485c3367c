#include "hp-play-task.h"

#include "hp-solver-tasks.h"

typedef struct
{
  HpPlayOptions options;
  HpSolver *solver; /* owns what the one in @options points to */
} OwnedOptions;

typedef struct
{
  HpScreen *screen;
  HpTarget *target;
  HpPlayOptions *options;
  GCancellable *stop;
  HpProgressFunc func;
} Request;

HpPlayOptions *
hp_play_options_copy (const HpPlayOptions *options)
{
  OwnedOptions *copy = g_new (OwnedOptions, 1);

  *copy = (OwnedOptions){ *options, hp_solver_copy (&options->solver) };
  copy->options.solver = *copy->solver;
  copy->options.next_label = g_strdup (options->next_label);
  cairo_surface_reference (options->next_button_frame);
  if (options->last_seen != NULL)
    hp_reading_ref (options->last_seen);
  if (options->corrections != NULL)
    hp_corrections_ref (options->corrections);
  return &copy->options;
}

void
hp_play_options_free (HpPlayOptions *copy)
{
  g_clear_pointer (&copy->last_seen, hp_reading_unref);
  g_clear_pointer (&copy->corrections, hp_corrections_unref);
  g_clear_pointer (&copy->next_button_frame, cairo_surface_destroy);
  g_free ((char *) copy->next_label);
  hp_solver_free (((OwnedOptions *) copy)->solver);
  g_free (copy);
}

static void
request_free (gpointer data)
{
  Request *request = data;

  hp_play_options_free (request->options);
  g_object_unref (request->stop);
  hp_target_unref (request->target);
  hp_screen_unref (request->screen);
  g_free (request);
}

static void
progress_free (gpointer data)
{
  HpPlayProgress *progress = data;

  g_clear_pointer (&progress->reading, hp_reading_unref);
  g_clear_pointer (&progress->trace, hp_trace_unref);
  g_free (progress->painted);
  g_free (progress->log);
  g_free (progress->reason);
  g_free (progress);
}

static void
event_cb (const HpPlayEvent *event, gpointer task)
{
  const Request *request = g_task_get_task_data (task);

  /* Nobody could follow these. */
  if (event->kind == HP_PLAY_AIMING && request->options->instant)
    return;

  HpPlayProgress *progress = g_new (HpPlayProgress, 1);
  *progress = (HpPlayProgress){ event->kind, g_strdup (event->reason), .cell = event->cell, .result = event->result,
                                .seconds = event->seconds };
  if (event->kind == HP_PLAY_SOLVED)
    {
      progress->reading = hp_reading_ref (event->reading);
      progress->trace = event->solution->trace != NULL ? hp_trace_ref (event->solution->trace) : NULL;
      progress->log = g_strdup (event->solution->log);
      progress->painted = g_memdup2 (event->plan->painted, (guint) hp_reading_count_cells (event->reading));
    }
  hp_task_post (task, request->func, progress, progress_free);
}

static void
play_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  GError *error = NULL;
  g_autoptr (HpDesktop) desktop = hp_screen_open (request->screen, request->stop, &error);

  if (desktop == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  hp_desktop_hold_stop_key (desktop, request->stop);
  /* The ways to stop play are known only now. */
  event_cb (&(HpPlayEvent){ HP_PLAY_RESUMED }, task);

  gboolean played = hp_play (desktop, hp_screen_get_reader (request->screen), request->target, request->options,
                             event_cb, task, request->stop, &error);
  hp_desktop_release_stop_key (desktop);
  if (played)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
hp_play_async (HpScreen *screen, const HpTarget *target, const HpPlayOptions *options, HpProgressFunc func,
               GCancellable *stop, GAsyncReadyCallback callback, gpointer user_data)
{
  Request *request = g_new (Request, 1);

  *request = (Request){ hp_screen_ref (screen), hp_target_ref (target), hp_play_options_copy (options),
                        g_object_ref (stop), func };
  hp_task_run (play_in_thread, request, request_free, NULL, callback, user_data);
}

gboolean
hp_play_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
