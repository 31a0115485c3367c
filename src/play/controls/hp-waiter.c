#include "hp-waiter.h"

#include <glib/gi18n.h>

#define MAX_HOLD (10 * G_TIME_SPAN_SECOND)
#define QUIET_HOLD (300 * G_TIME_SPAN_MILLISECOND)
#define MAX_LOOK_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)
/* How long a game gets to react before it is asked whether it is alive. */
#define PROMPT (200 * G_TIME_SPAN_MILLISECOND)
#define IDLE_LOOK_INTERVAL (300 * G_TIME_SPAN_MILLISECOND)
/* After which the person is taken to have let go of the mouse. */
#define HANDOVER G_TIME_SPAN_SECOND

struct _HpWaiter
{
  HpBoardTracker *tracker;
  gint64 reaction_time;
  GCancellable *cancellable;
  HpObstacleFunc func;
  gpointer user_data;

  gint64 held_since; /* 0 while nothing is in the way */
  gboolean hold_reported;
};

HpWaiter *
hp_waiter_new (HpBoardTracker *tracker, int reaction_time, GCancellable *cancellable, HpObstacleFunc func,
               gpointer user_data)
{
  HpWaiter *self = g_new (HpWaiter, 1);

  *self = (HpWaiter){ tracker, reaction_time * G_TIME_SPAN_MILLISECOND, cancellable, func, user_data };
  return self;
}

void
hp_waiter_free (HpWaiter *self)
{
  g_free (self);
}

gboolean
hp_waiter_sleep (HpWaiter *self, gint64 microseconds, GError **error)
{
  HpView *view = self->tracker->view;

  return hp_view_sleep_until (view, hp_view_get_time (view) + microseconds, self->cancellable, error);
}

/* Counts the time that an obstacle has lasted, and sleeps a little. */
static HpWaitResult
wait_for_obstacle (HpWaiter *self, const char *reason, GError **error)
{
  gint64 now = hp_view_get_time (self->tracker->view);

  if (self->held_since == 0)
    self->held_since = now;

  gint64 held = now - self->held_since;
  if (held > MAX_HOLD)
    {
      g_set_error (error, HP_PLAY_ERROR, HP_PLAY_ERROR_NO_GAME, _ ("%s Gave up after ten seconds."), reason);
      return HP_WAIT_FAILED;
    }
  if (held > QUIET_HOLD && !self->hold_reported)
    {
      self->hold_reported = TRUE;
      self->func (reason, self->user_data);
    }
  /* Not every obstacle announces its going. Most last a moment, so the first looks come soon. */
  return hp_board_tracker_wait (self->tracker, now + CLAMP (held, G_TIME_SPAN_MILLISECOND, MAX_LOOK_INTERVAL),
                                self->cancellable, error);
}

static gboolean
may_pass (const GError *problem, GError **error)
{
  if (hp_error_may_pass (problem))
    return TRUE;
  g_propagate_error (error, g_error_copy (problem));
  return FALSE;
}

gboolean
hp_waiter_capture (HpWaiter *self, GError **error)
{
  while (TRUE)
    {
      g_autoptr (GError) problem = NULL;

      if (hp_board_tracker_capture (self->tracker, &problem))
        return TRUE;
      if (!may_pass (problem, error) || wait_for_obstacle (self, problem->message, error) == HP_WAIT_FAILED)
        return FALSE;
    }
}

gboolean
hp_waiter_look (HpWaiter *self, GError **error)
{
  if (!hp_waiter_capture (self, error))
    return FALSE;
  hp_board_tracker_read (self->tracker);
  return TRUE;
}

gboolean
hp_waiter_look_at_rest (HpWaiter *self, GError **error)
{
  while (TRUE)
    {
      g_autoptr (GError) problem = NULL;

      if (hp_board_tracker_look_at_rest (self->tracker, self->cancellable, &problem))
        return TRUE;
      if (!hp_waiter_hold_or_fail (self, problem, error))
        return FALSE;
    }
}

gboolean
hp_waiter_look_if_changed (HpWaiter *self, GError **error)
{
  HpWaitResult waited = hp_board_tracker_wait (self->tracker, 0, self->cancellable, error);

  if (waited == HP_WAIT_FAILED)
    return FALSE;
  return (waited == HP_WAIT_TIMED_OUT && self->tracker->is_read) || hp_board_tracker_look (self->tracker, error);
}

gboolean
hp_waiter_hold (HpWaiter *self, const char *reason, GError **error)
{
  HpWaitResult waited = wait_for_obstacle (self, reason, error);

  if (waited == HP_WAIT_FAILED)
    return FALSE;
  return (waited == HP_WAIT_TIMED_OUT && self->tracker->is_read) || hp_waiter_look (self, error);
}

gboolean
hp_waiter_hold_or_fail (HpWaiter *self, const GError *problem, GError **error)
{
  return may_pass (problem, error) && hp_waiter_hold (self, problem->message, error);
}

void
hp_waiter_end_hold (HpWaiter *self)
{
  if (self->hold_reported)
    self->func (NULL, self->user_data);
  self->held_since = 0;
  self->hold_reported = FALSE;
}

