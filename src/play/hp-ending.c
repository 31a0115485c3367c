#include "hp-ending.h"

#include "hp-pixels.h"
#include "hp-plan.h"

#include <glib/gi18n.h>

#define KEYSYM_RETURN 0xff0d
#define KEYSYM_HOME 0xff50
/* A menu is slow to open the first time, and may be refused for that. */
#define MENU_ATTEMPTS 2
#define MENU_TIME (1000 * G_TIME_SPAN_MILLISECOND)
#define PAUSE_AFTER_WIN (500 * G_TIME_SPAN_MILLISECOND)
/* For the desktop to move the focus to a window that was clicked. */
#define FOCUS_TIME (200 * G_TIME_SPAN_MILLISECOND)
#define MIN_DIALOG_SIDE 40

typedef gboolean (*AskFunc) (const HpControls *controls, GError **error);

/* Whether the frame that was read last shows the board that was clicked, and its paint obeys the rules. */
static gboolean
sees_solved_board (const HpLastClick *last)
{
  g_autoptr (HpReading) reading = hp_controls_dup_reading (last->controls);

  return reading != NULL && last->controls->tracker->board == last->board && hp_reading_is_solved (reading);
}

/* At smooth speed, leaves the person a moment to see the win. */
static gboolean
pause_after_win (const HpControls *controls, GError **error)
{
  return controls->options->instant || hp_waiter_sleep (controls->waiter, PAUSE_AFTER_WIN, error);
}

/* It closes the game's dialog first, under which the key is dead. */
static gboolean
send_new_game_key (const HpControls *controls, GError **error)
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
ask_until_new (const HpControls *controls, AskFunc ask, int attempts, GError **error)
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

/* For input that reaches the game alone, so that @ask can be late, and be repeated. */
static gboolean
start_next_in_window (const HpControls *controls, AskFunc ask, GError **error)
{
  return pause_after_win (controls, error) && ask_until_new (controls, ask, HP_MAX_ATTEMPTS, error);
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

/* For keys that go to the focus. One is sent at once. If the layout lacks it, one other way is tried, but only
 * while the board is in sight, since by then the focus may be anywhere. */
static gboolean
start_next_by_focus (const HpControls *controls, GError **error)
{
  g_autoptr (GError) problem = NULL;

  if (ask_until_new (controls, send_new_game_key, 1, &problem))
    return TRUE;

  if (g_error_matches (problem, HP_PLAY_ERROR, HP_PLAY_ERROR_NOT_WON) && controls->tracker->reading != NULL)
    {
      if (controls->profile->menu_mnemonic != 0)
        return ask_until_new (controls, choose_from_menu, MENU_ATTEMPTS, error);
      if (hp_view_switch_keys (controls->tracker->view))
        return ask_until_new (controls, send_new_game_key, 1, error);
    }
  g_propagate_error (error, g_steal_pointer (&problem));
  return FALSE;
}

/* A game that is solved changes nothing for this click, or only whether it shows the numbers under its paint. */
static HpOutcome
focus_by_click (const HpControls *controls, GError **error)
{
  guint board = controls->tracker->board;
  HpOutcome outcome = hp_clicker_click (controls->clicker, board, (HpPress){ HP_BUTTON_LEFT }, 0.5,
                                        controls->profile->margin_reveals_numbers ? HP_MARGIN : 0.5, error);

  if (outcome != HP_SEEN)
    return outcome;
  if (!hp_waiter_sleep (controls->waiter, FOCUS_TIME, error) || !hp_waiter_look (controls->waiter, error))
    return HP_FAILED;
  return sees_solved_board (&(HpLastClick){ controls, board }) ? HP_SEEN : HP_MISSED;
}

/* The game declares a win in a dialog that the desktop tells us of. */

/* The game's questions look like its win from outside, so the paint must obey the rules as well. */
static gboolean
shows_win_dialog (const HpLastClick *last)
{
  return hp_view_has_dialog (last->controls->tracker->view) && sees_solved_board (last);
}

static gboolean
sees_win_dialog (gconstpointer data)
{
  const HpLastClick *last = data;

  hp_board_tracker_read (last->controls->tracker);
  return shows_win_dialog (last);
}

static HpOutcome
await_win_dialog (const HpLastClick *last, GError **error)
{
  return hp_waiter_await (last->controls->waiter, sees_win_dialog, last, error);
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

  return pressed == HP_MISSED ? send_new_game_key (controls, error) : pressed == HP_SEEN;
}

static gboolean
start_next_under_dialog (const HpControls *controls, GError **error)
{
  return start_next_in_window (controls, ask_for_new_game, error);
}

static const HpEnding dialog_ending = {
  .await_win = await_win_dialog,
  .shows_win = shows_win_dialog,
  .start_next = start_next_under_dialog,
};

/* The unpainted cells flash, and nothing stays to show for it. */

static const char why_no_flash[] = N_ ("It shows only the first win of a board, or else a number was misread.");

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
await_flash (const HpLastClick *last, GError **error)
{
  return hp_waiter_await (last->controls->waiter, sees_flash, last, error);
}

static gboolean
start_next_by_key (const HpControls *controls, GError **error)
{
  return start_next_in_window (controls, send_new_game_key, error);
}

static const HpEnding flash_ending = {
  .await_win = await_flash,
  .why_no_win = why_no_flash,
  .start_next = start_next_by_key,
};

static const HpEnding screen_flash_ending = {
  .await_win = await_flash,
  .why_no_win = why_no_flash,
  .start_next = start_next_by_focus,
  .focus = focus_by_click,
};

/* From pixels alone: a dialog comes over the board, and the board under it proves to be solved. */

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
  return sees_solved_board (last);
}

