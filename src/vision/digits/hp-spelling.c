#include "hp-spelling.h"

#include <string.h>

/* How far a half may be from its digit, and how much nearer to it than to any other. */
#define LIKE 0.3
#define CLEAR_LEAD 0.7

/* The ink, of 255, that half a pixel nearer the middle is worth in choosing between equal gaps. */
#define CENTRING 8

#define UNCLEAR (-1)

/* Returns: the column with the least ink, of those that leave room for a digit on each side. */
static int
find_gap (const HpGlyph *glyph)
{
  int gap = 0, least = G_MAXINT;

  for (int x = glyph->width / 4; x <= glyph->width * 3 / 4; x++)
    {
      int ink = CENTRING * ABS (2 * x - glyph->width);

      for (int y = 0; y < glyph->height; y++)
        ink += glyph->ink[y * glyph->width + x];
      if (ink < least)
        {
          least = ink;
          gap = x;
        }
    }
  return gap;
}

/* Returns: (transfer full) (nullable) */
static HpGlyph *
cut_columns (const HpGlyph *glyph, int first, int count)
{
  g_autofree guint8 *ink = g_malloc ((gsize) count * glyph->height);

  for (int y = 0; y < glyph->height; y++)
    memcpy (ink + y * count, glyph->ink + y * glyph->width + first, count);
  return hp_glyph_new (ink, count, glyph->height);
}

/* Returns: the digit, 0 if it is like none that the board shows alone, or UNCLEAR. */
static int
find_digit (GPtrArray *groups, const HpGlyph *half)
{
  double distances[10] = { 1, 1, 1, 1, 1, 1, 1, 1, 1, 1 };
  int best = 0;

  for (guint i = 0; i < groups->len; i++)
    {
      const HpGroup *group = groups->pdata[i];
      int digit = group->name.value;

      if (!group->name.is_sure || digit > 9 || group->style != 0)
        continue;
      distances[digit] = MIN (distances[digit], hp_shape_get_distance (&half->shape, &group->clearest->glyph->shape));
      if (distances[digit] < distances[best])
        best = digit;
    }
  if (distances[best] > LIKE)
    return 0;

  for (int digit = 1; digit <= 9; digit++)
    if (digit != best && distances[best] > CLEAR_LEAD * distances[digit])
      return UNCLEAR;
  return best;
}

/* Returns: the number, or 0. */
static int
spell (GPtrArray *groups, const HpGroup *group)
{
  const HpGlyph *glyph = group->clearest->glyph;
  int gap = find_gap (glyph);
  g_autofree HpGlyph *left = cut_columns (glyph, 0, gap + 1);
  g_autofree HpGlyph *right = cut_columns (glyph, gap, glyph->width - gap);

  if (left == NULL || right == NULL)
    return 0;

  int tens = find_digit (groups, left);
  int units = find_digit (groups, right);

  /* No cell shows a zero to compare with, so that takes Tesseract's word too. */
  if (tens <= 0 || units == UNCLEAR || (units == 0 && group->name.value != 10 * tens))
    return 0;
  return 10 * tens + units;
}

void
hp_groups_spell_names (GPtrArray *groups, int highest)
{
  gboolean knows_one = FALSE;

  for (guint i = 0; i < groups->len; i++)
    knows_one |= ((HpGroup *) groups->pdata[i])->name.is_sure;

  for (guint i = 0; knows_one && highest >= 10 && i < groups->len; i++)
    {
      HpGroup *group = groups->pdata[i];
      int value = group->name.is_sure ? 0 : spell (groups, group);

      if (value != 0 && value <= highest)
        group->name = (HpName){ value, value == group->name.value ? group->name.confidence : 0, TRUE };
    }
}
