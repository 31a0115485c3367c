#include "hp-live.h"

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
  HpRig *rig;
  HpDesktop *desktop;
  HpReader *reader;
  gboolean game_needed;
  HpTarget *target;
  HpLetterFunc receive;
} Request;

static Request *
request_new (HpRig *rig)
{
  Request *request = g_new0 (Request, 1);

  request->rig = hp_rig_ref (rig);
  return request;
}

static void
request_free (gpointer data)
{
  Request *request = data;

  g_clear_pointer (&request->target, hp_target_unref);
  g_clear_pointer (&request->reader, hp_reader_unref);
  g_clear_object (&request->desktop);
  hp_rig_unref (request->rig);
  g_free (request);
}

static gboolean
equip (Request *request, GCancellable *cancellable, GError **error)
{
  request->reader = hp_rig_dup_reader (request->rig, error);
  if (request->reader != NULL)
    request->desktop = hp_rig_dup_desktop (request->rig, cancellable, error);
  return request->desktop != NULL;
}

static void
find_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Request *request = data;
  GError *error = NULL;
  HpTarget *target = equip (request, cancellable, &error)
                         ? hp_find_target (request->desktop, request->reader, request->game_needed, cancellable, &error)
                         : NULL;

  hp_job_return (task, target, (GDestroyNotify) hp_target_unref, error);
}

void
hp_live_find (GCancellable **slot, HpRig *rig, gboolean game_needed, HpJobDoneFunc done, gpointer owner)
{
  Request *request = request_new (rig);

  request->game_needed = game_needed;
  hp_job_start (slot, find_in_thread, request, request_free, done, owner);
}

static void
list_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Request *request = data;
  GError *error = NULL;
  GPtrArray *targets =
      equip (request, cancellable, &error) ? hp_list_targets (request->desktop, request->reader, &error) : NULL;

  hp_job_return (task, targets, (GDestroyNotify) g_ptr_array_unref, error);
}

void
hp_live_list (GCancellable **slot, HpRig *rig, HpJobDoneFunc done, gpointer owner)
{
  hp_job_start (slot, list_in_thread, request_new (rig), request_free, done, owner);
}

static void
sight_free (gpointer data)
{
  HpSight *sight = data;

  g_clear_pointer (&sight->frame, cairo_surface_destroy);
  g_clear_pointer (&sight->reading, hp_reading_unref);
  g_free (sight);
}

static void
post_sight (GTask *task, const Request *request, const HpBoardTracker *tracker)
{
  HpSight *sight = g_new (HpSight, 1);

  sight->frame = cairo_surface_reference (tracker->frame);
  sight->reading = tracker->reading != NULL ? hp_reading_ref (tracker->reading) : NULL;
  hp_job_post (task, request->receive, sight, sight_free);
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

static gboolean
pace (GTask *task, HpBoardTracker *tracker, gint64 until, GError **error)
{
  do
    {
      if (hp_view_wait (tracker->view, &(cairo_rectangle_int_t){ 0 }, until, g_task_get_cancellable (task), error)
          == HP_WAIT_FAILED)
        return FALSE;
      until += FRAME_INTERVAL / 4;
    }
  while (hp_job_is_ahead (task));
  return TRUE;
}

static void
watch (GTask *task, const Request *request, HpBoardTracker *tracker, GCancellable *cancellable, GError **error)
{
  g_autoptr (cairo_surface_t) shown = NULL;
  gint64 report_loss = 0;
  gint64 next_frame = 0;

  /* The games redraw all at once. Other windows may slide or fade. */
  for (gboolean first = TRUE; look (tracker, first || request->target->game == NULL, cancellable, error); first = FALSE)
    {
      gint64 now = g_get_monotonic_time ();

      if (tracker->reading != NULL)
        {
          cairo_rectangle_int_t area = hp_grid_get_area (&tracker->reading->grid, 0);

          if (shown == NULL || !hp_pixels_equal (tracker->frame, shown, &area))
            post_sight (task, request, tracker);
          g_clear_pointer (&shown, cairo_surface_destroy);
          shown = cairo_surface_reference (tracker->frame);
          report_loss = -1;
        }
      else if (report_loss == -1)
        report_loss = now + LOSS_DELAY;
      else if (now >= report_loss)
        {
          /* Only once: on a whole screen, our picture of it would change it for ever. */
          post_sight (task, request, tracker);
          g_clear_pointer (&shown, cairo_surface_destroy);
          report_loss = G_MAXINT64;
        }

      next_frame = tracker->reading != NULL ? MAX (next_frame + FRAME_INTERVAL, now) : now + SEARCH_INTERVAL;
      if (!pace (task, tracker, next_frame, error)
          || hp_board_tracker_wait (tracker, report_loss == -1 ? G_MAXINT64 : report_loss, cancellable, error)
                 == HP_WAIT_FAILED)
        return;
    }
}

static void
watch_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Request *request = data;
  GError *error = NULL;
  g_autoptr (HpBoardTracker) tracker =
      equip (request, cancellable, &error)
          ? hp_board_tracker_new (request->desktop, request->reader, request->target, &error)
          : NULL;

  if (tracker != NULL)
    watch (task, request, tracker, cancellable, &error);
  g_task_return_error (task, error);
}

void
hp_live_watch (GCancellable **slot, HpRig *rig, const HpTarget *target, HpLetterFunc receive, HpJobDoneFunc done,
               gpointer owner)
{
  Request *request = request_new (rig);

  request->target = hp_target_ref (target);
  request->receive = receive;
  hp_job_start (slot, watch_in_thread, request, request_free, done, owner);
}