static HpOutcome
judge (HpWaiter *self, HpWaitResult waited, HpSeesFunc sees, gconstpointer data, GError **error)
{
  if (waited == HP_WAIT_TIMED_OUT)
    return HP_MISSED;
  if (waited == HP_WAIT_FAILED || !hp_waiter_capture (self, error))
    return HP_FAILED;
  return sees (data) ? HP_SEEN : HP_MISSED;
}

static HpOutcome
watch (HpWaiter *self, gint64 microseconds, HpSeesFunc sees, gconstpointer data, GError **error)
{
  gint64 deadline = hp_view_get_time (self->tracker->view) + microseconds;
  HpOutcome outcome = HP_MISSED;

  /* A frame that waits is always looked at, however late we are. */
  for (gboolean late = FALSE; !late && outcome == HP_MISSED;)
    {
      HpWaitResult waited = hp_board_tracker_wait (self->tracker, deadline, self->cancellable, error);

      late = hp_view_get_time (self->tracker->view) >= deadline;
      outcome = judge (self, waited, sees, data, error);
    }
  return outcome;
}

HpOutcome
hp_waiter_await (HpWaiter *self, HpSeesFunc sees, gconstpointer data, GError **error)
{
  HpOutcome outcome = watch (self, PROMPT, sees, data, error);

  /* A stalled game still has our input queued, and to repeat it would undo it. */
  while (outcome == HP_MISSED && !hp_view_is_responding (self->tracker->view))
    outcome = judge (self, wait_for_obstacle (self, _ ("The game does not respond."), error), sees, data, error);
  if (outcome == HP_FAILED)
    return HP_FAILED;

  hp_waiter_end_hold (self);
  if (outcome == HP_MISSED)
    outcome = watch (self, self->reaction_time, sees, data, error);
  if (outcome != HP_MISSED || !hp_view_press_was_intercepted (self->tracker->view))
    return outcome;

  /* To try again would send that program more presses, which mean who knows what to it. */
  g_set_error_literal (error, HP_PLAY_ERROR, HP_PLAY_ERROR_NOT_WON,
                       _ ("Another program intercepts the mouse button, and the game did not react to the click."));
  return HP_FAILED;
}

gboolean
hp_waiter_await_person (HpWaiter *self, const char *request, HpSeesFunc sees, gconstpointer data, GError **error)
{
  HpView *view = self->tracker->view;

  hp_view_release_pointer (view);
  self->func (request, self->user_data);
  for (gboolean seen = FALSE; !seen;)
    {
      g_autoptr (GError) problem = NULL;

      if (!hp_waiter_sleep (self, IDLE_LOOK_INTERVAL, error))
        return FALSE;

      HpWaitResult waited = hp_board_tracker_wait (self->tracker, 0, self->cancellable, error);
      if (waited == HP_WAIT_FAILED)
        return FALSE;
      if (waited == HP_WAIT_TIMED_OUT && self->tracker->frame != NULL)
        continue;
      if (hp_board_tracker_capture (self->tracker, &problem))
        seen = sees (data);
      else if (!may_pass (problem, error))
        return FALSE;
    }
  if (!hp_view_take_pointer (view, HANDOVER, self->cancellable, error))
    return FALSE;
  self->func (NULL, self->user_data);
  return TRUE;
}

typedef struct
{
  const HpSolver *solver;
  const HpReading *reading;
  GCancellable *abandon;
  GCancellable *wake;
  GError *error;
} Search;

static gpointer
search_in_thread (gpointer data)
{
  Search *search = data;
  HpSolution *solution = hp_solve_reading (search->solver, search->reading, search->abandon, &search->error);

  g_cancellable_cancel (search->wake);
  return solution;
}

static void
cancel_cb (GCancellable *cancellable, gpointer other)
{
  g_cancellable_cancel (other);
}

HpSolution *
hp_waiter_solve (HpWaiter *self, const HpSolver *solver, const HpReading *reading, GError **error)
{
  GCancellable *cancellable = self->cancellable;
  g_autoptr (GCancellable) abandon = g_cancellable_new ();
  g_autoptr (GCancellable) wake = g_cancellable_new ();
  g_autoptr (GError) interruption = NULL;
  Search search = { solver, reading, abandon, wake };
  gulong handler = cancellable != NULL ? g_cancellable_connect (cancellable, G_CALLBACK (cancel_cb), wake, NULL) : 0;
  GThread *thread = g_thread_new ("solver", search_in_thread, &search);

  hp_view_sleep_until (self->tracker->view, G_MAXINT64, wake, &interruption);
  g_cancellable_cancel (abandon);
  g_autoptr (HpSolution) solution = g_thread_join (thread);
  g_cancellable_disconnect (cancellable, handler);

  if (!g_error_matches (interruption, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      g_clear_error (&search.error);
      g_propagate_error (error, g_steal_pointer (&interruption));
      return NULL;
    }
  if (search.error != NULL)
    g_propagate_error (error, search.error);
  return g_steal_pointer (&solution);
}