/* Escape is the one harmless key, as the dialog's focused button is Quit. It is sent once, since what covers the board
 * may be some other window. */
static HpOutcome
look_under_dialog (const HpLastClick *last, GError **error)
{
  const HpControls *controls = last->controls;

  *last->saw_dialog = TRUE;
  if (!pause_after_win (controls, error) || !hp_view_send_key (controls->tracker->view, HP_KEYSYM_ESCAPE, FALSE, error))
    return HP_FAILED;
  return hp_waiter_await (controls->waiter, sees_board_again, last, error);
}

static HpOutcome
await_dialog_on_screen (const HpLastClick *last, GError **error)
{
  HpOutcome outcome = hp_waiter_await (last->controls->waiter, sees_dialog, last, error);

  return outcome == HP_SEEN ? look_under_dialog (last, error) : outcome;
}

/* Returns: a cell of the top row that the dialog leaves in view, or -1 if there is no dialog. */
static int
find_cell_above_dialog (const HpLastClick *last)
{
  const HpBoardTracker *tracker = last->controls->tracker;

  for (int col = 0; col < tracker->spot.cols; col++)
    if (hp_pixels_look_alike (tracker->frame, last->before, &tracker->spot, col))
      return sees_dialog (last) ? col : -1;
  return -1;
}

/* A click on the game gives its dialog the focus. */
static HpOutcome
resume_under_dialog (const HpLastClick *last, GError **error)
{
  const HpControls *controls = last->controls;
  HpView *view = controls->tracker->view;

  if (!hp_waiter_capture (controls->waiter, error))
    return HP_FAILED;

  int col = find_cell_above_dialog (last);
  HpPoint middle = hp_grid_locate (&controls->tracker->spot, 0.5, col + 0.5);
  int x = (int) middle.x, y = (int) middle.y;

  /* The person, or our Escape just before the pause, may have closed it. */
  if (col < 0)
    return *last->saw_dialog && sees_board_again (last) ? focus_by_click (controls, error) : HP_MISSED;
  if (!hp_clicker_travel (controls->clicker, x, y, error) || !hp_view_aim (view, x, y, error)
      || !hp_waiter_capture (controls->waiter, error))
    return HP_FAILED;
  if (find_cell_above_dialog (last) != col)
    return HP_MISSED;
  if (!hp_view_click (view, HP_CLICK_WINDOW, x, y, error) || !hp_waiter_sleep (controls->waiter, FOCUS_TIME, error))
    return HP_FAILED;
  return look_under_dialog (last, error);
}

/* The dialog may still be folding away over the new board, and change how a number looks. */
static gboolean
start_next_on_screen (const HpControls *controls, GError **error)
{
  return start_next_by_focus (controls, error) && hp_waiter_look_at_rest (controls->waiter, error);
}

static const HpEnding screen_dialog_ending = {
  .await_win = await_dialog_on_screen,
  .resume = resume_under_dialog,
  .start_next = start_next_on_screen,
  .focus = focus_by_click,
};

const HpEnding *
hp_choose_ending (const HpTarget *target)
{
  if (target->game->win_sign == HP_WIN_DIALOG)
    return hp_target_is_window (target) ? &dialog_ending : &screen_dialog_ending;
  return hp_target_is_window (target) ? &flash_ending : &screen_flash_ending;
}
