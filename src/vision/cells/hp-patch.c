#include "hp-patch.h"

#include "hp-leptonica.h"

#include <math.h>
#include <string.h>

/* Of 255: ink that surely belongs to a stroke, and ink that may. */
#define SOLID 128
#define FAINT 80

/* Shares of the patch. No square of this size fits into a bold digit. */
#define WIDER_THAN_STROKES 0.36
/* Each digit of a number reaches into this middle, which is lower where the rest of a ring may lie above and below. */
#define MIDDLE_WIDTH 0.62
#define MIDDLE_HEIGHT 0.6
#define RINGED_MIDDLE_HEIGHT 0.45
/* Ink that is lower, or further off the centre, is a speck or a corner note. */
#define MIN_NUMBER_HEIGHT 0.15
#define MIN_NUMBER_PIXELS 4
#define MAX_OFFSET 0.2

HpBox
hp_patch_get_middle (const HpPatch *patch, double width, double height)
{
  int left = (int) round (patch->width * (1 - width) / 2), top = (int) round (patch->height * (1 - height) / 2);

  return (HpBox){ left, top, patch->width - 1 - left, patch->height - 1 - top };
}

void
hp_patch_erase_shadows (HpPatch *patch)
{
  g_autoptr (PIX) ink = pixCreate (patch->width, patch->height, 8);
  g_autoptr (PIX) shadows = NULL;
  int window = (int) (WIDER_THAN_STROKES * MIN (patch->width, patch->height)) | 1;

  for (int y = 0; y < patch->height; y++)
    memcpy (hp_pix_get_row (ink, y), patch->ink + y * patch->width, patch->width);
  pixEndianByteSwap (ink);
  shadows = pixOpenGray (ink, window, window);
  for (int y = 0; y < patch->height; y++)
    {
      const l_uint32 *row = hp_pix_get_row (shadows, y);

      for (int x = 0, i = y * patch->width; x < patch->width; x++, i++)
        patch->ink[i] =
            255 * (patch->ink[i] - (int) GET_DATA_BYTE (row, x)) / MAX (255 - (int) GET_DATA_BYTE (row, x), FAINT);
    }
}

static gboolean
looks_like_number (const HpPatch *patch, const HpBox *box)
{
  int height = box->bottom - box->top + 1;

  return height >= MIN_NUMBER_PIXELS && height >= MIN_NUMBER_HEIGHT * patch->height && height < patch->height
         && ABS (box->left + box->right + 1 - patch->width) < 2 * MAX_OFFSET * patch->width
         && ABS (box->top + box->bottom + 1 - patch->height) < 2 * MAX_OFFSET * patch->height;
}

int
hp_patch_take_blob (const HpPatch *patch, guint8 *marked, int start, HpBox *box)
{
  guint16 queue[HP_PATCH_MAX_SIZE * HP_PATCH_MAX_SIZE];
  int count = 1;

  queue[0] = start;
  marked[start] = FALSE;
  for (int head = 0; head < count; head++)
    {
      int x = queue[head] % patch->width, y = queue[head] / patch->width;
      HpBox near = hp_patch_get_neighbourhood (patch, x, y);

      hp_box_include (box, x, y);
      for (y = near.top; y <= near.bottom; y++)
        for (int i = y * patch->width + near.left; i <= y * patch->width + near.right; i++)
          if (marked[i])
            {
              marked[i] = FALSE;
              queue[count++] = i;
            }
    }
  return count;
}

/* Whether a pixel that has been taken, between @before and @after, is at that place or beside it. */
static gboolean
touches (const HpPatch *patch, const guint8 *before, const guint8 *after, int x, int y)
{
  HpBox near = hp_patch_get_neighbourhood (patch, x, y);

  for (y = near.top; y <= near.bottom; y++)
    for (int i = y * patch->width + near.left; i <= y * patch->width + near.right; i++)
      if (before[i] != after[i])
        return TRUE;
  return FALSE;
}

gboolean
hp_patch_isolate_number (HpPatch *patch, gboolean is_circled)
{
  HpBox middle = hp_patch_get_middle (patch, MIDDLE_WIDTH, is_circled ? RINGED_MIDDLE_HEIGHT : MIDDLE_HEIGHT);
  guint8 inked[HP_PATCH_MAX_SIZE * HP_PATCH_MAX_SIZE], left[HP_PATCH_MAX_SIZE * HP_PATCH_MAX_SIZE];

  /* A hairline is fainter, and in the middle there is nothing else that it could be. */
  for (int y = 0, i = 0; y < patch->height; y++)
    for (int x = 0; x < patch->width; x++, i++)
      left[i] = inked[i] = patch->ink[i] >= (hp_box_contains (&middle, x, y) ? FAINT / 2 : FAINT);

  patch->number = (HpBox){ patch->width, patch->height, -1, -1 };
  for (int y = middle.top; y <= middle.bottom; y++)
    for (int i = y * patch->width + middle.left; i <= y * patch->width + middle.right; i++)
      if (left[i] && patch->ink[i] >= SOLID)
        hp_patch_take_blob (patch, left, i, &patch->number);

  /* The soft edges of the strokes stay too. */
  for (int y = 0, i = 0; y < patch->height; y++)
    for (int x = 0; x < patch->width; x++, i++)
      if (patch->ink[i] != 0 && !touches (patch, inked, left, x, y))
        patch->ink[i] = 0;
  return looks_like_number (patch, &patch->number);
}
