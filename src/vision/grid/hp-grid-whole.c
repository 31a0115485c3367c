#include "hp-grid-whole.h"

#include "hp-grid-lines.h"

#include <math.h>

/* A pointer or a blot may hide one side for so many cells. */
#define CELLS_PER_GAP 64
/* A picture may be cropped this share of a cell inside the frame, which leaves the numbers whole. */
#define MAX_CROP 0.15
/* In pixels. With less room than this past a line, nothing would show whether the grid goes on. */
#define MIN_ROOM 2
/* In cells. With ample room past its frame, a picture was not cropped to the board. Tight room may all be taken up by a
 * heavy line, or by the gap between tiles. */
#define AMPLE_ROOM 0.25
#define TIGHT_ROOM 0.11
/* Opposite ends of a board differ by less than this in the grey outside, and this factor in the frame's weight. Half a
 * pixel of black is added to each weight, since faint lines are measured roughly. */
#define MAX_SURROUND_DIFFERENCE 48
#define MAX_WEIGHT_RATIO 1.4
#define WEIGHT_SLACK 128
/* Zooming out to two thirds leaves at least one thin line in so many. */
#define LINES_PER_SURVIVOR 3

/* The lines of one direction, with the room past the first and the last. */
typedef struct
{
  HpGridLines lines;
  HpGridLines other;
  double room[2];
  gboolean is_framed[2]; /* as far as can be told */
} Axis;

HpRoom
hp_grid_get_room (const HpGrid *grid, const HpImage *image)
{
  return (HpRoom){ grid->y, grid->x, image->height - grid->y - grid->height, image->width - grid->x - grid->width };
}

static int
count_gaps (const HpGridLines *lines, const HpGridLines *other, int line, int paper)
{
  int gaps = 0;

  for (int cell = 0; cell < other->cells; cell++)
    gaps += !hp_grid_lines_has_side (lines, other, line, cell)
            && !hp_grid_lines_is_lost_in_paint (lines, other, line, cell, paper);
  return gaps;
}

/* Notes which ends are framed. Returns: whether the inner lines and those frames are drawn all along. */
static gboolean
check_lines (Axis *axis, int paper)
{
  int gaps = 0;

  for (int line = 1; line < axis->lines.cells; line++)
    gaps += count_gaps (&axis->lines, &axis->other, line, paper);
  for (int end = 0; end < 2; end++)
    {
      int frame_gaps = count_gaps (&axis->lines, &axis->other, end * axis->lines.cells, paper), sides = 0;

      for (int cell = 0; cell < axis->other.cells; cell++)
        {
          if (hp_grid_lines_is_overlaid (&axis->lines, &axis->other, end * axis->lines.cells, cell, paper))
            return FALSE;
          sides += frame_gaps == 0
                   || hp_grid_lines_has_straight_side (&axis->lines, &axis->other, end * axis->lines.cells, cell);
        }
      /* Grain alone can leave few gaps. */
      axis->is_framed[end] = 2 * sides > axis->other.cells;
      gaps += axis->is_framed[end] && axis->room[end] >= MIN_ROOM ? frame_gaps : 0;
    }
  return gaps <= axis->lines.cells * axis->other.cells / CELLS_PER_GAP;
}

static gboolean
goes_on (const Axis *axis, int end)
{
  /* A window's frame may continue both outer lines, but a square board is seldom part of a larger one. */
  int min_stubs = axis->lines.cells == axis->other.cells ? MAX (3, axis->other.cells / 3) : 2;

  /* Where the opposite end has room and no frame, nothing but room could show that this one ends. */
  if (axis->room[end] < MIN_ROOM)
    return axis->room[end] < -MAX_CROP * axis->lines.pitch
           || (!axis->is_framed[!end] && axis->room[!end] >= AMPLE_ROOM * axis->lines.pitch);
  /* With no frame, the lines end where they will; a next row would have a line before it. */
  return axis->is_framed[end]
         && hp_grid_lines_count_stubs (&axis->other, &axis->lines, end * axis->lines.cells, axis->room[end])
                >= min_stubs;
}

