#include "hp-cell-look.h"

#include "hp-colour.h"
#include "hp-pixels.h"

#define N_BLOCKS (HP_LOOK_SIDE * HP_LOOK_SIDE)
/* The share of a cell's side that is left out at each edge, where its neighbours draw too; and where a ring may lie. */
#define RIM 0.06
#define INSIDE 0.18
/* Of 255: more than a block changes by rounding, and less than by a dot or a hairline. */
#define SAME_BLOCK 8
/* The ink counts for so many of the blocks. */
#define INK_WEIGHT 8
/* How much the worse of the two comparisons counts. It settles a mark that lies on the number alone. */
#define TIE_BREAK 0.2

/* The commonest colour inside any ring or frame. */
static guint32
find_fill (cairo_surface_t *frame, const HpGrid *grid, int cell)
{
  cairo_rectangle_int_t area = hp_cell_get_area (grid, cell, -INSIDE);
  guint32 samples[N_BLOCKS], fill = 0;
  int most = 0;

  for (int i = 0; i < N_BLOCKS; i++)
    {
      int x = area.x + i % HP_LOOK_SIDE * area.width / (HP_LOOK_SIDE - 1);
      int y = area.y + i / HP_LOOK_SIDE * area.height / (HP_LOOK_SIDE - 1);

      samples[i] = hp_pixels_get_colour (frame, x, y);
    }
  for (int i = 0; i < N_BLOCKS; i++)
    {
      int count = 0;

      for (int j = 0; j < N_BLOCKS; j++)
        count += hp_rgb_get_distance (samples[i], samples[j]) <= HP_SAME_FILL;
      if (count > most)
        most = count, fill = samples[i];
    }
  return fill;
}

HpCellLook
hp_cell_look_take (cairo_surface_t *frame, const HpGrid *grid, int cell)
{
  cairo_rectangle_int_t area = hp_cell_get_area (grid, cell, -RIM);
  HpCellLook self = { .fill = find_fill (frame, grid, cell) };
  int sums[N_BLOCKS][3] = { 0 }, counts[N_BLOCKS] = { 0 }, strongest = -1;

  for (int y = 0; y < area.height; y++)
    for (int x = 0; x < area.width; x++)
      {
        guint32 rgb = hp_pixels_get_colour (frame, area.x + x, area.y + y);
        int block = y * HP_LOOK_SIDE / area.height * HP_LOOK_SIDE + x * HP_LOOK_SIDE / area.width;
        gboolean is_middle =
            4 * ABS (2 * x - area.width) < 2 * area.width && 4 * ABS (2 * y - area.height) < 2 * area.height;

        counts[block]++;
        for (int channel = 0; channel < 3; channel++)
          sums[block][channel] += hp_rgb_get_channel (rgb, channel);
        if (is_middle && hp_rgb_get_distance (rgb, self.fill) > strongest)
          strongest = hp_rgb_get_distance (self.ink = rgb, self.fill);
      }
  for (int block = 0; block < N_BLOCKS; block++)
    for (int channel = 0; channel < 3; channel++)
      self.blocks[block] = self.blocks[block] << 8 | sums[block][channel] / MAX (counts[block], 1);
  return self;
}

gboolean
hp_cell_look_differs (const HpCellLook *self, const HpCellLook *other)
{
  for (int block = 0; block < N_BLOCKS; block++)
    if (hp_rgb_get_distance (self->blocks[block], other->blocks[block]) > SAME_BLOCK)
      return TRUE;
  return FALSE;
}

/* Returns: the square of how far the change from @a_before to @a is from that of @b. */
static double
compare_changes (guint32 a, guint32 a_before, guint32 b, guint32 b_before)
{
  int most = 0;

  for (int channel = 0; channel < 3; channel++)
    most = MAX (most, ABS (hp_rgb_subtract (a, a_before, channel) - hp_rgb_subtract (b, b_before, channel)));
  return most * most;
}

double
hp_cell_look_get_distance (const HpCellLook *self, const HpCellLook *plain, const HpCellLook *other,
                           const HpCellLook *other_plain)
{
  double as_it_is = INK_WEIGHT * compare_changes (self->ink, 0, other->ink, 0), by_change = 0;

  for (int i = 0; i < N_BLOCKS; i++)
    {
      /* The numbers differ, so only the outer blocks are compared as they are. */
      gboolean is_outer = (i / HP_LOOK_SIDE + 1) % HP_LOOK_SIDE < 2 || (i + 1) % HP_LOOK_SIDE < 2;

      as_it_is += is_outer ? compare_changes (self->blocks[i], 0, other->blocks[i], 0)
                           : compare_changes (self->fill, 0, other->fill, 0);
      if (plain != NULL)
        by_change += compare_changes (self->blocks[i], plain->blocks[i], other->blocks[i], other_plain->blocks[i]);
    }
  as_it_is = sqrt (as_it_is / (N_BLOCKS + INK_WEIGHT));
  if (plain == NULL)
    return as_it_is;

  /* Games tint the cells that repeat a number, so two plain cells may differ. */
  by_change += INK_WEIGHT * compare_changes (self->ink, plain->ink, other->ink, other_plain->ink);
  by_change = sqrt (by_change / (N_BLOCKS + INK_WEIGHT));
  return (MIN (as_it_is, by_change) + TIE_BREAK * MAX (as_it_is, by_change)) / (1 + TIE_BREAK);
}
