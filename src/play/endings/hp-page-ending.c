/* Nobody knows how a page declares a win, so it is enough that the board shows solved. No key is ever sent. */

#include "hp-ending-steps.h"
#include "hp-endings.h"
#include "hp-next-button.h"
#include "hp-pixels.h"
#include "hp-plan.h"

#include <glib/gi18n.h>

/* For a page to take in the answer, and bring up whatever it shows then. */
#define PRAISE_TIME (700 * G_TIME_SPAN_MILLISECOND)

static HpOutcome
await_win (const HpLastClick *last, GError **error)
{
  const HpBoardTracker *tracker = last->controls->tracker;

  if (tracker->reading != NULL)
    return hp_ending_sees_solved_board (last) ? HP_SEEN : HP_MISSED;

  /* A page may lay its praise over the board at once. Every click but the last has been confirmed by then. */
  return tracker->board == last->board && last->painted[last->cell]
                 && hp_pixels_show_paint (tracker->frame, &tracker->spot, last->painted, last->cell)
             ? HP_SEEN
             : HP_MISSED;
}

typedef struct
{
  HpBoardTracker *tracker;
  guint board;
} Filled;

/* The same board counts only once it is wiped, since the person may be toying with it. */
static gboolean
shows_new_board (const Filled *filled)
{
  const HpReading *reading = filled->tracker->reading;

  return reading != NULL && !hp_reading_is_solved (reading)
         && (filled->tracker->board != filled->board || hp_reading_count_flagged (reading, HP_CELL_PAINTED) == 0);
}

static gboolean
sees_new_board (gconstpointer data)
{
  const Filled *filled = data;

  hp_board_tracker_read (filled->tracker);
  return shows_new_board (filled);
}

static gboolean
deal (const HpControls *controls, GError **error)
{
  Filled filled = { controls->tracker, controls->tracker->board };

  if (!hp_play_options_have_next_button (controls->options))
    return hp_waiter_await_person (controls->waiter, _ ("Bring up a new board to play on."), sees_new_board, &filled,
                                   error)
           && hp_waiter_look_at_rest (controls->waiter, error);

  /* Once only: a second press could throw away a board that is slow to come. */
  if (!hp_waiter_sleep (controls->waiter, PRAISE_TIME, error) || !hp_next_button_press (controls, error))
    return FALSE;
  while (!shows_new_board (&filled))
    if (!hp_waiter_hold (controls->waiter, _ ("The button has brought no new board."), error))
      return FALSE;
  hp_waiter_end_hold (controls->waiter);
  return TRUE;
}

const HpEnding hp_page_ending = {
  .await_win = await_win,
  .shows_win = hp_ending_sees_solved_board,
  .deal = deal,
};
