#include "hp-next-button.h"

#include "hp-pixels.h"
#include "hp-unknown-game.h"

#include <glib/gi18n.h>
#include <math.h>

/* Correlations: of a button with itself, and with itself lit up under the pointer. */
#define SAME_LOOK 0.9
#define HOVERED_LOOK 0.6
/* In pixels: enough round a point to take in some of a label. */
#define MIN_WIDTH 64
#define MIN_HEIGHT 20
#define RETRY_INTERVAL (200 * G_TIME_SPAN_MILLISECOND)

/* A dialog's veil dims the buttons that were there before it, and takes their clicks. */
static gboolean
is_veiled (const HpControls *controls, const cairo_rectangle_int_t *button)
{
  cairo_surface_t *frame = controls->tracker->frame, *clear = hp_controls_get_unknown_game (controls)->ledger.frame;

  return controls->tracker->reading == NULL && clear != NULL
         && hp_pixels_correlate (frame, clear, button, 0, 0) >= SAME_LOOK
         && hp_pixels_differ (frame, clear, button, 0, 0);
}

static gboolean
find_by_label (const HpControls *controls, cairo_rectangle_int_t *button, GError **error)
{
  const char *label = controls->options->next_label;
  g_autoptr (GArray) places = hp_reader_find_label (controls->reader, controls->tracker->frame, label);

  for (guint i = places->len; i-- > 0;)
    if (is_veiled (controls, &g_array_index (places, cairo_rectangle_int_t, i)))
      g_array_remove_index (places, i);
  if (places->len == 1)
    {
      *button = g_array_index (places, cairo_rectangle_int_t, 0);
      return TRUE;
    }

  g_autofree char *reason = places->len == 0 ? g_strdup_printf (_ ("No button reads “%s”."), label)
                                             : g_strdup_printf (_ ("More than one button reads “%s”."), label);
  return hp_block (error, reason);
}

static double
get_distance (const HpGrid *grid, const cairo_rectangle_int_t *area)
{
  return hypot (grid->x + grid->width / 2 - area->x, grid->y + grid->height / 2 - area->y);
}

static gboolean
find_as_pointed_out (const HpControls *controls, cairo_rectangle_int_t *button, GError **error)
{
  cairo_surface_t *capture = controls->options->next_button_frame;
  cairo_rectangle_int_t area = controls->options->next_button;
  g_autoptr (GPtrArray) readings = hp_read_screen (controls->reader, capture);
  const HpGrid *then = NULL, *now = &controls->tracker->spot;
  int wider = MAX (MIN_WIDTH - area.width, 0) / 2, higher = MAX (MIN_HEIGHT - area.height, 0) / 2;

  area = (cairo_rectangle_int_t){ area.x - wider, area.y - higher, area.width + 2 * wider, area.height + 2 * higher };
  for (guint i = 0; i < readings->len; i++)
    {
      const HpGrid *grid = &((const HpReading *) readings->pdata[i])->grid;

      if (then == NULL || get_distance (grid, &area) < get_distance (then, &area))
        then = grid;
    }

  /* A grid is found only to within a pixel. */
  for (int near = 0; then != NULL && near < 9; near++)
    {
      int dx = (int) lround (now->x - then->x) + near % 3 - 1, dy = (int) lround (now->y - then->y) + near / 3 - 1;

      *button = (cairo_rectangle_int_t){ area.x + dx, area.y + dy, area.width, area.height };
      if (hp_pixels_correlate (controls->tracker->frame, capture, &area, dx, dy) >= SAME_LOOK
          && !is_veiled (controls, button))
        return TRUE;
    }
  return hp_block (error, _ ("The button for the next board is not where it was pointed out."));
}

static gboolean
try_press (const HpControls *controls, GError **error)
{
  HpBoardTracker *tracker = controls->tracker;
  cairo_rectangle_int_t button;

  if (!hp_board_tracker_look (tracker, error)
      || !(controls->options->next_label != NULL ? find_by_label : find_as_pointed_out) (controls, &button, error))
    return FALSE;

  g_autoptr (cairo_surface_t) searched = cairo_surface_reference (tracker->frame);
  int x = button.x + button.width / 2, y = button.y + button.height / 2;

  if (x < 0 || y < 0 || x >= cairo_image_surface_get_width (searched) || y >= cairo_image_surface_get_height (searched))
    return hp_block (error, _ ("The button for the next board is out of view."));
  if (!hp_clicker_travel (controls->clicker, x, y, error) || !hp_view_aim (tracker->view, x, y, error)
      || !hp_board_tracker_capture (tracker, error))
    return FALSE;
  /* The page has had time to change. */
  if (fabs (hp_pixels_correlate (tracker->frame, searched, &button, 0, 0)) < HOVERED_LOOK)
    return hp_block (error, _ ("The button for the next board does not hold still."));
  return hp_view_click (tracker->view, HP_CLICK_WINDOW, x, y, error);
}

gboolean
hp_next_button_press (const HpControls *controls, GError **error)
{
  while (TRUE)
    {
      g_autoptr (GError) problem = NULL;

      if (try_press (controls, &problem))
        {
          hp_waiter_end_hold (controls->waiter);
          return TRUE;
        }
      if (!hp_waiter_hold_or_fail (controls->waiter, problem, error)
          || !hp_waiter_sleep (controls->waiter, RETRY_INTERVAL, error))
        return FALSE;
    }
}
