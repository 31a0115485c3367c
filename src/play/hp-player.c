#include "hp-player-private.h"

#include <glib/gi18n.h>

/* A hand is still on the mouse just after it has pressed a button. */
#define REST MILLISECONDS (400)
#define MAX_HOLD (10 * G_TIME_SPAN_SECOND)
#define QUIET_HOLD MILLISECONDS (300)
/* How long a game gets to react: before it is asked whether it is alive, and after it has answered. */
#define PROMPT MILLISECONDS (200)
#define PATIENCE MILLISECONDS (900)
#define BLIND_PATIENCE MILLISECONDS (3000)

const char *
hp_result_get_name (HpResult result)
{
  static const char *const names[] = { "won", "dry-run", "unreadable", "unsolved", "not-won", "stopped" };

  return names[result];
}

gboolean
hp_error_is_stop (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)
         || g_error_matches (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_STEPPED_IN)
         || g_error_matches (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_ESCAPED)
         || g_error_matches (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_REVOKED);
}

void
hp_player_emit (HpPlayer *self, HpPlayEvent event)
{
  event.reading = self->round.reading;
  event.solution = self->round.solution;
  event.plan = self->round.plan;
  self->func (&event, self->user_data);
}

gint64
hp_player_get_stage_clock (HpPlayer *self)
{
  return hp_view_get_time (self->tracker->view) - self->tracker->capture_time - self->tracker->read_times.grid
         - self->tracker->read_times.digits;
}

HpReading *
hp_player_dup_reading (HpPlayer *self)
{
  return self->tracker->reading != NULL ? hp_corrections_apply (self->options->corrections, self->tracker->reading)
                                        : NULL;
}

gboolean
hp_player_sleep (HpPlayer *self, gint64 microseconds, GError **error)
{
  return hp_view_wait (self->tracker->view, &(cairo_rectangle_int_t){ 0 },
                       hp_view_get_time (self->tracker->view) + microseconds, self->cancellable, error)
         != HP_WAIT_FAILED;
}

gboolean
hp_error_may_pass (const GError *error)
{
  return g_error_matches (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_BLOCKED);
}

/* Counts the time that an obstacle has lasted, and sleeps a little. */
static HpWaitResult
endure (HpPlayer *self, const char *reason, GError **error)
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
      hp_player_emit (self, (HpPlayEvent){ HP_PLAY_WAITING, reason });
    }
  /* Not every obstacle announces its going. Most last a moment, so the first looks come soon. */
  return hp_board_tracker_wait (self->tracker, now + CLAMP (held, MILLISECONDS (1), MILLISECONDS (100)),
                                self->cancellable, error);
}

gboolean
hp_player_capture (HpPlayer *self, GError **error)
{
  g_autoptr (GError) problem = NULL;

  while (!hp_board_tracker_capture (self->tracker, &problem))
    {
      if (!hp_error_may_pass (problem))
        {
          g_propagate_error (error, g_steal_pointer (&problem));
          return FALSE;
        }
      if (endure (self, problem->message, error) == HP_WAIT_FAILED)
        return FALSE;
      g_clear_error (&problem);
    }
  return TRUE;
}

gboolean
hp_player_hold (HpPlayer *self, const char *reason, GError **error)
{
  HpWaitResult waited = endure (self, reason, error);

  if (waited == HP_WAIT_FAILED)
    return FALSE;
  if (waited == HP_WAIT_TIMED_OUT && self->tracker->frame != NULL)
    return TRUE;
  if (!hp_player_capture (self, error))
    return FALSE;
  hp_board_tracker_read (self->tracker);
  return TRUE;
}

gboolean
hp_player_hold_or_fail (HpPlayer *self, GError *problem, GError **error)
{
  g_autoptr (GError) owned = problem;

  if (hp_error_may_pass (owned))
    return hp_player_hold (self, owned->message, error);
  g_propagate_error (error, g_steal_pointer (&owned));
  return FALSE;
}

void
hp_player_end_hold (HpPlayer *self)
{
  if (self->hold_reported)
    hp_player_emit (self, (HpPlayEvent){ HP_PLAY_RESUMED });
  self->held_since = 0;
  self->hold_reported = FALSE;
}

static HpOutcome
watch_for (HpPlayer *self, HpWatchFunc func, gint64 microseconds, GError **error)
{
  gint64 deadline = hp_view_get_time (self->tracker->view) + microseconds;

  /* A frame that waits is always looked at, however late we are. */
  for (gboolean late = FALSE; !late;)
    {
      HpWaitResult waited = hp_board_tracker_wait (self->tracker, deadline, self->cancellable, error);

      if (waited != HP_WAIT_CHANGED)
        return waited == HP_WAIT_FAILED ? HP_FAILED : HP_MISSED;
      late = hp_view_get_time (self->tracker->view) >= deadline;
      if (!hp_player_capture (self, error))
        return HP_FAILED;

      HpOutcome outcome = func (self, error);
      if (outcome != HP_MISSED)
        return outcome;
    }
  return HP_MISSED;
}

