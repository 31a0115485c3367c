#include "hp-page-clicks.h"

#include "hp-learner.h"
#include "hp-pixels.h"

#include <math.h>

#define HOVER_FADE (300 * G_TIME_SPAN_MILLISECOND)
/* These outweigh any distance between colours. */
#define KEPT_COST 1024
#define NEIGHBOUR_COST 256
/* Of its width to its height. */
#define DIALOG_RATIO 1.5

gboolean
hp_page_look_unhovered (const HpControls *controls, GError **error)
{
  return hp_clicker_leave_board (controls->clicker, error) && hp_waiter_sleep (controls->waiter, HOVER_FADE, error)
         && hp_waiter_look_at_rest (controls->waiter, error);
}

/* A page's dialog lies on the middle of the board or of the window. */
static double
measure_remoteness (const HpBoardTracker *tracker, int cell)
{
  const HpGrid *grid = &tracker->spot;
  int row = cell / grid->cols, col = cell % grid->cols;
  double x = grid->x + (col + 0.5) * grid->width / grid->cols, y = grid->y + (row + 0.5) * grid->height / grid->rows;
  double middle_x = cairo_image_surface_get_width (tracker->frame) / 2.0;
  double middle_y = cairo_image_surface_get_height (tracker->frame) / 2.0;

  return hypot ((x - grid->x - grid->width / 2) / DIALOG_RATIO, y - grid->y - grid->height / 2)
         * hypot ((x - middle_x) / DIALOG_RATIO, y - middle_y);
}

void
hp_page_choose_last_click (const HpBoardTracker *tracker, HpPlan *plan)
{
  HpClick *clicks = (HpClick *) plan->clicks->data;

  for (guint i = 0, last = plan->clicks->len - 1; i < plan->clicks->len; i++)
    if (clicks[i].mark == HP_MARK_PAINTED
        && measure_remoteness (tracker, clicks[i].cell) > measure_remoteness (tracker, clicks[last].cell))
      {
        HpClick remoter = clicks[i];

        clicks[i] = clicks[last];
        clicks[last] = remoter;
      }
}

/* A page may refuse paint beside paint, or show it in another colour. */
static gboolean
has_painted_neighbour (const HpReading *reading, int cell)
{
  int cols = reading->grid.cols;

  for (int other = 0; other < hp_reading_count_cells (reading); other++)
    if (reading->cells[other].flags & HP_CELL_PAINTED
        && ABS (other / cols - cell / cols) + ABS (other % cols - cell % cols) == 1)
      return TRUE;
  return FALSE;
}

/* Returns: the plainest cell that @plan paints, or -1. */
static int
choose_cell (const HpBoardTracker *tracker, const HpPlan *plan)
{
  const HpReading *reading = tracker->reading;
  guint32 paper = hp_pixels_get_paper (tracker->frame, reading);
  int best = -1, least = G_MAXINT;

  for (guint i = 0; i < plan->clicks->len; i++)
    {
      int cell = g_array_index (plan->clicks, HpClick, i).cell;
      int cost = hp_colour_distance (hp_pixels_get_fill (tracker->frame, &reading->grid, cell), paper)
                 + (reading->cells[cell].flags & HP_CELL_KEPT ? KEPT_COST : 0)
                 + (has_painted_neighbour (reading, cell) ? NEIGHBOUR_COST : 0);

      if (!(reading->cells[cell].flags & HP_CELL_PAINTED) && cost < least)
        {
          best = cell;
          least = cost;
        }
    }
  return best;
}

HpOutcome
hp_page_learn (const HpControls *controls, guint board, const HpPlan *plan, int *unanswered, GError **error)
{
  HpProbe probe = { controls, board };

  if (!hp_probe_sees_board (&probe))
    return HP_MISSED;
  if (controls->profile->presses_to_paint > 0)
    return HP_SEEN;
  probe.cell = choose_cell (controls->tracker, plan);
  return probe.cell < 0 ? HP_SEEN : hp_learn_to_paint (&probe, unanswered, error);
}

HpOutcome
hp_page_click (const HpControls *controls, guint board, HpClick click, GError **error)
{
  HpProbe probe = { controls, board, click.cell };

  if (!hp_probe_sees_board (&probe))
    return HP_MISSED;

  g_autoptr (HpReading) reading = hp_controls_dup_reading (controls);
  /* Something may have come over that cell alone. */
  if (reading->cells[click.cell].flags & HP_CELL_AMBIGUOUS)
    return HP_MISSED;
  return hp_reading_is_solved (reading) ? HP_SEEN : hp_set_paint (&probe, click.mark == HP_MARK_PAINTED, error);
}

HpOutcome
hp_page_reveal_numbers (const HpControls *controls, guint board, GError **error)
{
  const HpGrid *grid = &controls->tracker->spot;
  HpOutcome outcome = HP_SEEN;

  for (HpProbe probe = { controls, board }; outcome == HP_SEEN && probe.cell < grid->rows * grid->cols; probe.cell++)
    if (!hp_probe_sees_board (&probe))
      outcome = HP_MISSED;
    else if (hp_probe_get_flags (&probe) & HP_CELL_HIDDEN)
      outcome = hp_set_paint (&probe, FALSE, error);
  return outcome;
}
