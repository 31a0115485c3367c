#include "hp-ending-steps.h"

#include "hp-pixels.h"
#include "hp-plan.h"

#include <glib/gi18n.h>

#define KEYSYM_RETURN 0xff0d
#define ADMIRE (500 * G_TIME_SPAN_MILLISECOND)

gboolean
hp_ending_sees_solved_board (const HpLastClick *last)
{
  g_autoptr (HpReading) reading = hp_controls_dup_reading (last->controls);

  return reading != NULL && last->controls->tracker->board == last->board && hp_reading_is_solved (reading);
}

gboolean
hp_ending_admire (const HpControls *controls, GError **error)
{
  return controls->instant || hp_waiter_sleep (controls->waiter, ADMIRE, error);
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
  return hp_ending_admire (controls, error) && deal (controls, ask, HP_MAX_ATTEMPTS, error);
}

typedef struct
{
  const HpBoardTracker *tracker;
  cairo_surface_t *before;
} Menu;

static gboolean
sees_menu (gconstpointer data)
{
  const Menu *menu = data;
  cairo_rectangle_int_t board = hp_grid_get_area (&menu->tracker->spot, 0);

  return !hp_pixels_equal (menu->tracker->frame, menu->before, &board);
}

/* Return could do anything in another window, so it waits until the menu has dropped over the board. */
static gboolean
choose_from_menu (const HpControls *controls, GError **error)
{
  HpBoardTracker *tracker = controls->tracker;
  g_autoptr (cairo_surface_t) before = cairo_surface_reference (tracker->frame);

  if (!hp_view_open_menu (tracker->view, controls->profile->menu_mnemonic, error))
    return FALSE;

  HpOutcome outcome = hp_waiter_await (controls->waiter, sees_menu, &(Menu){ tracker, before }, error);
  return outcome == HP_SEEN ? hp_view_send_key (tracker->view, KEYSYM_RETURN, FALSE, error) : outcome == HP_MISSED;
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
        return deal (controls, choose_from_menu, 1, error);
      if (hp_view_switch_keys (controls->tracker->view))
        return deal (controls, hp_ending_send_new_game_key, 1, error);
    }
  g_propagate_error (error, g_steal_pointer (&problem));
  return FALSE;
}