/* A cover or a cut right on a line leaves an end with a lighter frame than the other, or another surround. */
static gboolean
has_like_ends (const Axis *axis, int paper)
{
  double room = MIN (axis->room[0], axis->room[1]);
  HpLineLook first = hp_grid_lines_look_at_end (&axis->lines, &axis->other, 0, room, paper);
  HpLineLook last = hp_grid_lines_look_at_end (&axis->lines, &axis->other, axis->lines.cells, room, paper);

  return axis->is_framed[0] && axis->is_framed[1] && room >= MIN_ROOM
         && ABS (first.surround - last.surround) <= MAX_SURROUND_DIFFERENCE
         && MAX (first.weight, last.weight) + WEIGHT_SLACK
                <= MAX_WEIGHT_RATIO * (MIN (first.weight, last.weight) + WEIGHT_SLACK);
}

/* Whether one end has a frame and ample room, and the other no frame or less than @min_room cells. */
static gboolean
is_lopsided (const Axis *axis, double min_room)
{
  for (int end = 0; end < 2; end++)
    if (axis->is_framed[end] && axis->room[end] >= AMPLE_ROOM * axis->lines.pitch
        && (!axis->is_framed[!end] || axis->room[!end] < min_room * axis->lines.pitch))
      return TRUE;
  return FALSE;
}

gboolean
hp_grid_is_whole (const HpGrid *grid, const HpImage *image, const HpRoom *room)
{
  HpGridLines level = hp_grid_get_lines (grid, image, TRUE), upright = hp_grid_get_lines (grid, image, FALSE);
  Axis rows = { .lines = level, .other = upright, .room = { room->top, room->bottom } };
  Axis cols = { .lines = upright, .other = level, .room = { room->left, room->right } };
  int paper = hp_grid_lines_find_paper (&level, &upright);

  if (!check_lines (&rows, paper) || !check_lines (&cols, paper))
    return FALSE;
  for (int end = 0; end < 2; end++)
    if (goes_on (&rows, end) || goes_on (&cols, end))
      return FALSE;

  if (is_lopsided (&rows, -MAX_CROP) || is_lopsided (&cols, -MAX_CROP))
    return FALSE;

  /* Most boards are square. So a square part has lost both rows and columns, and an oblong must prove its ends. */
  if (grid->rows == grid->cols)
    return !is_lopsided (&rows, TIGHT_ROOM) || !is_lopsided (&cols, TIGHT_ROOM);
  return has_like_ends (grid->rows < grid->cols ? &rows : &cols, paper) && !is_lopsided (&rows, TIGHT_ROOM)
         && !is_lopsided (&cols, TIGHT_ROOM);
}

/* Adds the inner lines that are drawn all along to @drawn.
 * Returns: whether the outer ones are too, and the rest are not there at all. */
static gboolean
count_whole_lines (const HpGridLines *lines, const HpGridLines *other, int paper, int *drawn)
{
  double position;

  for (int line = 0; line <= lines->cells; line++)
    {
      gboolean is_inner = line > 0 && line < lines->cells;

      if (count_gaps (lines, other, line, paper) == 0)
        *drawn += is_inner;
      else if (!is_inner || hp_grid_lines_measure_line (lines, other, line, &position))
        return FALSE;
    }
  return TRUE;
}

gboolean
hp_grid_fits_frame (const HpGrid *grid, const HpImage *image)
{
  HpGridLines level = hp_grid_get_lines (grid, image, TRUE), upright = hp_grid_get_lines (grid, image, FALSE);
  HpRoom room = hp_grid_get_room (grid, image);
  int paper = hp_grid_lines_find_paper (&level, &upright), inner = grid->rows + grid->cols - 2, drawn = 0;

  return MIN (MIN (room.top, room.bottom), MIN (room.left, room.right)) >= MIN_ROOM
         && count_whole_lines (&level, &upright, paper, &drawn) && count_whole_lines (&upright, &level, paper, &drawn)
         && LINES_PER_SURVIVOR * drawn >= inner;
}

gboolean
hp_grid_is_ruled (const HpGrid *grid, const HpImage *image)
{
  HpGridLines level = hp_grid_get_lines (grid, image, TRUE), upright = hp_grid_get_lines (grid, image, FALSE);
  int sides = 0;

  for (int row = 1; row < grid->rows; row++)
    for (int col = 0; col < grid->cols; col++)
      sides += hp_grid_lines_has_straight_side (&level, &upright, row, col);
  return 2 * sides > (grid->rows - 1) * grid->cols;
}
