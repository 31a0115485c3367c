#include "hp-probe.h"

#include "hp-pixels.h"

#include <math.h>

/* The share of a cell's side that is left out at each edge, where its neighbours draw too. */
#define RIM 0.06

gboolean
hp_probe_sees_board (const HpProbe *self)
{
  return self->controls->tracker->reading != NULL && self->controls->tracker->board == self->board;
}

guint
hp_probe_get_flags (const HpProbe *self)
{
  return self->controls->tracker->reading->cells[self->cell].flags;
}

guint32
hp_probe_get_fill (const HpProbe *self)
{
  return hp_pixels_get_fill (self->controls->tracker->frame, &self->controls->tracker->spot, self->cell);
}

HpSnapshot
hp_probe_take_snapshot (const HpProbe *self)
{
  return (HpSnapshot){ cairo_surface_reference (self->controls->tracker->frame), self->controls->tracker->spot };
}

void
hp_snapshot_clear (HpSnapshot *self)
{
  g_clear_pointer (&self->frame, cairo_surface_destroy);
}

static cairo_rectangle_int_t
locate_cell (const HpGrid *grid, int cell)
{
  double width = grid->width / grid->cols, height = grid->height / grid->rows;
  int row = cell / grid->cols, col = cell % grid->cols;

  return hp_grid_get_area (&(HpGrid){ grid->x + col * width, grid->y + row * height, width, height, 1, 1 }, -RIM);
}

gboolean
hp_probe_has_changed (const HpProbe *self, const HpSnapshot *since)
{
  const HpBoardTracker *tracker = self->controls->tracker;
  cairo_rectangle_int_t area = locate_cell (&since->grid, self->cell);
  const HpGrid *grid = hp_grids_coincide (&tracker->spot, &since->grid) ? &since->grid : &tracker->spot;

  return hp_pixels_differ (tracker->frame, since->frame, &area, (int) lround (grid->x - since->grid.x),
                           (int) lround (grid->y - since->grid.y));
}

/* Captures until the cell shows the paint, or has held a new look for @patience, or @deadline has passed. It reads
 * nothing, since a number that is fading could be misread. */
static gboolean
await_new_look (const HpProbe *self, gboolean paint_is_news, gint64 patience, gint64 deadline, GError **error)
{
  const HpControls *controls = self->controls;
  HpBoardTracker *tracker = controls->tracker;
  cairo_rectangle_int_t area = locate_cell (&tracker->spot, self->cell);
  gint64 until = deadline;

  while (TRUE)
    {
      g_autoptr (cairo_surface_t) last = cairo_surface_reference (tracker->frame);
      HpWaitResult waited = hp_view_wait (tracker->view, &area, until, controls->cancellable, error);

      if (waited == HP_WAIT_FAILED || !hp_waiter_capture (controls->waiter, error))
        return FALSE;

      gint64 now = hp_view_get_time (tracker->view);
      if (!hp_pixels_equal (tracker->frame, last, &area))
        {
          if (paint_is_news && hp_game_profile_is_paint (controls->profile, hp_probe_get_fill (self)))
            return TRUE;
          until = MIN (now + patience, deadline);
        }
      if (now >= until)
        return TRUE;
    }
}

HpOutcome
hp_probe_press (const HpProbe *self, HpClickTarget button, gint64 patience, GError **error)
{
  const HpControls *controls = self->controls;
  HpBoardTracker *tracker = controls->tracker;
  g_auto (HpSnapshot) before = hp_probe_take_snapshot (self);
  gboolean was_painted = (hp_probe_get_flags (self) & HP_CELL_PAINTED) != 0;
  int row = self->cell / before.grid.cols, col = self->cell % before.grid.cols;
  HpOutcome outcome = hp_clicker_click (controls->clicker, self->board, button, row + 0.5, col + 0.5, error);

  if (outcome != HP_SEEN)
    return outcome;
  if (!hp_clicker_leave_board (controls->clicker, error))
    return HP_FAILED;

  gint64 deadline = hp_view_get_time (tracker->view) + controls->profile->reaction_time * G_TIME_SPAN_MILLISECOND;
  do
    {
      if (!await_new_look (self, !was_painted, patience, deadline, error))
        return HP_FAILED;
      hp_board_tracker_read (tracker);
      if (hp_probe_sees_board (self) && hp_probe_has_changed (self, &before))
        return HP_SEEN;
    }
  while (tracker->board == self->board && hp_view_get_time (tracker->view) < deadline);
  return HP_MISSED;
}
