#include "hp-round.h"

#include "controls/hp-marker.h"

#include <glib/gi18n.h>

/* A doubtful or unsolvable reading may be of a frame in the middle of a change. */
#define SECOND_LOOK (250 * G_TIME_SPAN_MILLISECOND)
#define GAME_REST (300 * G_TIME_SPAN_MILLISECOND)

struct _HpRound
{
  const HpControls *controls;
  HpBoardTracker *tracker;
  const HpEnding *ending;
  const HpPlayOptions *options;
  HpPlayFunc func;
  gpointer user_data;

  gint64 start;
  HpStageTimes times;
  gboolean follows_win; /* of this run */
  gboolean is_won;      /* as was seen after a pause */
  GError *setback;      /* why the last attempt came to nothing */

  guint board; /* as the tracker counts them */
  HpReading *reading;
  HpSolution *solution;
  HpPlan *plan;
  HpClicks clicks; /* the last try at it */
  gboolean saw_dialog;
};

static void
start_clock (HpRound *self)
{
  self->start = hp_view_get_time (self->tracker->view);
  self->tracker->capture_time = 0;
  self->tracker->read_times = (HpReadTimes){ 0 };
}

HpRound *
hp_round_new (const HpControls *controls, const HpEnding *ending, const HpPlayOptions *options, HpPlayFunc func,
              gpointer user_data)
{
  HpRound *self = g_new (HpRound, 1);

  *self = (HpRound){ controls, controls->tracker, ending, options, func, user_data };
  start_clock (self);
  return self;
}

static void
drop_plan (HpRound *self)
{
  g_clear_pointer (&self->plan, hp_plan_free);
  g_free (self->clicks.marks);
  g_free (self->clicks.why_missed);
  cairo_surface_destroy (self->clicks.before);
  self->clicks = (HpClicks){ 0 };
  self->saw_dialog = FALSE;
}

/* @reading: (nullable) */
static void
set_board (HpRound *self, const HpReading *reading)
{
  drop_plan (self);
  g_clear_pointer (&self->solution, hp_solution_free);
  g_clear_pointer (&self->reading, hp_reading_unref);
  self->reading = reading != NULL ? hp_reading_ref (reading) : NULL;
  self->board = self->tracker->board;
}

void
hp_round_free (HpRound *self)
{
  set_board (self, NULL);
  g_clear_error (&self->setback);
  g_free (self);
}

static void
emit (HpRound *self, HpPlayEvent event)
{
  event.reading = self->reading;
  event.solution = self->solution;
  event.plan = self->plan;
  self->func (&event, self->user_data);
}

/* It stands still while the tracker captures and reads, which are stages of their own. */
static gint64
get_stage_clock (HpRound *self)
{
  const HpBoardTracker *tracker = self->tracker;

  return hp_view_get_time (tracker->view) - tracker->capture_time - tracker->read_times.grid
         - tracker->read_times.digits;
}

void
hp_round_leave_out (HpRound *self, gint64 microseconds)
{
  self->start += microseconds;
}

const char *
hp_result_get_name (HpResult result)
{
  static const char *const names[] = { "won", "filled", "dry-run", "unreadable", "unsolved", "not-won", "stopped" };

  return names[result];
}

void
hp_round_report (HpRound *self, HpResult result)
{
  double seconds = (double) (hp_view_get_time (self->tracker->view) - self->start) / G_USEC_PER_SEC;

  self->times.capture = self->tracker->capture_time;
  self->times.grid = self->tracker->read_times.grid;
  self->times.digits = self->tracker->read_times.digits;
  if (self->reading != NULL)
    emit (self, (HpPlayEvent){ HP_PLAY_FINISHED, .result = result, .last_sight = self->clicks.last_sight,
                               .times = self->times, .seconds = seconds });
}

