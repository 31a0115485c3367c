#include "hp-marker.h"

#include <string.h>

gboolean
hp_clicks_are_shown (const HpClicks *clicks, HpBoardTracker *tracker)
{
  hp_board_tracker_read (tracker);
  if (tracker->reading == NULL || tracker->board != clicks->board)
    return FALSE;

  g_autofree guint8 *marks = hp_reading_dup_marks (tracker->reading, HP_CELL_PAINTED, HP_CELL_CIRCLED);
  return memcmp (marks, clicks->marks, hp_reading_count_cells (tracker->reading)) == 0;
}

typedef struct
{
  const HpClicks *clicks;
  HpBoardTracker *tracker;
} Awaited;

static gboolean
sees_marks (gconstpointer data)
{
  const Awaited *awaited = data;

  return hp_clicks_are_shown (awaited->clicks, awaited->tracker);
}

static HpOutcome
click_plan (const HpControls *controls, HpClicks *clicks, GError **error)
{
  HpBoardTracker *tracker = controls->tracker;
  GArray *planned = clicks->plan->clicks;
  int cols = tracker->spot.cols;
  HpOutcome outcome = HP_SEEN;

  for (guint i = 0; i < planned->len && outcome == HP_SEEN; i++)
    {
      HpClick click = g_array_index (planned, HpClick, i);
      int row = click.cell / cols;

      clicks->aim_func (click.cell, clicks->user_data);
      outcome = hp_clicker_click (controls->clicker, clicks->board, (HpPress){ HP_BUTTON_LEFT }, row + 0.5,
                                  click.cell % cols + 0.5, error);
      clicks->marks[click.cell] = click.mark;
      if (outcome == HP_SEEN && i + 1 < planned->len
          && (controls->profile->confirms_each_click || hp_view_press_was_intercepted (tracker->view)))
        outcome = hp_waiter_await (controls->waiter, sees_marks, &(Awaited){ clicks, tracker }, error);
    }
  if (outcome == HP_SEEN)
    clicks->before = cairo_surface_reference (tracker->frame);
  return outcome;
}

const HpMarker hp_known_marker = { .click_plan = click_plan, .result = HP_RESULT_WON };
