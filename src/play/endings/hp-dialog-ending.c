/* The game declares a win in a dialog that the desktop tells us of. */

#include "hp-ending-steps.h"
#include "hp-endings.h"

#define MIN_DIALOG_SIDE 40

/* The game's questions look like its win from outside, so the paint must obey the rules as well. */
static gboolean
shows_win (const HpLastClick *last)
{
  return hp_view_has_dialog (last->controls->tracker->view) && hp_ending_sees_solved_board (last);
}

static gboolean
sees_win (gconstpointer data)
{
  const HpLastClick *last = data;

  hp_board_tracker_read (last->controls->tracker);
  return shows_win (last);
}

static HpOutcome
await_win (const HpLastClick *last, GError **error)
{
  return hp_waiter_await (last->controls->waiter, sees_win, last, error);
}

/* The other button quits, and the order depends on the language, so only a label that was read is certain.
 * Returns: whether the button was found. */
static gboolean
find_again_button (const HpControls *controls, int *x, int *y)
{
  g_autoptr (cairo_surface_t) dialog = hp_view_capture_dialog (controls->tracker->view, x, y);

  if (dialog == NULL)
    return FALSE;

  /* Two buttons share the bottom third. Their borders are left out. */
  int width = cairo_image_surface_get_width (dialog);
  int height = cairo_image_surface_get_height (dialog);
  for (int half = 1; half >= 0 && width >= MIN_DIALOG_SIDE && height >= MIN_DIALOG_SIDE; half--)
    {
      cairo_rectangle_int_t label = { width * half / 2 + width / 20, height * 65 / 100, width * 2 / 5,
                                      height * 28 / 100 };

      if (hp_reader_shows_text (controls->reader, dialog, &label, controls->profile->again_label))
        {
          *x += label.x + label.width / 2;
          *y += label.y + label.height / 2;
          return TRUE;
        }
    }
  return FALSE;
}

/* Returns: HP_MISSED if the button is not certain, or is out of reach. */
static HpOutcome
press_again_button (const HpControls *controls, GError **error)
{
  g_autoptr (GError) problem = NULL;
  int x, y, x_now, y_now;

  if (controls->options->instant || controls->profile->again_label == NULL || !find_again_button (controls, &x, &y))
    return HP_MISSED;
  if (!hp_clicker_travel (controls->clicker, x, y, error))
    return HP_FAILED;
  /* The dialog may have moved while the pointer travelled. */
  if (!find_again_button (controls, &x_now, &y_now) || x_now != x || y_now != y)
    return HP_MISSED;

  if (hp_view_click (controls->tracker->view, HP_CLICK_DIALOG, x, y, &problem))
    return HP_SEEN;
  if (hp_error_may_pass (problem))
    return HP_MISSED;
  g_propagate_error (error, g_steal_pointer (&problem));
  return HP_FAILED;
}

static gboolean
ask_for_new_game (const HpControls *controls, GError **error)
{
  HpOutcome pressed = press_again_button (controls, error);

  return pressed == HP_MISSED ? hp_ending_send_new_game_key (controls, error) : pressed == HP_SEEN;
}

static gboolean
deal (const HpControls *controls, GError **error)
{
  return hp_ending_deal_in_window (controls, ask_for_new_game, error);
}

const HpEnding hp_dialog_ending = {
  .await_win = await_win,
  .shows_win = shows_win,
  .deal = deal,
};