gboolean
hp_round_start_next (HpRound *self, GError **error)
{
  gint64 start = get_stage_clock (self);
  gboolean has_begun = self->ending->start_next (self->controls, error);

  self->follows_win = TRUE;
  if (self->ending->person_starts_next)
    start_clock (self);
  else
    self->times.next_game += get_stage_clock (self) - start;
  return has_begun;
}

gboolean
hp_round_rest (HpRound *self, GError **error)
{
  gint64 start = get_stage_clock (self);
  gboolean rested = hp_waiter_sleep (self->controls->waiter, GAME_REST, error);

  self->times.next_game += get_stage_clock (self) - start;
  return rested;
}

static HpOutcome
miss (HpRound *self, HpPlayError code, const char *message)
{
  g_clear_error (&self->setback);
  self->setback = g_error_new_literal (HP_PLAY_ERROR, (int) code, message);
  return HP_MISSED;
}

static HpOutcome
read_afresh (HpRound *self, GError **error)
{
  HpWaiter *waiter = self->controls->waiter;

  hp_board_tracker_forget (self->tracker);
  return hp_waiter_sleep (waiter, SECOND_LOOK, error) && hp_waiter_look (waiter, error) ? HP_MISSED : HP_FAILED;
}

/* Returns: (transfer full) */
static HpReading *
wait_for_board (HpRound *self, GError **error)
{
  while (TRUE)
    {
      g_autoptr (HpReading) reading = hp_controls_dup_reading (self->controls);
      const char *obstacle = NULL;

      if (reading == NULL && self->tracker->sees_part)
        obstacle = _ ("Part of the board is covered or out of view.");
      else if (reading == NULL)
        obstacle = _ ("The game shows no board that can be read.");
      else if (hp_view_has_dialog (self->tracker->view) && !hp_reading_is_solved (reading) && !self->options->dry_run)
        obstacle = _ ("The game shows a dialog.");

      if (obstacle == NULL)
        {
          hp_waiter_end_hold (self->controls->waiter);
          return g_steal_pointer (&reading);
        }
      if (!hp_waiter_hold (self->controls->waiter, obstacle, error))
        return NULL;
    }
}

static gboolean
sees_all_numbers (gconstpointer data)
{
  HpBoardTracker *tracker = ((const HpRound *) data)->tracker;

  hp_board_tracker_read (tracker);
  return tracker->reading != NULL && hp_reading_count_flagged (tracker->reading, HP_CELL_HIDDEN) == 0;
}

static HpOutcome
reveal_numbers (HpRound *self, GError **error)
{
  HpOutcome outcome = hp_clicker_click (self->controls->clicker, self->board, (HpPress){ HP_BUTTON_LEFT },
                                        self->reading->grid.rows / 2.0, HP_MARGIN, error);

  if (outcome == HP_SEEN)
    outcome = hp_waiter_await (self->controls->waiter, sees_all_numbers, self, error);
  if (outcome == HP_FAILED)
    return HP_FAILED;
  return miss (self, HP_PLAY_ERROR_UNREADABLE, _ ("The game does not show the numbers under its painted cells."));
}

static HpOutcome
solve (HpRound *self, GError **error)
{
  const HpControls *controls = self->controls;
  gint64 start = get_stage_clock (self);

  if (hp_reading_count_flagged (self->reading, HP_CELL_HIDDEN) > 0 && controls->profile->margin_reveals_numbers
      && !self->options->dry_run)
    return reveal_numbers (self, error);

  self->solution = hp_waiter_solve (controls->waiter, &self->options->solver, self->reading, error);
  self->times.solve += get_stage_clock (self) - start;
  if (self->solution == NULL)
    return HP_FAILED;
  if (self->solution->painted != NULL)
    return HP_SEEN;
  if (self->solution->verdict == HP_VERDICT_TIMEOUT)
    {
      g_set_error_literal (error, HP_PLAY_ERROR, HP_PLAY_ERROR_UNSOLVED, _ ("The solver ran out of time."));
      return HP_FAILED;
    }

  gboolean paint_may_be_wrong = hp_paint_may_be_wrong (self->reading, controls->cancellable);

  miss (self, HP_PLAY_ERROR_UNSOLVED, hp_explain_no_solution (self->reading, paint_may_be_wrong));
  /* It hides the numbers that would tell. */
  if (paint_may_be_wrong && controls->marker->clear_hidden != NULL && !self->options->dry_run
      && controls->marker->clear_hidden (controls, self->board, error) == HP_FAILED)
    return HP_FAILED;
  return read_afresh (self, error);
}

