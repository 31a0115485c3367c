/* The unpainted cells flash, and nothing stays to show for it. */

#include "hp-ending-steps.h"
#include "hp-endings.h"
#include "hp-pixels.h"

#include <glib/gi18n.h>

static const char why_no_win[] = N_ ("It shows only the first win of a board, or else a number was misread.");

/* The grid is that of the last frame read, since the lines vanish during the flash. */
static gboolean
sees_flash (gconstpointer data)
{
  const HpLastClick *last = data;
  const HpGameProfile *profile = last->controls->profile;
  HpBoardTracker *tracker = last->controls->tracker;

  if (tracker->board == last->board
      && hp_pixels_show_flash (tracker->frame, &tracker->spot, last->painted, profile->flash, profile->paper))
    return TRUE;
  hp_board_tracker_read (tracker);
  return FALSE;
}

static HpOutcome
await_win (const HpLastClick *last, GError **error)
{
  return hp_waiter_await (last->controls->waiter, sees_flash, last, error);
}

static gboolean
deal_in_window (const HpControls *controls, GError **error)
{
  return hp_ending_deal_in_window (controls, hp_ending_send_new_game_key, error);
}

const HpEnding hp_flash_ending = {
  .await_win = await_win,
  .why_no_win = why_no_win,
  .deal = deal_in_window,
};

const HpEnding hp_screen_flash_ending = {
  .await_win = await_win,
  .why_no_win = why_no_win,
  .deal = hp_ending_deal_by_focus,
  .deals_only_after_win = TRUE,
};
