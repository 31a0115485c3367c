#include "hp-strokes.h"

#include <math.h>
#include <string.h>

/* Lengths are shares of the patch. */
static const struct
{
  double contrast; /* as a share of the number's; rejects gloss and the grain of paper */
  double width;    /* half that of a pale stroke; rejects stains */
  double length;   /* rejects the bar of a 4 */
  double slope;    /* in degrees; rejects the stem of a 7 */
  double offset;   /* from the middle; rejects rings and lines */
} limits = { 0.3, 0.07, 0.75, 60, 0.2 };

#define DEGREES_PER_STEP 6

/* @slope: in 256ths. Returns: how many columns the ink goes on for. */
static int
follow (const HpPatch *patch, const guint8 *is_ink, int y, int way, int slope)
{
  int count = 0;

  for (int x = patch->width / 2, row = 256 * y + 128;
       x >= 0 && x < patch->width && row >= 0 && row < 256 * patch->height && is_ink[row / 256 * patch->width + x];
       x += way, row += way * slope)
    count++;
  return count;
}

/* A hand may stray by a pixel, so each counts as ink if the one above or below it is. */
static void
find_ink (const HpPatch *patch, int contrast, guint8 *restrict is_ink)
{
  int size = patch->width * patch->height, aside = (int) ceil (limits.width * patch->height) * patch->width;
  int least = (int) (limits.contrast * contrast);
  guint8 padded[2 * HP_PATCH_MAX_SIZE * HP_PATCH_MAX_SIZE], marks[(HP_PATCH_MAX_SIZE + 2) * HP_PATCH_MAX_SIZE] = { 0 };
  guint8 *strengths = padded + aside;

  memset (padded, 255, size + 2 * aside);
  for (int i = 0; i < size; i++)
    strengths[i] = MAX (hp_patch_get_strength (patch, i), 0);
  for (int i = 0; i < size; i++)
    marks[patch->width + i] =
        (strengths[i] > 2 * least) | (strengths[i] - MIN (strengths[i - aside], strengths[i + aside]) > least);
  for (int i = 0; i < size; i++)
    is_ink[i] = marks[i] | marks[i + patch->width] | marks[i + 2 * patch->width];
}

HpStroke
hp_patch_find_stroke (const HpPatch *patch, int contrast)
{
  guint8 is_ink[HP_PATCH_MAX_SIZE * HP_PATCH_MAX_SIZE];
  HpBox middle = hp_patch_get_middle (patch, 0, 2 * limits.offset);
  HpStroke stroke = { 0 };

  find_ink (patch, contrast, is_ink);
  for (int degrees = (int) -limits.slope; degrees <= limits.slope; degrees += DEGREES_PER_STEP)
    {
      double slope = tan (degrees * G_PI / 180);
      int longest = 0;

      for (int y = middle.top; y <= middle.bottom; y++)
        {
          int count = follow (patch, is_ink, y, -1, (int) (256 * slope))
                      + follow (patch, is_ink, y, 1, (int) (256 * slope)) - 1;

          longest = MAX (longest, count);
        }

      double rise = (longest * fabs (slope) - 2) / patch->height, run = (double) longest / patch->width;
      double length = sqrt (run * run + rise * rise);
      if (length >= limits.length)
        stroke = (HpStroke){ MAX (stroke.length, length), MAX (stroke.rise, rise) };
    }
  return stroke;
}
