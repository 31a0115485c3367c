#include "hp-patch.h"

#include <math.h>
#include <string.h>

/* Of 255: ink that surely belongs to a stroke, and ink that may. */
#define SOLID 128
#define FAINT 80

HpBox
hp_patch_get_middle (const HpPatch *patch, double width, double height)
{
  int left = (int) round (patch->width * (1 - width) / 2), top = (int) round (patch->height * (1 - height) / 2);

  return (HpBox){ left, top, patch->width - 1 - left, patch->height - 1 - top };
}

void
hp_patch_erase_lines (HpPatch *patch)
{
  for (int side = 0; side < 4; side++)
    {
      int depth = side < 2 ? patch->height : patch->width, length = side < 2 ? patch->width : patch->height;
      int along = side < 2 ? 1 : patch->width, inward = (side < 2 ? patch->width : 1) * (side % 2 ? -1 : 1);
      guint8 *edge = patch->ink - (side % 2 ? (depth - 1) * inward : 0);
      int margin = length / 6, erase = 0;

      for (int row = 0; row <= depth / 7; row++)
        {
          int gaps = 0;

          for (int i = margin; i < length - margin; i++)
            gaps += edge[row * inward + i * along] < FAINT;
          if (gaps == 0)
            erase = row + 1;
        }
      for (int row = 0; row < erase; row++)
        for (int i = 0; i < length; i++)
          edge[row * inward + i * along] = 0;
    }
}

/* Returns: how far out the ring's inner edge lies along a ray, as a share of the patch; 0 if there is no ring. */
static double
find_ring (const HpPatch *patch, double angle)
{
  double dx = cos (angle) * patch->width, dy = sin (angle) * patch->height, inner = 0;

  for (int step = (int) (1.2 * patch->width); step > 0.8 * patch->width; step--)
    {
      double radius = step / (2.0 * patch->width);
      int x = (int) floor (patch->width / 2.0 + radius * dx), y = (int) floor (patch->height / 2.0 + radius * dy);

      if (x < 0 || y < 0 || x >= patch->width || y >= patch->height)
        continue;
      if (patch->ink[y * patch->width + x] >= FAINT / 2)
        inner = radius;
      else if (inner > 0)
        break;
    }
  return inner;
}

gboolean
hp_patch_erase_circle (HpPatch *patch)
{
  double radii[4] = { 0 }, radius, centre_x, centre_y;
  int misses = 0;

  /* Only near the diagonals does a ring that touches the lines lie within the patch. */
  for (int corner = 0; corner < 4; corner++)
    {
      double angle = G_PI / 4 + corner * G_PI / 2, before, after;

      radii[corner] = find_ring (patch, angle);
      if (radii[corner] == 0)
        return FALSE;
      before = find_ring (patch, angle - 0.2);
      after = find_ring (patch, angle + 0.2);
      misses += (before == 0) + (after == 0);
      /* The corner of a number may touch the ring on one ray, but not on all three. */
      radii[corner] = MAX (radii[corner], MIN (before, after));
    }
  radius = (radii[0] + radii[1] + radii[2] + radii[3]) / 4;
  if (misses > 1 || radius < 0.43)
    return FALSE;

  centre_x = 0.5 + (radii[0] - radii[1] - radii[2] + radii[3]) / (2 * G_SQRT2);
  centre_y = 0.5 + (radii[0] + radii[1] - radii[2] - radii[3]) / (2 * G_SQRT2);
  radius -= 0.4 / patch->width;
  for (int y = 0; y < patch->height; y++)
    for (int x = 0; x < patch->width; x++)
      {
        double dx = (x + 0.5) / patch->width - centre_x, dy = (y + 0.5) / patch->height - centre_y;

        if (dx * dx + dy * dy > radius * radius)
          patch->ink[y * patch->width + x] = 0;
      }
  return TRUE;
}

static gboolean
looks_like_number (const HpPatch *patch, const HpBox *box)
{
  int height = box->bottom - box->top + 1;

  return height >= 4 && height >= 0.15 * patch->height && height < patch->height
         && ABS (box->left + box->right + 1 - patch->width) < 0.4 * patch->width
         && ABS (box->top + box->bottom + 1 - patch->height) < 0.4 * patch->height;
}

gboolean
hp_patch_isolate_number (HpPatch *patch, gboolean is_circled)
{
  HpBox middle = hp_patch_get_middle (patch, 0.62, is_circled ? 0.45 : 0.6),
        box = { patch->width, patch->height, -1, -1 };
  guint8 kept[HP_PATCH_MAX_SIZE * HP_PATCH_MAX_SIZE] = { 0 };
  guint16 queue[HP_PATCH_MAX_SIZE * HP_PATCH_MAX_SIZE];
  int count = 0;

  for (int y = middle.top; y <= middle.bottom; y++)
    for (int i = y * patch->width + middle.left; i <= y * patch->width + middle.right; i++)
      if (patch->ink[i] >= SOLID)
        {
          kept[i] = patch->ink[i];
          queue[count++] = i;
        }

  for (int head = 0; head < count; head++)
    {
      int x = queue[head] % patch->width, y = queue[head] / patch->width;

      box = (HpBox){ MIN (box.left, x), MIN (box.top, y), MAX (box.right, x), MAX (box.bottom, y) };
      for (int near_y = MAX (y - 1, 0); near_y <= MIN (y + 1, patch->height - 1); near_y++)
        for (int near_x = MAX (x - 1, 0); near_x <= MIN (x + 1, patch->width - 1); near_x++)
          {
            int i = near_y * patch->width + near_x;

            /* A hairline is fainter, and in the middle there is nothing else that it could be. */
            if (kept[i] == 0 && patch->ink[i] >= (hp_box_contains (&middle, near_x, near_y) ? FAINT / 2 : FAINT))
              queue[count++] = i;
            kept[i] = patch->ink[i];
          }
    }

  memcpy (patch->ink, kept, sizeof kept);
  return looks_like_number (patch, &box);
}
