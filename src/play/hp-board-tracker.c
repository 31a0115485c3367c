#include "hp-board-tracker.h"

#include "hp-pixels.h"
#include "hp-watermark.h"

#include <glib/gi18n.h>

#define REST (60 * G_TIME_SPAN_MILLISECOND)
/* A window that was covered takes a moment to repaint once it is watched. */
#define LOOKS_FOR_A_BOARD 5
#define MAX_UNREST (10 * G_TIME_SPAN_SECOND)
/* In cells: wide enough that a board that has grown or slid shows one more whole row. */
#define SEARCH_MARGIN 1.5

static void
keep (HpReading **slot, const HpReading *reading)
{
  HpReading *kept = hp_reading_ref (reading);

  g_clear_pointer (slot, hp_reading_unref);
  *slot = kept;
}

HpBoardTracker *
hp_board_tracker_new (HpDesktop *desktop, HpReader *reader, const HpTarget *target, GError **error)
{
  HpView *view = hp_desktop_watch (desktop, target->window, error);

  if (view == NULL)
    return NULL;

  HpBoardTracker *self = g_new0 (HpBoardTracker, 1);
  self->view = view;
  self->reader = hp_reader_ref (reader);
  self->target = hp_target_ref (target);
  self->spot = target->spot;
  return self;
}

void
hp_board_tracker_free (HpBoardTracker *self)
{
  hp_board_tracker_forget (self);
  g_clear_pointer (&self->last_whole, hp_reading_unref);
  g_clear_pointer (&self->frame, cairo_surface_destroy);
  g_object_unref (self->view);
  hp_reader_unref (self->reader);
  hp_target_unref (self->target);
  g_free (self);
}

void
hp_board_tracker_take_over (HpBoardTracker *self, const HpReading *reading)
{
  keep (&self->last_whole, reading);
  self->spot = reading->grid;
}

void
hp_board_tracker_pin (HpBoardTracker *self)
{
  keep (&self->pinned, self->reading);
  self->pinned_board = self->board;
}

void
hp_board_tracker_forget (HpBoardTracker *self)
{
  g_clear_pointer (&self->reading, hp_reading_unref);
  g_clear_pointer (&self->pinned, hp_reading_unref);
  g_clear_pointer (&self->remembered, hp_reading_unref);
  if (self->guide != NULL)
    self->guide->forget (self->guide);
}

gboolean
hp_board_tracker_capture (HpBoardTracker *self, GError **error)
{
  gint64 start = hp_view_get_time (self->view);
  cairo_surface_t *frame = hp_view_capture (self->view, error);

  self->capture_time += hp_view_get_time (self->view) - start;
  g_clear_pointer (&self->frame, cairo_surface_destroy);
  self->frame = frame;
  self->is_read = FALSE;
  if (frame == NULL)
    g_clear_pointer (&self->reading, hp_reading_unref);
  return frame != NULL;
}

static gboolean
is_our_board (HpBoardTracker *self, const HpReading *reading)
{
  if (hp_game_profile_from_pixels (self->frame, reading) != self->target->game)
    return FALSE;
  /* Of all the unknown games on a screen, the person has asked for this one. */
  return (!self->target->has_rival && self->guide == NULL) || hp_grids_overlap (&reading->grid, &self->spot)
         || (self->last_whole != NULL && hp_readings_show_one_board (reading, self->last_whole));
}

/* Returns: (nullable): the board that lies just where the last one did. */
static HpReading *
read_in_place (HpBoardTracker *self)
{
  cairo_rectangle_int_t area = hp_grid_get_area (&self->spot, SEARCH_MARGIN);
  g_autoptr (GError) error = NULL;
  g_autoptr (HpReading) nearby =
      hp_reader_read (self->reader, self->frame, &area, &self->spot, &self->read_times, &error);

  self->sees_part = g_error_matches (error, HP_VISION_ERROR, HP_VISION_ERROR_PART);
  return nearby != NULL && hp_grids_coincide (&nearby->grid, &self->spot) ? g_steal_pointer (&nearby) : NULL;
}

static HpReading *
read_in_window (HpBoardTracker *self)
{
  g_autoptr (GError) error = NULL;
  /* An unknown game's board may be a small part of its window. */
  HpReading *reading = self->guide != NULL && self->spot.rows > 0 ? read_in_place (self) : NULL;

  if (reading == NULL)
    reading = hp_reader_read (self->reader, self->frame, NULL, &self->spot, &self->read_times, &error);
  self->sees_part = g_error_matches (error, HP_VISION_ERROR, HP_VISION_ERROR_PART);
  return reading;
}

/* With no window to go by, the board is looked for where it was, and then on the whole screen. */
static HpReading *
read_on_screen (HpBoardTracker *self)
{
  g_autoptr (HpReading) nearby = read_in_place (self);
  const HpReading *best = NULL;

  if (nearby != NULL && is_our_board (self, nearby) && !hp_watermark_is_on (self->frame, &nearby->grid))
    return g_steal_pointer (&nearby);

  g_autoptr (GPtrArray) readings = hp_read_screen (self->reader, self->frame);
  for (guint i = 0; i < readings->len; i++)
    {
      const HpReading *reading = readings->pdata[i];

      if (is_our_board (self, reading) && (best == NULL || hp_grids_overlap (&reading->grid, &self->spot)))
        best = reading;
    }
  return best != NULL ? hp_reading_ref (best) : NULL;
}

