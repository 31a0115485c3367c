#include "hp-screen-tasks.h"

#include "hp-board-tracker.h"
#include "hp-pixels.h"
#include "hp-player.h"

#define FRAME_INTERVAL (G_TIME_SPAN_SECOND / 30)
/* Looking for a board that is not there costs far more than reading one that is. */
#define SEARCH_INTERVAL (200 * G_TIME_SPAN_MILLISECOND)
/* A flash or a dialog hides the board for a moment, which is not worth showing. */
#define LOSS_DELAY (900 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  HpScreen *screen;
  gboolean game_needed;
  HpTarget *target;
  HpProgressFunc func;
  int n_undelivered; /* atomic */
} Request;

typedef struct
{
  HpCapture capture;
  Request *request;
} PostedCapture;

static Request *
request_new (HpScreen *screen)
{
  Request *request = g_new0 (Request, 1);

  request->screen = hp_screen_ref (screen);
  return request;
}

static void
request_free (gpointer data)
{
  Request *request = data;

  g_clear_pointer (&request->target, hp_target_unref);
  hp_screen_unref (request->screen);
  g_free (request);
}

static void
find_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  GError *error = NULL;
  g_autoptr (HpDesktop) desktop = hp_screen_open (request->screen, cancellable, &error);
  HpReader *reader = hp_screen_get_reader (request->screen);
  HpTarget *target =
      desktop != NULL ? hp_find_target (desktop, reader, request->game_needed, cancellable, &error) : NULL;

  hp_task_return (task, target, (GDestroyNotify) hp_target_unref, error);
}

void
hp_find_target_async (HpScreen *screen, gboolean game_needed, GCancellable *cancellable, GAsyncReadyCallback callback,
                      gpointer user_data)
{
  Request *request = request_new (screen);

  request->game_needed = game_needed;
  hp_task_run (find_in_thread, request, request_free, cancellable, callback, user_data);
}

HpTarget *
hp_find_target_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
list_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  GError *error = NULL;
  g_autoptr (HpDesktop) desktop = hp_screen_open (request->screen, cancellable, &error);
  GPtrArray *targets =
      desktop != NULL ? hp_list_targets (desktop, hp_screen_get_reader (request->screen), &error) : NULL;

  hp_task_return (task, targets, (GDestroyNotify) g_ptr_array_unref, error);
}

void
hp_list_targets_async (HpScreen *screen, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  hp_task_run (list_in_thread, request_new (screen), request_free, cancellable, callback, user_data);
}

GPtrArray *
hp_list_targets_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
posted_capture_free (gpointer data)
{
  PostedCapture *posted = data;

  g_atomic_int_add (&posted->request->n_undelivered, -1);
  g_clear_pointer (&posted->capture.frame, cairo_surface_destroy);
  g_clear_pointer (&posted->capture.reading, hp_reading_unref);
  g_free (posted);
}

static void
post_capture (GTask *task, const HpBoardTracker *tracker)
{
  PostedCapture *posted = g_new (PostedCapture, 1);

  posted->capture.frame = cairo_surface_reference (tracker->frame);
  posted->capture.reading = tracker->reading != NULL ? hp_reading_ref (tracker->reading) : NULL;
  posted->request = g_task_get_task_data (task);
  g_atomic_int_inc (&posted->request->n_undelivered);
  hp_task_post (task, posted->request->func, posted, posted_capture_free);
}

/* A window that is minimised, or that does not hold still, is no reason to stop watching it. */
static gboolean
look (HpBoardTracker *tracker, gboolean at_rest, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) problem = NULL;

  if (at_rest ? hp_board_tracker_look_at_rest (tracker, cancellable, &problem)
              : hp_board_tracker_look (tracker, &problem))
    return TRUE;
  if (hp_error_may_pass (problem) || problem->domain == HP_PLAY_ERROR)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&problem));
  return FALSE;
}

/* Sleeps until @deadline, and on until the main thread has caught up. */
static gboolean
pace (GTask *task, HpView *view, gint64 deadline, GError **error)
{
  Request *request = g_task_get_task_data (task);

  do
    {
      if (!hp_view_sleep_until (view, deadline, g_task_get_cancellable (task), error))
        return FALSE;
      deadline += FRAME_INTERVAL / 4;
    }
  while (g_atomic_int_get (&request->n_undelivered) > 0);
  return TRUE;
}

static void
watch (GTask *task, HpBoardTracker *tracker, gboolean is_game, GCancellable *cancellable, GError **error)
{
  g_autoptr (cairo_surface_t) shown = NULL;
  gint64 report_loss = 0;
  gint64 next_frame = 0;

  /* The games redraw all at once. Other windows may slide or fade. */
  for (gboolean first = TRUE; look (tracker, first || !is_game, cancellable, error); first = FALSE)
    {
      gint64 now = g_get_monotonic_time ();

      if (tracker->reading != NULL)
        {
          cairo_rectangle_int_t area = hp_grid_get_area (&tracker->reading->grid, 0);

          if (shown == NULL || !hp_pixels_equal (tracker->frame, shown, &area))
            post_capture (task, tracker);
          g_clear_pointer (&shown, cairo_surface_destroy);
          shown = cairo_surface_reference (tracker->frame);
          report_loss = -1;
        }
      else if (report_loss == -1)
        report_loss = now + LOSS_DELAY;
      else if (now >= report_loss)
        {
          /* Only once: on a whole screen, our picture of it would change it for ever. */
          post_capture (task, tracker);
          g_clear_pointer (&shown, cairo_surface_destroy);
          report_loss = G_MAXINT64;
        }

      next_frame = tracker->reading != NULL ? MAX (next_frame + FRAME_INTERVAL, now) : now + SEARCH_INTERVAL;
      if (!pace (task, tracker->view, next_frame, error)
          || hp_board_tracker_wait (tracker, report_loss == -1 ? G_MAXINT64 : report_loss, cancellable, error)
                 == HP_WAIT_FAILED)
        return;
    }
}

static void
watch_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  GError *error = NULL;
  g_autoptr (HpDesktop) desktop = hp_screen_open (request->screen, cancellable, &error);
  g_autoptr (HpBoardTracker) tracker =
      desktop != NULL ? hp_board_tracker_new (desktop, hp_screen_get_reader (request->screen), request->target, &error)
                      : NULL;

  if (tracker != NULL)
    watch (task, tracker, request->target->game != NULL, cancellable, &error);
  /* The program may exit as soon as the task has returned. */
  g_clear_pointer (&tracker, hp_board_tracker_free);
  g_task_return_error (task, error);
}

void
hp_watch_async (HpScreen *screen, const HpTarget *target, HpProgressFunc func, GCancellable *cancellable,
                GAsyncReadyCallback callback, gpointer user_data)
{
  Request *request = request_new (screen);

  request->target = hp_target_ref (target);
  request->func = func;
  hp_task_run (watch_in_thread, request, request_free, cancellable, callback, user_data);
}

GError *
hp_watch_finish (GAsyncResult *result)
{
  GError *error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  return error;
}
