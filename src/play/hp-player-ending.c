#include "hp-pixels.h"
#include "hp-player-private.h"

#include <glib/gi18n.h>

#define KEYSYM_ESCAPE 0xff1b
/* At smooth speed, so that a person sees the win. */
#define ADMIRE MILLISECONDS (500)
#define MIN_DIALOG_SIDE 40

static gboolean
admire (HpPlayer *self, GError **error)
{
  return self->options->instant || hp_player_sleep (self, ADMIRE, error);
}

static gboolean
sees_round_solved (HpPlayer *self)
{
  g_autoptr (HpReading) reading = hp_player_dup_reading (self);

  return reading != NULL && self->tracker->board == self->round.board && hp_reading_is_solved (reading);
}

/* The game's questions look like its win from outside, so the paint must obey the rules as well. */
gboolean
hp_player_sees_win_dialog (HpPlayer *self)
{
  return self->round.before != NULL && self->game->win_sign == HP_WIN_DIALOG && hp_view_has_dialog (self->tracker->view)
         && sees_round_solved (self);
}

static HpOutcome
watch_win_dialog (HpPlayer *self, GError **error)
{
  hp_board_tracker_read (self->tracker);
  return hp_player_sees_win_dialog (self) ? HP_SEEN : HP_MISSED;
}

/* The grid is that of the last frame read, since the lines vanish during the flash. */
static HpOutcome
watch_flash (HpPlayer *self, GError **error)
{
  if (self->tracker->board == self->round.board
      && hp_pixels_show_flash (self->tracker->frame, &self->tracker->spot, self->round.plan->painted,
                               self->game->flash))
    return HP_SEEN;
  hp_board_tracker_read (self->tracker);
  return HP_MISSED;
}

static gboolean
sees_cover (HpPlayer *self)
{
  return hp_pixels_show_dialog (self->tracker->frame, self->round.before, &self->tracker->spot);
}

static HpOutcome
watch_cover_come (HpPlayer *self, GError **error)
{
  return sees_cover (self) ? HP_SEEN : HP_MISSED;
}

static HpOutcome
watch_cover_go (HpPlayer *self, GError **error)
{
  if (sees_cover (self))
    return HP_MISSED;
  hp_board_tracker_read (self->tracker);
  return sees_round_solved (self) ? HP_SEEN : HP_MISSED;
}

/* From pixels alone: a dialog comes over the board, and the board under it proves to be solved. */
static HpOutcome
await_dialog_in_pixels (HpPlayer *self, GError **error)
{
  HpOutcome outcome = hp_player_await (self, watch_cover_come, error);

  if (outcome != HP_SEEN)
    return outcome;
  if (!admire (self, error))
    return HP_FAILED;

  /* Escape is the one harmless key, as the dialog's focused button is Quit. It is sent once, since what covers the
   * board may be some other window. */
  if (!hp_view_send_key (self->tracker->view, KEYSYM_ESCAPE, FALSE, error))
    return HP_FAILED;
  return hp_player_await (self, watch_cover_go, error);
}

HpOutcome
hp_player_await_win (HpPlayer *self, GError **error)
{
  if (self->game->win_sign == HP_WIN_FLASH)
    return hp_player_await (self, watch_flash, error);
  if (self->knows_windows)
    return hp_player_await (self, watch_win_dialog, error);
  return await_dialog_in_pixels (self, error);
}

/* The other button quits, and the order depends on the language, so only a label that was read is certain.
 * Returns: whether the button was found. */
static gboolean
find_again_button (HpPlayer *self, int *x, int *y)
{
  g_autoptr (cairo_surface_t) dialog = hp_view_capture_dialog (self->tracker->view, x, y);

  if (dialog == NULL)
    return FALSE;

  /* Two buttons share the bottom third. Their borders are left out. */
  int width = cairo_image_surface_get_width (dialog);
  int height = cairo_image_surface_get_height (dialog);
  for (int half = 1; half >= 0 && width >= MIN_DIALOG_SIDE && height >= MIN_DIALOG_SIDE; half--)
    {
      cairo_rectangle_int_t label = { width * half / 2 + width / 20, height * 65 / 100, width * 2 / 5,
                                      height * 28 / 100 };

      if (hp_reader_shows_text (self->reader, dialog, &label, self->game->again_label))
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
press_again_button (HpPlayer *self, GError **error)
{
  g_autoptr (GError) problem = NULL;
  int x, y, x_now, y_now;

  if (self->options->instant || self->game->again_label == NULL || !find_again_button (self, &x, &y))
    return HP_MISSED;
  if (!hp_player_travel (self, x, y, error))
    return HP_FAILED;
  /* The dialog may have moved while the pointer travelled. */
  if (!find_again_button (self, &x_now, &y_now) || x_now != x || y_now != y)
    return HP_MISSED;

  if (hp_view_click (self->tracker->view, HP_CLICK_DIALOG, x, y, &problem))
    return HP_SEEN;
  if (hp_error_may_pass (problem))
    return HP_MISSED;
  g_propagate_error (error, g_steal_pointer (&problem));
  return HP_FAILED;
}

static gboolean
ask_for_new_game (HpPlayer *self, GError **error)
{
  HpOutcome pressed = press_again_button (self, error);

  if (pressed != HP_MISSED)
    return pressed == HP_SEEN;

  hp_view_close_dialog (self->tracker->view);
  return hp_view_send_key (self->tracker->view, self->game->new_game_keysym, TRUE, error);
}

static HpOutcome
watch_clean_board (HpPlayer *self, GError **error)
{
  hp_board_tracker_read (self->tracker);
  return self->tracker->reading != NULL && hp_reading_count_flagged (self->tracker->reading, HP_CELL_PAINTED) == 0
             ? HP_SEEN
             : HP_MISSED;
}

gboolean
hp_player_start_next_game (HpPlayer *self, GError **error)
{
  gint64 start = hp_player_get_stage_clock (self);
  /* A key that goes to the focus is not sent again: by then the focus may be anywhere. */
  int attempts = self->knows_windows ? HP_MAX_ATTEMPTS : 1;
  HpOutcome outcome = !self->knows_windows || admire (self, error) ? HP_MISSED : HP_FAILED;

  for (int attempt = 0; attempt < attempts && outcome == HP_MISSED; attempt++)
    outcome = ask_for_new_game (self, error) ? hp_player_await (self, watch_clean_board, error) : HP_FAILED;

  self->times.next_game += hp_player_get_stage_clock (self) - start;
  if (outcome == HP_MISSED)
    g_set_error_literal (error, HP_PLAY_ERROR, HP_PLAY_ERROR_NOT_WON, _ ("The game did not start anew."));
  return outcome == HP_SEEN;
}
