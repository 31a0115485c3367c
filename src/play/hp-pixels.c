#include "hp-pixels.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define LATTICE 8
#define N_SAMPLES (LATTICE * LATTICE)
#define FLASH_TOLERANCE 8
#define DARK 96
#define ALIKE 0.7
/* A dot in a corner takes more than one pixel in so many. */
#define PIXELS_PER_MARK 200

guint32
hp_pixels_get_colour (cairo_surface_t *frame, double x, double y)
{
  int col = CLAMP ((int) x, 0, cairo_image_surface_get_width (frame) - 1);
  gsize row = CLAMP ((int) y, 0, cairo_image_surface_get_height (frame) - 1);
  const guchar *data = cairo_image_surface_get_data (frame) + row * cairo_image_surface_get_stride (frame);

  return ((const guint32 *) data)[col] & 0xffffff;
}

/* Green stands for brightness. */
static int
get_green (guint32 colour)
{
  return hp_rgb_get_channel (colour, HP_GREEN);
}

static int
sum_channels (guint32 colour)
{
  return (int) ((colour >> 16) + (colour >> 8 & 0xff) + (colour & 0xff));
}

int
hp_pixels_get_brightness (cairo_surface_t *frame, int x, int y)
{
  return get_green (hp_pixels_get_colour (frame, x, y));
}

guint32
hp_colour_undim (guint32 colour, guint32 paper, guint32 true_paper)
{
  guint32 undimmed = 0;

  for (int shift = 0; shift < 24; shift += 8)
    {
      double gain = (double) (true_paper >> shift & 0xff) / MAX (paper >> shift & 0xff, 1);

      undimmed |= (guint32) MIN (lround ((colour >> shift & 0xff) * gain), 0xff) << shift;
    }
  return undimmed;
}

static int
compare_colours (const void *colour, const void *other)
{
  return sum_channels (*(const guint32 *) colour) - sum_channels (*(const guint32 *) other);
}

/* Returns: the colour that one in @parts is darker than. */
static guint32
find_quantile (guint32 *colours, gsize count, gsize parts)
{
  if (count == 0)
    return 0;
  qsort (colours, count, sizeof *colours, compare_colours);
  return colours[count / parts];
}

static guint32
find_median (guint32 *colours, gsize count)
{
  return find_quantile (colours, count, 2);
}

static void
sample_cell (cairo_surface_t *frame, const HpGrid *grid, int cell, guint32 samples[N_SAMPLES])
{
  int row = cell / grid->cols;
  int col = cell % grid->cols;

  for (int down = 0; down < LATTICE; down++)
    for (int across = 0; across < LATTICE; across++)
      {
        HpPoint point = hp_grid_locate (grid, row + (down + 1.0) / (LATTICE + 1), col + (across + 1.0) / (LATTICE + 1));

        *samples++ = hp_pixels_get_colour (frame, point.x, point.y);
      }
}

guint32
hp_pixels_get_fill (cairo_surface_t *frame, const HpGrid *grid, int cell)
{
  guint32 samples[N_SAMPLES];

  sample_cell (frame, grid, cell, samples);
  return find_median (samples, N_SAMPLES);
}

guint32
hp_pixels_get_paper (cairo_surface_t *frame, const HpReading *reading)
{
  g_autofree guint32 *fills = g_new (guint32, (guint) hp_reading_count_cells (reading));
  gsize count = 0;

  for (int cell = 0; cell < hp_reading_count_cells (reading); cell++)
    if (!(reading->cells[cell].flags & HP_CELL_PAINTED))
      fills[count++] = hp_pixels_get_fill (frame, &reading->grid, cell);
  return find_median (fills, count);
}

guint32
hp_pixels_get_lines (cairo_surface_t *frame, const HpReading *reading)
{
  const HpGrid *grid = &reading->grid;
  g_autofree guint32 *lines = g_new (guint32, (guint) hp_reading_count_cells (reading));
  guint32 paper = hp_pixels_get_paper (frame, reading);
  gsize count = 0;

  for (int row = 0; row < grid->rows; row++)
    for (int col = 1; col < grid->cols; col++)
      {
        const HpReadCell *right = &reading->cells[row * grid->cols + col];
        double x = grid->x + col * grid->width / grid->cols;
        /* Above the middle, where neither a number nor a circle comes near the line. */
        double y = grid->y + (row + 0.2) * grid->height / grid->rows;
        guint32 strongest = paper;

        /* Paint recolours the lines round it. */
        if ((right[-1].flags | right->flags) & HP_CELL_PAINTED)
          continue;
        for (int offset = -1; offset <= 1; offset++)
          {
            guint32 colour = hp_pixels_get_colour (frame, x + offset, y);

            if (hp_rgb_get_distance (colour, paper) > hp_rgb_get_distance (strongest, paper))
              strongest = colour;
          }
        lines[count++] = strongest;
      }
  return find_median (lines, count);
}