HpOutcome
hp_player_await (HpPlayer *self, HpWatchFunc func, GError **error)
{
  HpOutcome outcome = watch_for (self, func, PROMPT, error);

  /* A stalled game still has our input queued, and to repeat it would undo it. */
  while (outcome == HP_MISSED && !hp_view_is_responding (self->tracker->view))
    {
      HpWaitResult waited = endure (self, _ ("The game does not respond."), error);

      if (waited == HP_WAIT_FAILED || (waited == HP_WAIT_CHANGED && !hp_player_capture (self, error)))
        return HP_FAILED;
      if (waited == HP_WAIT_CHANGED)
        outcome = func (self, error);
    }
  hp_player_end_hold (self);
  return outcome == HP_MISSED ? watch_for (self, func, self->knows_windows ? PATIENCE : BLIND_PATIENCE, error)
                              : outcome;
}

static void
finish_round (HpPlayer *self, HpResult result)
{
  HpBoardTracker *tracker = self->tracker;
  gint64 now = hp_view_get_time (self->tracker->view);

  self->times.capture = tracker->capture_time;
  self->times.grid = tracker->read_times.grid;
  self->times.digits = tracker->read_times.digits;
  if (self->round.reading != NULL)
    hp_player_emit (self, (HpPlayEvent){ HP_PLAY_FINISHED, .result = result, .times = self->times,
                                         .seconds = (double) (now - self->round_start) / G_USEC_PER_SEC });

  hp_round_clear (&self->round);
  self->round_start = now;
  self->times = (HpStageTimes){ 0 };
  tracker->capture_time = 0;
  tracker->read_times = (HpReadTimes){ 0 };
}

static HpResult
result_of_error (const GError *error)
{
  if (hp_error_is_stop (error))
    return HP_RESULT_STOPPED;
  if (g_error_matches (error, HP_PLAY_ERROR, HP_PLAY_ERROR_UNREADABLE))
    return HP_RESULT_UNREADABLE;
  if (g_error_matches (error, HP_PLAY_ERROR, HP_PLAY_ERROR_UNSOLVED) || error->domain == HP_SOLVER_ERROR)
    return HP_RESULT_UNSOLVED;
  return HP_RESULT_NOT_WON;
}

static gboolean
look_first (HpPlayer *self, GError **error)
{
  GError *problem = NULL;

  while (!hp_board_tracker_look_at_rest (self->tracker, self->cancellable, &problem))
    if (!hp_player_hold_or_fail (self, g_steal_pointer (&problem), error))
      return FALSE;
  return TRUE;
}

/* @left: (inout): games still to win; it never runs out if it starts at 0. */
static gboolean
play_games (HpPlayer *self, guint *left, GError **error)
{
  if (!look_first (self, error))
    return FALSE;

  while (hp_player_play_round (self, error))
    {
      gboolean is_last = self->options->dry_run || *left == 1;

      finish_round (self, self->options->dry_run ? HP_RESULT_DRY_RUN : HP_RESULT_WON);
      if (*left > 1)
        (*left)--;
      /* Where keys go to the focus, just after a win is the only safe time to ask for a new game. */
      if (is_last && !self->knows_windows && !self->options->dry_run)
        hp_player_start_next_game (self, NULL);
      if (is_last)
        return TRUE;
      if (!hp_player_start_next_game (self, error))
        return FALSE;
    }
  return FALSE;
}

static gboolean
play_with_pauses (HpPlayer *self, GError **error)
{
  guint left = self->options->games;

  if (self->options->dry_run)
    return play_games (self, &left, error);
  if (!hp_view_take_pointer (self->tracker->view, REST, self->cancellable, error))
    return FALSE;

  self->round_start = hp_view_get_time (self->tracker->view);
  while (!play_games (self, &left, error))
    {
      if (self->options->resume_after <= 0 || !g_error_matches (*error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_STEPPED_IN))
        return FALSE;

      g_clear_error (error);
      hp_player_end_hold (self);
      hp_view_release_pointer (self->tracker->view);
      hp_player_emit (self, (HpPlayEvent){ HP_PLAY_PAUSED });

      gint64 paused = hp_view_get_time (self->tracker->view);
      if (!hp_view_take_pointer (self->tracker->view,
                                 MAX (REST, (gint64) (self->options->resume_after * G_USEC_PER_SEC)), self->cancellable,
                                 error))
        return FALSE;
      self->round_start += hp_view_get_time (self->tracker->view) - paused;
      hp_player_emit (self, (HpPlayEvent){ HP_PLAY_RESUMED });
    }
  return TRUE;
}

gboolean
hp_play (HpDesktop *desktop, HpReader *reader, const HpTarget *target, const HpPlayOptions *options, HpPlayFunc func,
         gpointer user_data, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (target->game != NULL, FALSE);

  g_autoptr (HpBoardTracker) tracker = hp_board_tracker_new (desktop, reader, target, error);
  g_autoptr (GError) problem = NULL;
  HpPlayer self = {
    .options = options,
    .game = target->game,
    .reader = reader,
    .tracker = tracker,
    .knows_windows = target->spot.rows == 0,
    .func = func,
    .user_data = user_data,
    .cancellable = cancellable,
  };

  if (tracker == NULL)
    return FALSE;

  self.round_start = hp_view_get_time (tracker->view);
  gboolean played = play_with_pauses (&self, &problem);
  hp_view_release_pointer (tracker->view);
  if (played)
    return TRUE;

  finish_round (&self, result_of_error (problem));
  g_propagate_error (error, g_steal_pointer (&problem));
  return FALSE;
}
