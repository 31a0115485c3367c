#include "hp-player-private.h"

#include <glib/gi18n.h>
#include <math.h>

#define STEP MILLISECONDS (8)

gboolean
hp_player_travel (HpPlayer *self, int x, int y, GError **error)
{
  int from_x, from_y;

  if (self->options->instant || !hp_view_get_pointer (self->tracker->view, &from_x, &from_y))
    return TRUE;

  /* As with a hand, a longer way takes only a little longer. */
  double duration = MILLISECONDS (90) * log2 (2 + hypot (x - from_x, y - from_y) / 16);
  gint64 start = hp_view_get_time (self->tracker->view);

  for (double time = 0; time < 1;)
    {
      if (!hp_player_sleep (self, STEP, error))
        return FALSE;
      time = MIN ((double) (hp_view_get_time (self->tracker->view) - start) / duration, 1);

      double way = time * time * (3 - 2 * time);
      if (!hp_view_move (self->tracker->view, from_x + (int) lround (way * (x - from_x)),
                         from_y + (int) lround (way * (y - from_y)), error))
        return FALSE;
    }
  return TRUE;
}

static void
locate (const HpGrid *grid, double row, double col, int *x, int *y)
{
  *x = (int) lround (grid->x + col * grid->width / grid->cols);
  *y = (int) lround (grid->y + row * grid->height / grid->rows);
}

static gboolean
look_if_changed (HpPlayer *self, GError **error)
{
  HpWaitResult waited = hp_board_tracker_wait (self->tracker, 0, self->cancellable, error);

  return waited == HP_WAIT_CHANGED ? hp_board_tracker_look (self->tracker, error) : waited == HP_WAIT_TIMED_OUT;
}

static HpOutcome
try_press (HpPlayer *self, double row, double col, GError **error)
{
  HpBoardTracker *tracker = self->tracker;
  int x, y;

  if (!look_if_changed (self, error))
    return HP_FAILED;
  if (tracker->board != self->round.board)
    return HP_MISSED;
  if (tracker->reading == NULL || hp_view_has_dialog (tracker->view))
    {
      g_set_error_literal (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_BLOCKED,
                           hp_view_has_dialog (tracker->view) ? _ ("The game shows a dialog.")
                                                              : _ ("The board is out of sight."));
      return HP_FAILED;
    }

  locate (&tracker->reading->grid, row, col, &x, &y);
  return hp_view_click (tracker->view, HP_CLICK_WINDOW, x, y, error) ? HP_SEEN : HP_FAILED;
}

HpOutcome
hp_player_press (HpPlayer *self, double row, double col, GError **error)
{
  if (self->tracker->reading != NULL)
    {
      GError *problem = NULL;
      int x, y;

      locate (&self->tracker->reading->grid, row, col, &x, &y);
      if (!hp_player_travel (self, x, y, &problem) && !hp_player_hold_or_fail (self, problem, error))
        return HP_FAILED;
    }

  while (TRUE)
    {
      GError *problem = NULL;
      HpOutcome outcome = try_press (self, row, col, &problem);

      /* The window that play was started from often lies over the game. What comes later is left where it is. */
      if (outcome == HP_FAILED && !self->has_raised)
        hp_view_raise (self->tracker->view);
      self->has_raised = TRUE;

      if (outcome != HP_FAILED)
        {
          hp_player_end_hold (self);
          return outcome;
        }
      if (!hp_player_hold_or_fail (self, problem, error))
        return HP_FAILED;
    }
}
