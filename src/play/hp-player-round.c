#include "hp-player-private.h"

#include <glib/gi18n.h>
#include <string.h>

/* A doubtful or unsolvable reading may be of a frame in the middle of a change. */
#define SECOND_LOOK MILLISECONDS (250)
/* In cells: the middle of the margin that a game leaves beside its board. */
#define MARGIN (-0.25)

typedef struct
{
  const HpSolver *solver;
  const HpReading *reading;
  GCancellable *abandon;
  GCancellable *wake;
  GError *error;
} Search;

void
hp_round_clear (HpRound *round)
{
  g_clear_pointer (&round->reading, hp_reading_unref);
  g_clear_pointer (&round->solution, hp_solution_free);
  g_clear_pointer (&round->plan, hp_plan_free);
  g_clear_pointer (&round->marks, g_free);
  g_clear_pointer (&round->before, cairo_surface_destroy);
}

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

/* A solver may take long, and meanwhile the person must still be able to step in. */
static HpSolution *
solve_watchfully (HpPlayer *self, GError **error)
{
  g_autoptr (GCancellable) abandon = g_cancellable_new ();
  g_autoptr (GCancellable) wake = g_cancellable_new ();
  g_autoptr (GError) interruption = NULL;
  Search search = { &self->options->solver, self->round.reading, abandon, wake };
  gulong handler =
      self->cancellable ? g_cancellable_connect (self->cancellable, G_CALLBACK (cancel_cb), wake, NULL) : 0;
  GThread *thread = g_thread_new ("solver", search_in_thread, &search);

  hp_view_wait (self->tracker->view, &(cairo_rectangle_int_t){ 0 }, G_MAXINT64, wake, &interruption);
  g_cancellable_cancel (abandon);
  g_autoptr (HpSolution) solution = g_thread_join (thread);
  g_cancellable_disconnect (self->cancellable, handler);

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

static HpOutcome
watch_numbers_appear (HpPlayer *self, GError **error)
{
  hp_board_tracker_read (self->tracker);
  return self->tracker->reading != NULL && hp_reading_count_flagged (self->tracker->reading, HP_CELL_HIDDEN) == 0
             ? HP_SEEN
             : HP_MISSED;
}

static HpOutcome
reveal_numbers (HpPlayer *self, GError **error)
{
  HpOutcome outcome = hp_player_press (self, self->round.reading->grid.rows / 2.0, MARGIN, error);

  return outcome == HP_SEEN ? hp_player_await (self, watch_numbers_appear, error) : outcome;
}

static gboolean
wait_for_board (HpPlayer *self, GError **error)
{
  while (TRUE)
    {
      g_autoptr (HpReading) reading = hp_player_dup_reading (self);
      const char *obstacle = NULL;

      if (reading == NULL)
        obstacle = _ ("The game shows no board that can be read.");
      else if (hp_view_has_dialog (self->tracker->view) && !hp_reading_is_solved (reading) && !self->options->dry_run)
        obstacle = _ ("The game shows a dialog.");

      if (obstacle == NULL)
        break;
      if (!hp_player_hold (self, obstacle, error))
        return FALSE;
    }
  hp_player_end_hold (self);
  return TRUE;
}

static HpOutcome
miss (GError **setback, HpPlayError code, const char *message)
{
  g_clear_error (setback);
  g_set_error_literal (setback, HP_PLAY_ERROR, (int) code, message);
  return HP_MISSED;
}

static HpOutcome
read_afresh (HpPlayer *self, GError **error)
{
  hp_board_tracker_forget (self->tracker);
  if (!hp_player_sleep (self, SECOND_LOOK, error) || !hp_player_capture (self, error))
    return HP_FAILED;
  hp_board_tracker_read (self->tracker);
  return HP_MISSED;
}

/* @setback: (inout): why the last attempt came to nothing. */
static HpOutcome
solve_round (HpPlayer *self, GError **setback, GError **error)
{
  HpRound *round = &self->round;
  gint64 start = hp_view_get_time (self->tracker->view);

  if (hp_reading_count_flagged (round->reading, HP_CELL_HIDDEN) > 0 && self->game->margin_reveals_numbers
      && !self->options->dry_run)
    {
      miss (setback, HP_PLAY_ERROR_UNREADABLE, _ ("The game does not show the numbers under its painted cells."));
      return reveal_numbers (self, error) == HP_FAILED ? HP_FAILED : HP_MISSED;
    }

  round->solution = solve_watchfully (self, error);
  self->times.solve += hp_view_get_time (self->tracker->view) - start;
  if (round->solution == NULL)
    return HP_FAILED;
  if (round->solution->verdict == HP_VERDICT_TIMEOUT)
    {
      g_set_error_literal (error, HP_PLAY_ERROR, HP_PLAY_ERROR_UNSOLVED, _ ("The solver ran out of time."));
      return HP_FAILED;
    }
  if (round->solution->painted == NULL)
    {
      miss (setback, HP_PLAY_ERROR_UNSOLVED,
            _ ("The board as read has no solution, so a number was probably misread. Nothing was clicked."));
      return read_afresh (self, error);
    }
  return HP_SEEN;
}

static HpOutcome
watch_marks (HpPlayer *self, GError **error)
{
  hp_board_tracker_read (self->tracker);
  if (self->tracker->reading == NULL || self->tracker->board != self->round.board)
    return HP_MISSED;

  g_autofree guint8 *marks = hp_reading_dup_marks (self->tracker->reading, HP_CELL_PAINTED, HP_CELL_CIRCLED);
  return memcmp (marks, self->round.marks, hp_reading_count_cells (self->tracker->reading)) == 0 ? HP_SEEN : HP_MISSED;
}

static HpOutcome
click_plan (HpPlayer *self, GError **error)
{
  HpRound *round = &self->round;
  GArray *clicks = round->plan->clicks;
  int cols = round->reading->grid.cols;
  HpOutcome outcome = HP_SEEN;

  for (guint i = 0; i < clicks->len && outcome == HP_SEEN; i++)
    {
      HpClick click = g_array_index (clicks, HpClick, i);
      int row = click.cell / cols;

      hp_player_emit (self, (HpPlayEvent){ HP_PLAY_AIMING, .cell = click.cell });
      outcome = hp_player_press (self, row + 0.5, click.cell % cols + 0.5, error);
      round->marks[click.cell] = click.mark;
      /* Where nothing vouches for the window under the pointer, each click must show before the next. */
      if (outcome == HP_SEEN && !self->knows_windows && i + 1 < clicks->len)
        outcome = hp_player_await (self, watch_marks, error);
    }
  if (outcome == HP_SEEN)
    round->before = cairo_surface_reference (self->tracker->frame);
  return outcome;
}

static HpOutcome
click_and_confirm (HpPlayer *self, GError **setback, GError **error)
{
  gint64 start = hp_player_get_stage_clock (self);
  HpOutcome outcome = click_plan (self, error);
  gint64 clicked = hp_player_get_stage_clock (self);

  self->times.click += clicked - start;
  if (outcome == HP_SEEN)
    outcome = hp_player_await_win (self, error);
  self->times.confirm += hp_player_get_stage_clock (self) - clicked;
  if (outcome != HP_MISSED)
    return outcome;

  if (self->tracker->board != self->round.board)
    return miss (setback, HP_PLAY_ERROR_NOT_WON, _ ("The board kept changing while it was being clicked."));
  if (watch_marks (self, NULL) == HP_MISSED)
    return miss (setback, HP_PLAY_ERROR_NOT_WON, _ ("The game did not take the clicks."));
  return miss (setback, HP_PLAY_ERROR_NOT_WON,
               _ ("The board was painted as planned, but the game showed no win. A number may have been misread."));
}

static HpOutcome
refuse_doubt (HpPlayer *self, const HpReading *reading, GError **setback, GError **error)
{
  hp_round_clear (&self->round);
  self->round.reading = hp_reading_ref (reading);
  miss (setback, HP_PLAY_ERROR_UNREADABLE,
        _ ("Some cells could not be told apart, so nothing was clicked. Enlarge the game’s window, or correct the "
           "marked cells in Hitori Pilot’s."));
  return read_afresh (self, error);
}

/* A board that is solved without our having been seen to win it. */
static HpOutcome
leave_solved_board (HpPlayer *self, GError **setback, GError **error)
{
  /* A loop may pass over a win that came during a pause. A counted game needs its result. */
  if (self->round.before != NULL && *setback == NULL && self->options->games > 0)
    miss (setback, HP_PLAY_ERROR_NOT_WON,
          _ ("The board is solved, but its win came during the pause and was not seen."));
  if (self->round.before != NULL && *setback != NULL)
    return read_afresh (self, error);
  if (!self->knows_windows)
    {
      g_set_error_literal (error, HP_PLAY_ERROR, HP_PLAY_ERROR_NO_GAME,
                           _ ("The board is solved already. Start a new game."));
      return HP_FAILED;
    }
  hp_round_clear (&self->round);
  miss (setback, HP_PLAY_ERROR_NOT_WON, _ ("The game did not start anew."));
  return hp_player_start_next_game (self, error) ? HP_MISSED : HP_FAILED;
}

static HpOutcome
attempt (HpPlayer *self, GError **setback, GError **error)
{
  HpRound *round = &self->round;

  if (!wait_for_board (self, error))
    return HP_FAILED;
  /* A pause or a cover may have come between our last click and the win. */
  if (hp_player_sees_win_dialog (self))
    return HP_SEEN;

  g_autoptr (HpReading) reading = hp_player_dup_reading (self);
  if (hp_reading_count_flagged (reading, HP_CELL_AMBIGUOUS) > 0)
    return refuse_doubt (self, reading, setback, error);
  if (hp_reading_is_solved (reading) && !self->options->dry_run)
    return leave_solved_board (self, setback, error);

  gboolean is_new = round->plan == NULL || round->board != self->tracker->board;
  if (is_new)
    {
      hp_round_clear (round);
      round->board = self->tracker->board;
      round->reading = hp_reading_ref (reading);

      HpOutcome solved = solve_round (self, setback, error);
      if (solved != HP_SEEN)
        return solved;
    }

  g_clear_pointer (&round->plan, hp_plan_free);
  g_clear_pointer (&round->before, cairo_surface_destroy);
  g_free (round->marks);
  round->marks = hp_reading_dup_marks (reading, HP_CELL_PAINTED, HP_CELL_CIRCLED);
  round->plan = hp_plan_new (self->game, reading, round->solution->painted, error);
  if (round->plan == NULL)
    return HP_FAILED;
  if (self->options->dry_run)
    return HP_SEEN;

  if (is_new)
    hp_player_emit (self, (HpPlayEvent){ HP_PLAY_SOLVED });
  if (is_new && !hp_player_sleep (self, (gint64) (self->options->show_time * G_USEC_PER_SEC), error))
    return HP_FAILED;
  return click_and_confirm (self, setback, error);
}

gboolean
hp_player_play_round (HpPlayer *self, GError **error)
{
  g_autoptr (GError) setback = NULL;
  guint fewest_clicks = G_MAXUINT;
  guint board = 0;

  for (int failures = 0; failures < HP_MAX_ATTEMPTS; failures++)
    {
      HpOutcome outcome = attempt (self, &setback, error);
      const HpPlan *plan = self->round.plan;

      if (outcome != HP_MISSED)
        return outcome == HP_SEEN;

      /* An attempt that had less left to do than all before it is no failure. */
      if (plan != NULL && board == self->round.board && plan->clicks->len < fewest_clicks)
        failures--;
      if (plan != NULL)
        fewest_clicks = MIN (fewest_clicks, plan->clicks->len);
      board = self->round.board;
    }
  g_propagate_error (error, g_steal_pointer (&setback));
  return FALSE;
}