static void
aim_cb (int cell, gpointer user_data)
{
  emit (user_data, (HpPlayEvent){ HP_PLAY_AIMING, .cell = cell });
}

static HpLastClick
get_last_click (HpRound *self)
{
  return (HpLastClick){ self->controls, self->board, self->plan->painted, self->clicks.before, &self->saw_dialog };
}

static HpOutcome
miss_win (HpRound *self)
{
  gboolean is_as_planned = hp_clicks_are_shown (&self->clicks, self->tracker);

  if (self->clicks.why_missed != NULL)
    return miss (self, HP_PLAY_ERROR_NOT_WON, self->clicks.why_missed);
  if (self->tracker->board != self->board)
    return miss (self, HP_PLAY_ERROR_NOT_WON, _ ("The board kept changing while it was being clicked."));
  if (self->tracker->reading == NULL)
    return miss (self, HP_PLAY_ERROR_NOT_WON, _ ("The board was out of sight when it should have shown the win."));
  if (!is_as_planned)
    return miss (self, HP_PLAY_ERROR_NOT_WON, _ ("The game did not take the clicks."));

  g_autofree char *message = g_strjoin (
      " ", _ ("The board was painted as planned, but the game showed no win."),
      self->ending->why_no_win != NULL ? _ (self->ending->why_no_win) : _ ("A number may have been misread."), NULL);
  return miss (self, HP_PLAY_ERROR_NOT_WON, message);
}

static HpOutcome
click_and_confirm (HpRound *self, GError **error)
{
  gint64 start = get_stage_clock (self);
  HpOutcome outcome = self->controls->marker->click_plan (self->controls, &self->clicks, error);
  gint64 clicked = get_stage_clock (self);
  HpLastClick last = get_last_click (self);

  self->times.click += clicked - start;
  if (outcome == HP_SEEN)
    outcome = self->ending->await_win (&last, error);
  self->times.confirm += get_stage_clock (self) - clicked;
  return outcome == HP_MISSED ? miss_win (self) : outcome;
}

HpOutcome
hp_round_resume (HpRound *self, GError **error)
{
  if (self->clicks.before == NULL || self->ending->resume == NULL)
    return HP_MISSED;

  HpLastClick last = get_last_click (self);
  HpOutcome outcome = self->ending->resume (&last, error);

  self->is_won = outcome == HP_SEEN;
  return outcome;
}

/* A pause or a cover may have come between our last click and the win. */
static gboolean
sees_late_win (HpRound *self)
{
  if (self->plan == NULL || self->clicks.before == NULL || self->ending->shows_win == NULL)
    return FALSE;

  HpLastClick last = get_last_click (self);
  return self->ending->shows_win (&last);
}

static HpOutcome
refuse_doubt (HpRound *self, const HpReading *reading, GError **error)
{
  set_board (self, reading);
  miss (self, HP_PLAY_ERROR_UNREADABLE,
        _ ("Some cells could not be told apart, so nothing was clicked. Enlarge the game’s window, or correct the "
           "marked cells in Hitori Pilot’s."));
  return read_afresh (self, error);
}

