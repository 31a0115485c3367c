#include "hp-clicker.h"

#include <glib/gi18n.h>
#include <math.h>

#define STEP (8 * G_TIME_SPAN_MILLISECOND)
/* In cells. */
#define BESIDE 0.4

struct _HpClicker
{
  HpBoardTracker *tracker;
  HpWaiter *waiter;
  gboolean instant;
  gboolean has_tried;
};

HpClicker *
hp_clicker_new (HpBoardTracker *tracker, HpWaiter *waiter, gboolean instant)
{
  HpClicker *self = g_new (HpClicker, 1);

  *self = (HpClicker){ tracker, waiter, instant };
  return self;
}

void
hp_clicker_free (HpClicker *self)
{
  g_free (self);
}

gboolean
hp_clicker_travel (HpClicker *self, int x, int y, GError **error)
{
  HpView *view = self->tracker->view;
  int from_x, from_y;

  if (self->instant || !hp_view_get_pointer (view, &from_x, &from_y))
    return TRUE;

  /* As with a person, a longer way takes only a little longer. */
  double duration = 90 * G_TIME_SPAN_MILLISECOND * log2 (2 + hypot (x - from_x, y - from_y) / 16);
  gint64 start = hp_view_get_time (view);

  for (double time = 0; time < 1;)
    {
      if (!hp_waiter_sleep (self->waiter, STEP, error))
        return FALSE;
      time = MIN ((double) (hp_view_get_time (view) - start) / duration, 1);

      double way = time * time * (3 - 2 * time);
      if (!hp_view_move (view, from_x + (int) lround (way * (x - from_x)), from_y + (int) lround (way * (y - from_y)),
                         error))
        return FALSE;
    }
  return TRUE;
}

static void
locate (const HpGrid *grid, double row, double col, int *x, int *y)
{
  HpPoint point = hp_grid_locate (grid, row, col);

  *x = (int) lround (point.x);
  *y = (int) lround (point.y);
}

static gboolean
approach (HpClicker *self, double row, double col, GError **error)
{
  g_autoptr (GError) problem = NULL;
  int x, y;

  if (self->tracker->reading == NULL)
    return TRUE;
  locate (&self->tracker->reading->grid, row, col, &x, &y);
  return (hp_clicker_travel (self, x, y, &problem) && hp_view_aim (self->tracker->view, x, y, &problem))
         || hp_waiter_hold_or_fail (self->waiter, problem, error);
}

static HpOutcome
try_click (HpClicker *self, guint board, HpPress press, double row, double col, GError **error)
{
  HpBoardTracker *tracker = self->tracker;
  int x, y;

  if (!hp_waiter_look_if_changed (self->waiter, error))
    return HP_FAILED;
  if (tracker->board != board)
    return HP_MISSED;

  gboolean has_dialog = hp_view_has_dialog (tracker->view);
  if (has_dialog || tracker->reading == NULL)
    {
      hp_block (error, has_dialog ? _ ("The game shows a dialog.") : _ ("The board is out of sight."));
      return HP_FAILED;
    }

  locate (&tracker->reading->grid, row, col, &x, &y);
  return hp_view_press (tracker->view, HP_CLICK_WINDOW, press, x, y, error) ? HP_SEEN : HP_FAILED;
}

HpOutcome
hp_clicker_click (HpClicker *self, guint board, HpPress press, double row, double col, GError **error)
{
  if (!approach (self, row, col, error))
    return HP_FAILED;

  while (TRUE)
    {
      g_autoptr (GError) problem = NULL;
      HpOutcome outcome = try_click (self, board, press, row, col, &problem);

      /* The window that play was started from often lies over the game. What comes later is left where it is. */
      if (outcome == HP_FAILED && !self->has_tried)
        hp_view_raise (self->tracker->view);
      self->has_tried = TRUE;

      if (outcome != HP_FAILED)
        {
          hp_waiter_end_hold (self->waiter);
          return outcome;
        }
      if (!hp_waiter_hold_or_fail (self->waiter, problem, error))
        return HP_FAILED;
    }
}

gboolean
hp_clicker_leave_board (HpClicker *self, GError **error)
{
  HpView *view = self->tracker->view;
  const HpGrid *grid = &self->tracker->spot;
  int left, right, y, x = 0, pointer_y;

  locate (grid, grid->rows / 2.0, -BESIDE, &left, &y);
  locate (grid, grid->rows / 2.0, grid->cols + BESIDE, &right, &y);
  if (hp_view_get_pointer (view, &x, &pointer_y))
    y = CLAMP (pointer_y, (int) grid->y, (int) (grid->y + grid->height) - 1);

  int last = cairo_image_surface_get_width (self->tracker->frame) - 1;
  x = left < 0 || (right <= last && 2 * x > left + right) ? MIN (right, last) : left;

  while (TRUE)
    {
      g_autoptr (GError) problem = NULL;

      if (hp_clicker_travel (self, x, y, &problem) && hp_view_move (view, x, y, &problem))
        {
          hp_waiter_end_hold (self->waiter);
          return TRUE;
        }
      if (!hp_waiter_hold_or_fail (self->waiter, problem, error))
        return FALSE;
    }
}