static HpReading *
recall_painted_numbers (const HpReading *reading, const HpReading *remembered)
{
  HpReading *whole = hp_reading_copy (reading);

  for (int i = 0; i < hp_reading_count_cells (whole); i++)
    {
      HpReadCell *cell = &whole->cells[i];
      const HpReadCell *earlier = &remembered->cells[i];

      if (cell->flags & HP_CELL_PAINTED && earlier->value != HP_BLANK && !(earlier->flags & HP_CELL_AMBIGUOUS))
        {
          cell->value = earlier->value;
          cell->confidence = earlier->confidence;
          cell->flags = (cell->flags & ~(guint) (HP_CELL_HIDDEN | HP_CELL_UNRECOGNISED))
                        | (earlier->flags & HP_CELL_UNRECOGNISED);
        }
    }
  return whole;
}

/* Any small board agrees with one that is mostly painted or in doubt. */
static gboolean
is_clear_part_of (const HpReading *reading, const HpReading *whole)
{
  return 2 * hp_reading_count_flagged (whole, HP_CELL_PAINTED | HP_CELL_AMBIGUOUS) < hp_reading_count_cells (whole)
         && hp_reading_is_part_of (reading, whole);
}

static gboolean
is_pinned_board_back (HpBoardTracker *self, const HpReading *reading)
{
  return self->pinned != NULL && hp_readings_show_one_board (reading, self->pinned)
         && !(self->board == self->pinned_board && hp_readings_show_one_board (reading, self->remembered));
}

/* Returns: (transfer full) (nullable) */
static HpReading *
read_frame (HpBoardTracker *self)
{
  g_autoptr (HpReading) reading = self->guide != NULL ? self->guide->recognise (self->guide, self->frame) : NULL;

  if (reading != NULL)
    return g_steal_pointer (&reading);
  reading = hp_target_is_window (self->target) ? read_in_window (self) : read_on_screen (self);
  if (reading == NULL || self->guide == NULL)
    return g_steal_pointer (&reading);

  HpReading *reviewed = self->guide->review (self->guide, self->frame, reading);
  self->sees_part = reviewed == NULL;
  return reviewed;
}

void
hp_board_tracker_read (HpBoardTracker *self)
{
  g_autoptr (HpReading) reading = read_frame (self);

  self->is_read = TRUE;
  if (reading != NULL && is_pinned_board_back (self, reading))
    {
      keep (&self->remembered, self->pinned);
      keep (&self->last_whole, self->pinned);
      self->board = self->pinned_board;
    }
  /* A cover that ends on a line leaves what looks like a whole, smaller board. */
  if (reading != NULL && self->last_whole != NULL && is_clear_part_of (reading, self->last_whole))
    {
      g_clear_pointer (&reading, hp_reading_unref);
      self->sees_part = TRUE;
    }

  g_clear_pointer (&self->reading, hp_reading_unref);
  if (reading == NULL)
    return;

  if (self->remembered != NULL && hp_readings_show_one_board (reading, self->remembered))
    self->reading = recall_painted_numbers (reading, self->remembered);
  else
    {
      self->reading = g_steal_pointer (&reading);
      self->board = ++self->n_boards;
    }
  keep (&self->remembered, self->reading);
  keep (&self->last_whole, self->reading);
  self->spot = self->reading->grid;
}

gboolean
hp_board_tracker_look (HpBoardTracker *self, GError **error)
{
  if (!hp_board_tracker_capture (self, error))
    return FALSE;
  hp_board_tracker_read (self);
  return TRUE;
}

HpWaitResult
hp_board_tracker_wait (HpBoardTracker *self, gint64 deadline, GCancellable *cancellable, GError **error)
{
  if (self->reading == NULL)
    return hp_view_wait (self->view, NULL, deadline, cancellable, error);

  /* A game's clock ticks beside the board, so the window as a whole never rests. */
  cairo_rectangle_int_t area = hp_grid_get_area (&self->reading->grid, 0);
  return hp_view_wait (self->view, &area, deadline, cancellable, error);
}

gboolean
hp_board_tracker_look_at_rest (HpBoardTracker *self, GCancellable *cancellable, GError **error)
{
  gint64 give_up = hp_view_get_time (self->view) + MAX_UNREST;
  gint64 rested = hp_view_get_time (self->view) + REST;
  int looks_left = LOOKS_FOR_A_BOARD;

  while (hp_view_get_time (self->view) < give_up)
    {
      g_autoptr (cairo_surface_t) before =
          self->reading != NULL && self->is_read ? cairo_surface_reference (self->frame) : NULL;
      cairo_rectangle_int_t area = before != NULL ? hp_grid_get_area (&self->spot, 0) : (cairo_rectangle_int_t){ 0 };

      if (!hp_board_tracker_capture (self, error))
        return FALSE;
      /* A window may be redrawn just as it was. */
      self->is_read = before != NULL && hp_pixels_equal (self->frame, before, &area);
      if (!self->is_read)
        {
          rested = hp_view_get_time (self->view) + REST;
          hp_board_tracker_read (self);
        }

      /* With no board in it, a window that never rests is not searched at its own pace. */
      if (self->reading == NULL && --looks_left == 0)
        return TRUE;
      if (self->reading == NULL && !hp_view_sleep_until (self->view, rested, cancellable, error))
        return FALSE;

      HpWaitResult waited = hp_board_tracker_wait (self, rested, cancellable, error);
      if (waited != HP_WAIT_CHANGED)
        return waited == HP_WAIT_TIMED_OUT;
    }
  g_set_error_literal (error, HP_PLAY_ERROR, HP_PLAY_ERROR_NO_GAME, _ ("The board does not hold still."));
  return FALSE;
}