/* A board that is solved without our having been seen to win it. */
static HpOutcome
leave_solved_board (HpRound *self, GError **error)
{
  /* A loop may pass over a win that came during a pause. A counted game needs its result. */
  if (self->clicks.before != NULL && self->setback == NULL && self->options->games > 0)
    miss (self, HP_PLAY_ERROR_NOT_WON, _ ("The board is solved, but its win came during the pause and was not seen."));
  if (self->clicks.before != NULL && self->setback != NULL)
    return read_afresh (self, error);
  if ((self->ending->focus != NULL && !self->follows_win && self->clicks.before == NULL)
      || (self->ending->person_starts_next && self->options->games == 1))
    {
      g_set_error_literal (error, HP_PLAY_ERROR, HP_PLAY_ERROR_NO_GAME,
                           _ ("The board is solved already. Start a new game."));
      return HP_FAILED;
    }
  set_board (self, NULL);
  self->follows_win = TRUE;
  miss (self, HP_PLAY_ERROR_NOT_WON, _ ("The game did not start anew."));

  HpOutcome focused = self->ending->focus != NULL ? self->ending->focus (self->controls, error) : HP_SEEN;
  if (focused != HP_SEEN)
    return focused;
  return hp_round_start_next (self, error) ? HP_MISSED : HP_FAILED;
}

/* Returns: (transfer full) */
static HpReading *
wait_for_sure_board (HpRound *self, GError **error)
{
  const HpMarker *marker = self->controls->marker;
  g_autoptr (HpReading) reading = wait_for_board (self, error);

  if (reading == NULL || marker->look_closely == NULL || self->options->dry_run)
    return g_steal_pointer (&reading);
  return marker->look_closely (self->controls, error) ? wait_for_board (self, error) : NULL;
}

static HpOutcome
attempt (HpRound *self, GError **error)
{
  g_autoptr (HpReading) reading = wait_for_sure_board (self, error);

  if (reading == NULL)
    return HP_FAILED;
  if (sees_late_win (self))
    return HP_SEEN;
  if (hp_reading_count_flagged (reading, HP_CELL_AMBIGUOUS) > 0)
    return refuse_doubt (self, reading, error);

  gboolean is_new = self->plan == NULL || self->board != self->tracker->board;
  if (hp_reading_is_solved (reading) && !self->options->dry_run && (is_new || !self->controls->marker->keeps_others))
    return leave_solved_board (self, error);
  if (is_new)
    {
      set_board (self, reading);
      hp_board_tracker_pin (self->tracker);

      HpOutcome solved = solve (self, error);
      if (solved != HP_SEEN)
        return solved;
    }

  drop_plan (self);
  self->plan = hp_plan_new (self->controls->profile, reading, self->solution->painted, error);
  if (self->plan == NULL)
    return HP_FAILED;
  self->clicks = (HpClicks){ self->board, self->plan, hp_reading_dup_marks (reading, HP_CELL_PAINTED, HP_CELL_CIRCLED),
                             aim_cb, self };
  if (self->options->dry_run)
    return HP_SEEN;

  if (is_new)
    {
      emit (self, (HpPlayEvent){ HP_PLAY_SOLVED });
      if (!hp_waiter_sleep (self->controls->waiter, (gint64) (self->options->show_time * G_USEC_PER_SEC), error))
        return HP_FAILED;
    }
  return click_and_confirm (self, error);
}

gboolean
hp_round_play (HpRound *self, GError **error)
{
  guint fewest_clicks = G_MAXUINT;
  guint board = 0;

  if (self->is_won)
    return TRUE;

  g_clear_error (&self->setback);
  for (int failures = 0; failures < HP_MAX_ATTEMPTS; failures++)
    {
      HpOutcome outcome = attempt (self, error);

      if (outcome != HP_MISSED)
        return outcome == HP_SEEN;

      /* An attempt that had less left to do than all before it is no failure. */
      if (self->plan != NULL && board == self->board && self->plan->clicks->len < fewest_clicks)
        failures--;
      if (self->plan != NULL)
        fewest_clicks = MIN (fewest_clicks, self->plan->clicks->len);
      board = self->board;
    }
  g_propagate_error (error, g_steal_pointer (&self->setback));
  return FALSE;
}
