/* Nobody knows how an unknown game declares a win, so it is enough that the marker has put the solution in. */

#include "hp-next-button.h"
#include "hp-probe.h"

#include <glib/gi18n.h>

/* For a game to bring up whatever it shows at a win. */
#define PRAISE_TIME (700 * G_TIME_SPAN_MILLISECOND)

static HpOutcome
await_win (const HpLastClick *last, GError **error)
{
  return HP_SEEN;
}

/* The same board counts only once it is wiped, since the person may be toying with it. */
static gboolean
shows_new_board (const HpControls *controls)
{
  HpBoardTracker *tracker = controls->tracker;

  if (!hp_sees_ledger_board (controls))
    return tracker->reading != NULL && !hp_reading_is_solved (tracker->reading);
  hp_ledger_review_marks (&hp_controls_get_unknown_game (controls)->ledger, tracker);
  return tracker->reading != NULL && hp_reading_count_flagged (tracker->reading, HP_CELL_PAINTED) == 0;
}

static gboolean
sees_new_board (gconstpointer data)
{
  hp_board_tracker_read (((const HpControls *) data)->tracker);
  return shows_new_board (data);
}

static gboolean
await_next (const HpControls *controls, GError **error)
{
  return shows_new_board (controls)
         || (hp_waiter_await_person (controls->waiter, _ ("Bring up a new board to play on."), sees_new_board, controls,
                                     error)
             && hp_waiter_look_at_rest (controls->waiter, error));
}

static gboolean
start_next_by_button (const HpControls *controls, GError **error)
{
  if (!hp_waiter_sleep (controls->waiter, PRAISE_TIME, error) || !hp_waiter_look (controls->waiter, error))
    return FALSE;
  /* Once only, and only if the game has not moved on by itself: a second press could throw a board away. */
  if (!shows_new_board (controls) && !hp_next_button_press (controls, error))
    return FALSE;
  while (!shows_new_board (controls))
    if (!hp_waiter_hold (controls->waiter, _ ("The button has brought no new board."), error))
      return FALSE;
  hp_waiter_end_hold (controls->waiter);
  return TRUE;
}

const HpEnding *
hp_unknown_game_choose_ending (const HpPlayOptions *options)
{
  static const HpEnding by_button = { await_win, .start_next = start_next_by_button };
  static const HpEnding by_person = { await_win, .start_next = await_next, .person_starts_next = TRUE };

  return hp_play_options_have_next_button (options) ? &by_button : &by_person;
}