static guint32
find_darkest (cairo_surface_t *frame, const HpGrid *grid, int row, int col)
{
  double width = grid->width / grid->cols;
  double height = grid->height / grid->rows;
  guint32 darkest = 0xffffff;

  for (int y = (int) (grid->y + (row + 0.25) * height); y < grid->y + (row + 0.75) * height; y++)
    for (int x = (int) (grid->x + (col + 0.25) * width); x < grid->x + (col + 0.75) * width; x++)
      {
        guint32 colour = hp_pixels_get_colour (frame, x, y);

        /* By all channels, since subpixel rendering darkens one at a time. */
        if (sum_channels (colour) < sum_channels (darkest))
          darkest = colour;
      }
  return darkest;
}

guint32
hp_pixels_get_ink (cairo_surface_t *frame, const HpReading *reading)
{
  const HpGrid *grid = &reading->grid;
  g_autofree guint32 *inks = g_new (guint32, (guint) hp_reading_count_cells (reading));
  gsize count = 0;

  for (int cell = 0; cell < hp_reading_count_cells (reading); cell++)
    if (!(reading->cells[cell].flags & HP_CELL_PAINTED))
      inks[count++] = find_darkest (frame, grid, cell / grid->cols, cell % grid->cols);
  /* Thin strokes never get fully dark, and errors are red. */
  return find_quantile (inks, count, 8);
}

guint32
hp_pixels_get_margin (cairo_surface_t *frame, const HpGrid *grid)
{
  double gap = grid->width / grid->cols / 4;
  guint32 samples[4 * LATTICE];
  gsize count = 0;

  for (int i = 0; i < LATTICE; i++)
    {
      double x = grid->x + (i + 0.5) * grid->width / LATTICE;
      double y = grid->y + (i + 0.5) * grid->height / LATTICE;

      samples[count++] = hp_pixels_get_colour (frame, x, grid->y - gap);
      samples[count++] = hp_pixels_get_colour (frame, x, grid->y + grid->height + gap);
      samples[count++] = hp_pixels_get_colour (frame, grid->x - gap, y);
      samples[count++] = hp_pixels_get_colour (frame, grid->x + grid->width + gap, y);
    }
  return find_median (samples, count);
}

gboolean
hp_pixels_show_flash (cairo_surface_t *frame, const HpGrid *grid, const guint8 *painted, guint32 flash, guint32 margin)
{
  guint32 dimmed_margin = hp_pixels_get_margin (frame, grid);
  int n_cells = grid->rows * grid->cols;
  /* A circle, a cursor and a bold number together can outweigh a cell's fill. */
  int misfits_left = n_cells / 8;

  for (int cell = 0; cell < n_cells && misfits_left >= 0; cell++)
    {
      guint32 fill = hp_colour_undim (hp_pixels_get_fill (frame, grid, cell), dimmed_margin, margin);

      misfits_left -= painted[cell] ? get_green (fill) > DARK : hp_rgb_get_distance (fill, flash) > FLASH_TOLERANCE;
    }
  return misfits_left >= 0;
}

/* Sums over pairs of brightnesses. */
typedef struct
{
  double count, x, y, xx, yy, xy;
} Sums;

static void
add_pair (Sums *sums, guint32 colour, guint32 other)
{
  double x = get_green (colour);
  double y = get_green (other);

  *sums = (Sums){ sums->count + 1, sums->x + x, sums->y + y, sums->xx + x * x, sums->yy + y * y, sums->xy + x * y };
}

/* Returns: @if_flat where neither side varies. */
static double
correlate (const Sums *sums, double if_flat)
{
  double spread_x = sums->count * sums->xx - sums->x * sums->x;
  double spread_y = sums->count * sums->yy - sums->y * sums->y;

  if (spread_x * spread_y == 0)
    return spread_x + spread_y == 0 ? if_flat : 0;
  return (sums->count * sums->xy - sums->x * sums->y) / sqrt (spread_x * spread_y);
}

