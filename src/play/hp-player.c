#include "hp-player.h"

#include "hp-round.h"
#include "unknown/hp-unknown-game.h"

#include <glib/gi18n.h>

/* The person still holds the mouse just after pressing a button. */
#define REST (400 * G_TIME_SPAN_MILLISECOND)
#define MENU_FADE (300 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  HpControls controls;
  const HpEnding *ending;
  const HpPlayOptions *options;
  HpPlayFunc func;
  gpointer user_data;

  HpRound *round;
  guint wins;
} Player;

static void
obstacle_cb (const char *reason, gpointer user_data)
{
  Player *self = user_data;

  self->func (&(HpPlayEvent){ reason != NULL ? HP_PLAY_WAITING : HP_PLAY_RESUMED, reason }, self->user_data);
}

static void
begin_round (Player *self)
{
  g_clear_pointer (&self->round, hp_round_free);
  self->round = hp_round_new (&self->controls, self->ending, self->options, self->func, self->user_data);
}

static gboolean
plan_game (Player *self, GError **error)
{
  if (!hp_waiter_look_at_rest (self->controls.waiter, error) || !hp_round_play (self->round, error))
    return FALSE;
  hp_round_report (self->round, HP_RESULT_DRY_RUN);
  return TRUE;
}

/* By count and not by pace, which a busy machine would upset. Smooth play leaves rests enough. */
static gboolean
game_needs_rest (Player *self)
{
  guint period = self->controls.profile->games_between_rests;

  return self->options->instant && period > 0 && self->wins % period == 0;
}

static gboolean
win_games (Player *self, GError **error)
{
  if (!hp_waiter_look_at_rest (self->controls.waiter, error))
    return FALSE;

  while (hp_round_play (self->round, error))
    {
      hp_round_report (self->round, self->controls.marker->result);
      begin_round (self);
      if (++self->wins == self->options->games)
        {
          /* For the next run, which could not ask. */
          if (self->ending->focus != NULL)
            hp_round_start_next (self->round, NULL);
          return TRUE;
        }
      if (!hp_round_start_next (self->round, error) || (game_needs_rest (self) && !hp_round_rest (self->round, error)))
        break;
    }
  return FALSE;
}

static gboolean
take_pointer (Player *self, gint64 rest, GError **error)
{
  HpView *view = self->controls.tracker->view;
  gint64 start = hp_view_get_time (view);

  if (!hp_view_take_pointer (view, MAX (rest, REST), self->controls.cancellable, error))
    return FALSE;
  hp_round_leave_out (self->round, hp_view_get_time (view) - start);
  return TRUE;
}

/* The dialog over a solved board is its win's, which the round deals with. */
static gboolean
is_board_free (Player *self)
{
  const HpBoardTracker *tracker = self->controls.tracker;

  return tracker->reading != NULL && (!hp_view_has_dialog (tracker->view) || hp_reading_is_solved (tracker->reading));
}

static gboolean
sees_free_board (gconstpointer data)
{
  hp_board_tracker_read (((Player *) data)->controls.tracker);
  return is_board_free ((Player *) data);
}

/* GNOME Hitori leaves its menu open when another size is chosen. Escape closes it, and does nothing else in a known
 * game, but only where a key goes to that window alone. All else that the person has left open is theirs to close. */
static gboolean
wait_for_free_board (Player *self, GError **error)
{
  HpBoardTracker *tracker = self->controls.tracker;
  HpWaiter *waiter = self->controls.waiter;
  gboolean is_known = tracker->target->game != NULL;

  if (is_known && hp_target_is_window (tracker->target) && !hp_view_has_dialog (tracker->view)
      && (!hp_view_send_key (tracker->view, HP_KEYSYM_ESCAPE, FALSE, error)
          || !hp_waiter_sleep (waiter, MENU_FADE, error)))
    return FALSE;
  if (!hp_waiter_look_at_rest (waiter, error))
    return FALSE;
  return is_board_free (self)
         || hp_waiter_await_person (
             waiter, is_known ? _ ("Close the game’s menu or dialog.") : _ ("Bring the board back into view."),
             sees_free_board, self, error);
}

static gboolean
resume_play (Player *self, GError **error)
{
  HpOutcome win = hp_round_resume (self->round, error);

  return win == HP_MISSED ? wait_for_free_board (self, error) : win == HP_SEEN;
}

static gboolean
pause_play (Player *self, GError **error)
{
  hp_waiter_end_hold (self->controls.waiter);
  hp_view_release_pointer (self->controls.tracker->view);
  self->func (&(HpPlayEvent){ HP_PLAY_PAUSED }, self->user_data);
  if (!take_pointer (self, (gint64) (self->options->resume_after * G_USEC_PER_SEC), error))
    return FALSE;
  self->func (&(HpPlayEvent){ HP_PLAY_RESUMED }, self->user_data);
  return TRUE;
}

/* @error: (not optional) */
static gboolean
win_games_with_pauses (Player *self, GError **error)
{
  if (!take_pointer (self, REST, error))
    return FALSE;

  for (gboolean has_paused = FALSE; (has_paused && !resume_play (self, error)) || !win_games (self, error);
       has_paused = TRUE)
    {
      if (self->options->resume_after <= 0 || !g_error_matches (*error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_STEPPED_IN))
        return FALSE;
      g_clear_error (error);
      if (!pause_play (self, error))
        return FALSE;
    }
  return TRUE;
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
run (Player *self, GError **error)
{
  GError *problem = NULL;

  begin_round (self);

  gboolean played = self->options->dry_run ? plan_game (self, &problem) : win_games_with_pauses (self, &problem);
  hp_view_release_pointer (self->controls.tracker->view);
  if (!played)
    {
      hp_round_report (self->round, result_of_error (problem));
      g_propagate_error (error, problem);
    }
  g_clear_pointer (&self->round, hp_round_free);
  return played;
}

gboolean
hp_play (HpDesktop *desktop, HpReader *reader, const HpTarget *target, const HpPlayOptions *options, HpPlayFunc func,
         gpointer user_data, GCancellable *cancellable, GError **error)
{
  if (target->game == NULL && !options->any_board)
    {
      g_set_error (error, HP_PLAY_ERROR, HP_PLAY_ERROR_NO_GAME,
                   _ ("%s is no known game, so it is played only on request."), target->title);
      return FALSE;
    }

  g_autoptr (HpBoardTracker) tracker = hp_board_tracker_new (desktop, reader, target, error);
  if (tracker == NULL)
    return FALSE;
  if (options->last_seen != NULL)
    hp_board_tracker_take_over (tracker, options->last_seen);

  HpGameProfile profile = hp_target_get_profile (target);
  Player self = { .options = options, .func = func, .user_data = user_data };
  g_autoptr (HpWaiter) waiter = hp_waiter_new (tracker, profile.reaction_time, cancellable, obstacle_cb, &self);
  g_autoptr (HpClicker) clicker = hp_clicker_new (tracker, waiter, options->instant);

  g_autoptr (HpUnknownGame) unknown = target->game == NULL ? hp_unknown_game_new (tracker, options) : NULL;

  self.ending = unknown != NULL ? hp_unknown_game_choose_ending (options) : hp_choose_ending (target);
  self.controls = (HpControls){
    &profile,   options, reader, tracker, waiter, clicker, unknown != NULL ? &unknown->marker : &hp_known_marker,
    cancellable
  };
  return run (&self, error);
}
