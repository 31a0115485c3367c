/* From pixels alone: a dialog comes over the board, and the board under it proves to be solved. */

#include "hp-ending-steps.h"
#include "hp-endings.h"
#include "hp-pixels.h"

static gboolean
sees_dialog (gconstpointer data)
{
  const HpLastClick *last = data;
  const HpBoardTracker *tracker = last->controls->tracker;

  return hp_pixels_show_dialog (tracker->frame, last->before, &tracker->spot);
}

static gboolean
sees_board_again (gconstpointer data)
{
  const HpLastClick *last = data;

  if (sees_dialog (last))
    return FALSE;
  hp_board_tracker_read (last->controls->tracker);
  return hp_ending_sees_solved_board (last);
}

static HpOutcome
await_win (const HpLastClick *last, GError **error)
{
  const HpControls *controls = last->controls;
  HpOutcome outcome = hp_waiter_await (controls->waiter, sees_dialog, last, error);

  if (outcome != HP_SEEN)
    return outcome;

  /* Escape is the one harmless key, as the dialog's focused button is Quit. It is sent once, since what covers the
   * board may be some other window. */
  if (!hp_ending_pause_after_win (controls, error)
      || !hp_view_send_key (controls->tracker->view, HP_KEYSYM_ESCAPE, FALSE, error))
    return HP_FAILED;
  return hp_waiter_await (controls->waiter, sees_board_again, last, error);
}

/* The dialog may still be folding away over the new board, and change how a number looks. */
static gboolean
deal (const HpControls *controls, GError **error)
{
  return hp_ending_deal_by_focus (controls, error) && hp_waiter_look_at_rest (controls->waiter, error);
}

const HpEnding hp_screen_dialog_ending = {
  .await_win = await_win,
  .deal = deal,
  .deals_only_after_win = TRUE,
};