gboolean
hp_pixels_look_alike (cairo_surface_t *frame, cairo_surface_t *before, const HpGrid *grid, int cell)
{
  guint32 now[N_SAMPLES], then[N_SAMPLES];
  Sums sums = { 0 };

  sample_cell (frame, grid, cell, now);
  sample_cell (before, grid, cell, then);
  for (int i = 0; i < N_SAMPLES; i++)
    add_pair (&sums, now[i], then[i]);
  return correlate (&sums, 1) > ALIKE;
}

double
hp_pixels_correlate (cairo_surface_t *frame, cairo_surface_t *before, const cairo_rectangle_int_t *area, int dx, int dy)
{
  Sums sums = { 0 };

  for (int y = area->y; y < area->y + area->height; y++)
    for (int x = area->x; x < area->x + area->width; x++)
      add_pair (&sums, hp_pixels_get_colour (frame, x + dx, y + dy), hp_pixels_get_colour (before, x, y));
  /* Blank areas have only their brightness to go by. */
  return correlate (&sums, MAX (1 - fabs (sums.x - sums.y) / sums.count / DARK, 0));
}

gboolean
hp_pixels_differ (cairo_surface_t *frame, cairo_surface_t *before, const cairo_rectangle_int_t *area, int dx, int dy)
{
  int changed = 0;

  for (int y = area->y; y < area->y + area->height; y++)
    for (int x = area->x; x < area->x + area->width; x++)
      changed += hp_rgb_get_distance (hp_pixels_get_colour (frame, x + dx, y + dy), hp_pixels_get_colour (before, x, y))
                 > HP_SAME_FILL;
  return changed * PIXELS_PER_MARK > area->width * area->height;
}

gboolean
hp_pixels_show_paint (cairo_surface_t *frame, const HpGrid *grid, const guint8 *painted, int cell)
{
  guint32 fill = hp_pixels_get_fill (frame, grid, cell);
  int count[2] = { 0 }, alike[2] = { 0 };

  for (int other = 0; other < grid->rows * grid->cols; other++)
    if (other != cell)
      {
        count[painted[other] != 0]++;
        alike[painted[other] != 0] +=
            hp_rgb_get_distance (hp_pixels_get_fill (frame, grid, other), fill) <= HP_SAME_FILL;
      }
  return alike[TRUE] > 0 && 16 * alike[FALSE] < count[FALSE];
}

gboolean
hp_pixels_show_dialog (cairo_surface_t *frame, cairo_surface_t *before, const HpGrid *grid)
{
  int in_view = 0;
  int covered = 0;

  for (int col = 0; col < grid->cols; col++)
    {
      in_view += hp_pixels_look_alike (frame, before, grid, col);
      in_view += hp_pixels_look_alike (frame, before, grid, (grid->rows - 1) * grid->cols + col);
      covered += !hp_pixels_look_alike (frame, before, grid, (grid->rows - 1) / 2 * grid->cols + col);
      covered += grid->rows % 2 == 0 && !hp_pixels_look_alike (frame, before, grid, grid->rows / 2 * grid->cols + col);
    }
  /* The last click changes one cell by itself. */
  return covered >= 2 && in_view > grid->cols;
}

gboolean
hp_pixels_equal (cairo_surface_t *frame, cairo_surface_t *other, const cairo_rectangle_int_t *area)
{
  int width = cairo_image_surface_get_width (frame);
  int height = cairo_image_surface_get_height (frame);
  gsize stride = cairo_image_surface_get_stride (frame);
  int left = area != NULL ? CLAMP (area->x, 0, width) : 0;
  int right = area != NULL ? CLAMP (area->x + area->width, left, width) : width;
  int top = area != NULL ? MAX (area->y, 0) : 0;
  int bottom = area != NULL ? MIN (area->y + area->height, height) : height;

  if (width != cairo_image_surface_get_width (other) || height != cairo_image_surface_get_height (other))
    return FALSE;
  for (int y = top; y < bottom; y++)
    {
      gsize start = y * stride + left * sizeof (guint32);

      if (memcmp (cairo_image_surface_get_data (frame) + start, cairo_image_surface_get_data (other) + start,
                  (right - left) * sizeof (guint32))
          != 0)
        return FALSE;
    }
  return TRUE;
}
