#include "hp-ledger.h"

#include "hp-corrections.h"
#include "hp-pixels.h"

static const struct
{
  double number;  /* the correlation of a cell's middle with itself, through a tint or a highlight */
  double spoilt;  /* the share of the numbers that a mark, a fade or a tooltip may spoil; rejects another board */
  double calm;    /* the share of the cells that stay as they are; rejects the veil behind a dialog */
  double paint;   /* how much nearer to paint than to any other look a cell must be, to count as painted unpressed */
  double cleared; /* the reverse */
} limits = { 0.6, 0.15, 0.2, 0.25, 0.6 };

/* Leaves out rings and frames. */
#define MIDDLE (-0.22)
#define ANY_MARK (HP_CELL_PAINTED | HP_CELL_KEPT | HP_CELL_CIRCLED)

static gboolean
has_same_number (const HpLedger *self, cairo_surface_t *frame, const HpGrid *grid, int cell)
{
  cairo_rectangle_int_t area = hp_cell_get_area (&self->grid, cell, MIDDLE),
                        now = hp_cell_get_area (grid, cell, MIDDLE);

  return (area.x == now.x && area.y == now.y && hp_pixels_equal (frame, self->frame, &area))
         || fabs (hp_pixels_correlate (frame, self->frame, &area, now.x - area.x, now.y - area.y)) >= limits.number;
}

static gboolean
is_veiled (const HpLedger *self, cairo_surface_t *frame, const HpGrid *grid)
{
  int count = hp_reading_count_cells (self->reading), n_calm = 0;

  /* Black paint stays black under a veil. */
  for (int cell = 0; cell < count; cell++)
    n_calm += !hp_ledger_is_painted (self, cell)
              && hp_rgb_get_distance (hp_pixels_get_fill (frame, grid, cell),
                                      hp_pixels_get_fill (self->frame, &self->grid, cell))
                     <= HP_SAME_FILL;
  return n_calm < limits.calm * count;
}

static HpReading *
dup_reading_at (const HpLedger *self, const HpGrid *grid)
{
  HpReading *reading = hp_reading_copy (self->reading);

  reading->grid = *grid;
  return reading;
}

static HpReading *
recognise (HpGuide *guide, cairo_surface_t *frame)
{
  HpLedger *self = (HpLedger *) guide;

  if (self->reading == NULL || cairo_image_surface_get_width (frame) != cairo_image_surface_get_width (self->frame)
      || cairo_image_surface_get_height (frame) != cairo_image_surface_get_height (self->frame))
    return NULL;

  int count = hp_reading_count_cells (self->reading), n_spoilt = 0;
  for (int cell = 0; cell < count; cell++)
    if ((n_spoilt += !has_same_number (self, frame, &self->grid, cell)) > MAX (limits.spoilt * count, 2))
      return NULL;
  return is_veiled (self, frame, &self->grid) ? NULL : dup_reading_at (self, &self->grid);
}

/* A page may be scrolled to just between two rows, which leaves what looks like a whole oblong. */
static gboolean
may_go_on_outside (const HpGrid *grid, cairo_surface_t *frame)
{
  double pitch = grid->width / grid->cols;

  if (grid->rows < grid->cols)
    return grid->y < pitch || grid->y + grid->height + pitch > cairo_image_surface_get_height (frame);
  return grid->cols < grid->rows
         && (grid->x < pitch / 2 || grid->x + grid->width + pitch / 2 > cairo_image_surface_get_width (frame));
}

/* The board may have moved, or be another. */
static HpReading *
review (HpGuide *guide, cairo_surface_t *frame, const HpReading *reading)
{
  HpLedger *self = (HpLedger *) guide;

  if (may_go_on_outside (&reading->grid, frame))
    return NULL;
  if (self->reading == NULL || !hp_readings_show_one_board (reading, self->reading))
    return hp_reading_ref (reading);
  return is_veiled (self, frame, &reading->grid) ? NULL : dup_reading_at (self, &reading->grid);
}

void
hp_ledger_clear (HpLedger *self)
{
  g_clear_pointer (&self->reading, hp_reading_unref);
  g_clear_pointer (&self->frame, cairo_surface_destroy);
  g_clear_pointer (&self->plain, g_free);
  g_clear_pointer (&self->has_plain, g_free);
}

static void
forget (HpGuide *guide)
{
  hp_ledger_clear ((HpLedger *) guide);
}

void
hp_ledger_init (HpLedger *self, const HpHabits *habits)
{
  *self = (HpLedger){ { recognise, review, forget }, habits };
}

static void
take_frame (HpLedger *self, const HpBoardTracker *tracker)
{
  g_clear_pointer (&self->frame, cairo_surface_destroy);
  self->frame = cairo_surface_reference (tracker->frame);
  self->grid = tracker->spot;
}

void
hp_ledger_begin (HpLedger *self, HpBoardTracker *tracker)
{
  int count = hp_reading_count_cells (tracker->reading);

  if (self->reading != NULL && self->board == tracker->board)
    return;

  hp_ledger_clear (self);
  take_frame (self, tracker);
  self->board = tracker->board;
  self->reading = hp_reading_copy (tracker->reading);
  self->plain = g_new (HpCellLook, count);
  self->has_plain = g_new (gboolean, count);
  for (int cell = 0; cell < count; cell++)
    {
      self->plain[cell] = hp_cell_look_take (self->frame, &self->grid, cell);
      self->has_plain[cell] = !(self->reading->cells[cell].flags & ANY_MARK);
    }
}

static void
set_mark (HpLedger *self, int cell, HpMark mark)
{
  guint *flags = &self->reading->cells[cell].flags;

  *flags = (*flags & ~(guint) ANY_MARK)
           | (mark == HP_MARK_PAINTED ? HP_CELL_PAINTED
              : mark == HP_MARK_KEPT  ? HP_CELL_KEPT
                                      : 0);
}

void
hp_ledger_review_marks (HpLedger *self, HpBoardTracker *tracker)
{
  const HpHabits *habits = self->habits;

  for (int cell = 0; hp_habits_have_mark (habits, HP_MARK_PAINTED) && cell < hp_reading_count_cells (self->reading);
       cell++)
    {
      HpCellLook now = hp_cell_look_take (tracker->frame, &tracker->spot, cell);
      const HpCellLook *plain = hp_ledger_get_plain (self, cell);
      double to_paint =
          hp_habits_get_distance (habits, hp_habits_find_nearest (habits, TRUE, &now, plain), &now, plain);
      int other = hp_habits_find_nearest (habits, FALSE, &now, plain);
      double to_other = hp_habits_get_distance (habits, other, &now, plain);

      /* A number that has come to light must be read first. */
      if (self->reading->cells[cell].flags & HP_CELL_HIDDEN)
        continue;
      if (hp_ledger_is_painted (self, cell) ? to_other >= limits.cleared * to_paint
                                            : to_paint < limits.paint * to_other)
        set_mark (self, cell, HP_MARK_PAINTED);
      else
        set_mark (self, cell, habits->looks[other].mark);
    }
  take_frame (self, tracker);
  hp_board_tracker_read (tracker);
}

void
hp_ledger_confirm (HpLedger *self, HpBoardTracker *tracker, int cell, HpMark mark)
{
  set_mark (self, cell, mark);
  take_frame (self, tracker);
  hp_board_tracker_read (tracker);
}

gboolean
hp_ledger_shows_cell (const HpLedger *self, const HpBoardTracker *tracker, int cell)
{
  return has_same_number (self, tracker->frame, &tracker->spot, cell)
         || !hp_grids_coincide (&tracker->spot, &self->grid);
}
