#include "hp-ending-steps.h"

#include "hp-pixels.h"
#include "hp-plan.h"

#include <glib/gi18n.h>

#define KEYSYM_RETURN 0xff0d
#define KEYSYM_HOME 0xff50
/* A menu is slow to open the first time, and may be refused for that. */
#define MENU_ATTEMPTS 2
#define MENU_TIME (1000 * G_TIME_SPAN_MILLISECOND)
#define PAUSE_AFTER_WIN (500 * G_TIME_SPAN_MILLISECOND)

gboolean
hp_ending_sees_solved_board (const HpLastClick *last)
{
  g_autoptr (HpReading) reading = hp_controls_dup_reading (last->controls);

  return reading != NULL && last->controls->tracker->board == last->board && hp_reading_is_solved (reading);
}

gboolean
hp_ending_pause_after_win (const HpControls *controls, GError **error)
{
  return controls->options->instant || hp_waiter_sleep (controls->waiter, PAUSE_AFTER_WIN, error);
}

gboolean
hp_ending_send_new_game_key (const HpControls *controls, GError **error)
{
  hp_view_close_dialog (controls->tracker->view);
  return hp_view_send_key (controls->tracker->view, controls->profile->new_game_keysym, TRUE, error);
}

static gboolean
sees_clean_board (gconstpointer data)
{
  HpBoardTracker *tracker = ((const HpControls *) data)->tracker;

  hp_board_tracker_read (tracker);
  return tracker->reading != NULL && hp_reading_count_flagged (tracker->reading, HP_CELL_PAINTED) == 0;
}

static gboolean
deal (const HpControls *controls, HpAskFunc ask, int attempts, GError **error)
{
  for (int attempt = 0; attempt < attempts; attempt++)
    {
      if (!ask (controls, error))
        return FALSE;

      HpOutcome outcome = hp_waiter_await (controls->waiter, sees_clean_board, controls, error);
      if (outcome != HP_MISSED)
        return outcome == HP_SEEN;
    }
  g_set_error_literal (error, HP_PLAY_ERROR, HP_PLAY_ERROR_NOT_WON, _ ("The game did not start anew."));
  return FALSE;
}

gboolean
hp_ending_deal_in_window (const HpControls *controls, HpAskFunc ask, GError **error)
{
  return hp_ending_pause_after_win (controls, error) && deal (controls, ask, HP_MAX_ATTEMPTS, error);
}

/* Return could do anything in another window, so it waits until the game has visibly taken the first key. */
static gboolean
choose_from_menu (const HpControls *controls, GError **error)
{
  HpView *view = controls->tracker->view;
  /* A menu may open upwards, but its title just above the board lights up too. */
  cairo_rectangle_int_t area = hp_grid_get_area (&controls->tracker->spot, 1);

  if (controls->tracker->reading == NULL)
    return TRUE;
  if (!hp_board_tracker_capture (controls->tracker, error)
      || !hp_view_open_menu (view, controls->profile->menu_mnemonic, error))
    return FALSE;

  g_autoptr (cairo_surface_t) before = cairo_surface_reference (controls->tracker->frame);
  gint64 deadline = hp_view_get_time (view) + controls->profile->reaction_time * G_TIME_SPAN_MILLISECOND;
  HpWaitResult waited = hp_view_wait (view, &area, deadline, controls->cancellable, error);
  if (waited != HP_WAIT_CHANGED)
    return waited == HP_WAIT_TIMED_OUT;

  /* The compositor may refuse the menu after its title has lit up, and Return would then paint a cell. */
  if (!hp_waiter_sleep (controls->waiter, MENU_TIME, error) || !hp_board_tracker_capture (controls->tracker, error))
    return FALSE;
  if (hp_pixels_equal (controls->tracker->frame, before, &area))
    return TRUE;

  /* The pointer selects an item that opens under it. */
  return hp_view_send_key (view, KEYSYM_HOME, FALSE, error) && hp_view_send_key (view, KEYSYM_RETURN, FALSE, error);
}

gboolean
hp_ending_deal_by_focus (const HpControls *controls, GError **error)
{
  g_autoptr (GError) problem = NULL;

  if (deal (controls, hp_ending_send_new_game_key, 1, &problem))
    return TRUE;

  if (g_error_matches (problem, HP_PLAY_ERROR, HP_PLAY_ERROR_NOT_WON) && controls->tracker->reading != NULL)
    {
      if (controls->profile->menu_mnemonic != 0)
        return deal (controls, choose_from_menu, MENU_ATTEMPTS, error);
      if (hp_view_switch_keys (controls->tracker->view))
        return deal (controls, hp_ending_send_new_game_key, 1, error);
    }
  g_propagate_error (error, g_steal_pointer (&problem));
  return FALSE;
}
