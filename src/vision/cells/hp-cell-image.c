#include "hp-cell-image.h"

#include "hp-patch.h"

#include <string.h>

#define MIN_CONTRAST 26
#define COLOURFUL 48

static int
get_channel (guint32 rgb, int channel)
{
  return rgb >> (16 - 8 * channel) & 0xff;
}

/* How much redder than @base a colour is. */
static int
get_redness (guint32 rgb, guint32 base)
{
  int red = get_channel (rgb, 0) - get_channel (base, 0);

  return red - MAX (get_channel (rgb, 1) - get_channel (base, 1), get_channel (rgb, 2) - get_channel (base, 2));
}

/* How far a colour is from being merely a lighter or darker @base. */
static int
get_chroma (guint32 rgb, guint32 base)
{
  int red = get_channel (rgb, 0) - get_channel (base, 0), green = get_channel (rgb, 1) - get_channel (base, 1);
  int blue = get_channel (rgb, 2) - get_channel (base, 2);

  return MAX (red, MAX (green, blue)) - MIN (red, MIN (green, blue));
}

static void
load_patch (HpPatch *patch, const HpImage *image)
{
  int factor = (MAX (image->width, image->height) + HP_PATCH_MAX_SIZE - 1) / HP_PATCH_MAX_SIZE, area = factor * factor;

  patch->width = image->width / factor;
  patch->height = image->height / factor;
  for (int y = 0; y < patch->height; y++)
    for (int x = 0; x < patch->width; x++)
      {
        guint32 rgb = hp_image_get_rgb (image, x, y), sums[3] = { 0 };

        if (factor > 1)
          {
            for (int dy = 0; dy < factor; dy++)
              for (int dx = 0; dx < factor; dx++)
                for (int channel = 0; channel < 3; channel++)
                  sums[channel] += get_channel (hp_image_get_rgb (image, x * factor + dx, y * factor + dy), channel);
            rgb = sums[0] / area << 16 | sums[1] / area << 8 | sums[2] / area;
          }
        patch->rgb[y * patch->width + x] = rgb;
      }
}

static HpBox
get_core (const HpPatch *patch)
{
  return hp_patch_get_middle (patch, 0.6, 0.46);
}

/* The commonest shade, which unlike the median holds where bold digits and a circle cover half the cell. */
static guint32
find_fill (const HpPatch *patch)
{
  HpBox box = hp_patch_get_middle (patch, 0.9, 0.9);
  int counts[256] = { 0 }, best = 0, best_count = 0, count = 0, sums[3] = { 0 };
  const int reach = 6;

  for (int y = box.top; y <= box.bottom; y++)
    for (int x = box.left; x <= box.right; x++)
      counts[hp_rgb_get_grey (patch->rgb[y * patch->width + x])]++;
  for (int grey = -reach; grey < 256; grey++)
    {
      count += (grey + reach < 256 ? counts[grey + reach] : 0) - (grey > reach ? counts[grey - reach - 1] : 0);
      if (count > best_count)
        {
          best_count = count;
          best = grey;
        }
    }

  count = 0;
  for (int y = box.top; y <= box.bottom; y++)
    for (int x = box.left; x <= box.right; x++)
      {
        guint32 rgb = patch->rgb[y * patch->width + x];

        if (ABS (hp_rgb_get_grey (rgb) - best) > reach)
          continue;
        count++;
        for (int channel = 0; channel < 3; channel++)
          sums[channel] += get_channel (rgb, channel);
      }
  count = MAX (count, 1);
  return (sums[0] + count / 2) / count << 16 | (sums[1] + count / 2) / count << 8 | (sums[2] + count / 2) / count;
}

/* Grey on red differs little in brightness, but well in green. */
static int
get_shade (const HpCellImage *self, guint32 rgb)
{
  return self->has_red_fill ? get_channel (rgb, 1) : hp_rgb_get_grey (rgb);
}

/* Returns: the shade of the ink less that of the fill. */
static int
find_ink_shade (const HpCellImage *self, const HpPatch *patch)
{
  HpBox core = get_core (patch);
  int counts[256] = { 0 }, fill = get_shade (self, patch->fill_rgb), darkest = 0, lightest = 255;
  int outliers = MAX ((core.right - core.left + 1) * (core.bottom - core.top + 1) / 50, 1);

  for (int y = core.top; y <= core.bottom; y++)
    for (int x = core.left; x <= core.right; x++)
      counts[get_shade (self, patch->rgb[y * patch->width + x])]++;
  for (int seen = counts[0]; seen <= outliers && darkest < 255;)
    seen += counts[++darkest];
  for (int seen = counts[255]; seen <= outliers && lightest > 0;)
    seen += counts[--lightest];
  return fill - darkest >= lightest - fill ? darkest - fill : lightest - fill;
}

/* Fills in the patch's ink. Tags, cursors and hints differ from the ink in colour, and are left out. */
static void
separate_ink (HpCellImage *self, HpPatch *patch, int contrast)
{
  HpBox core = get_core (patch);
  int fill = get_shade (self, patch->fill_rgb), gain = 255 * 256 / contrast;
  gint64 mass = 1, moments[3] = { 0 };
  int ink[3];
  guint32 ink_rgb = 0;

  for (int i = 0; i < patch->width * patch->height; i++)
    {
      int amount = (get_shade (self, patch->rgb[i]) - fill) * gain / 256;

      patch->ink[i] = CLAMP (amount, 0, 255);
    }

  for (int y = core.top; y <= core.bottom; y++)
    for (int i = y * patch->width + core.left; i <= y * patch->width + core.right; i++)
      {
        mass += patch->ink[i];
        for (int channel = 0; channel < 3; channel++)
          moments[channel] += get_channel (patch->rgb[i], channel) - get_channel (patch->fill_rgb, channel);
      }
  for (int channel = 0; channel < 3; channel++)
    {
      ink[channel] = 255 * moments[channel] / mass;
      ink_rgb = ink_rgb << 8 | CLAMP (get_channel (patch->fill_rgb, channel) + ink[channel], 0, 255);
    }
  self->redness = (double) get_redness (ink_rgb, patch->fill_rgb) / MAX (ABS (ink[1]), 2 * COLOURFUL);
  self->has_red_ink = !self->has_red_fill && self->redness > 0.3;

  for (int y = 0; y < patch->height; y++)
    for (int x = 0; x < patch->width; x++)
      {
        int i = y * patch->width + x, most = 255;

        if (patch->ink[i] == 0 || hp_box_contains (&core, x, y)
            || get_chroma (patch->rgb[i], patch->fill_rgb) < COLOURFUL)
          continue;
        /* There is no more ink in a pixel than each of its channels allows. */
        for (int channel = 0; channel < 3; channel++)
          if (2 * ABS (ink[channel]) > ABS (contrast))
            most = MIN (most, 255 * (get_channel (patch->rgb[i], channel) - get_channel (patch->fill_rgb, channel))
                                  / ink[channel]);
        patch->ink[i] = CLAMP (most, 0, patch->ink[i]);
      }
}

static gboolean
is_coloured (const HpPatch *patch, int x, int y)
{
  guint32 rgb = patch->rgb[y * patch->width + x];

  return get_chroma (rgb, patch->fill_rgb) >= COLOURFUL && get_redness (rgb, patch->fill_rgb) < 0;
}

/* Leaves out a frame, which runs on to the middle of the sides. */
static int
count_coloured (const HpPatch *patch, int left, int top, int size)
{
  int count = 0;

  for (int y = top; y < top + size; y++)
    for (int x = left; x < left + size; x++)
      count += is_coloured (patch, x, y) && !is_coloured (patch, patch->width / 2, y)
               && !is_coloured (patch, x, patch->height / 2);
  return count;
}

/* A tag fills one top corner, where a cursor marks all four alike. */
static gboolean
has_tag (const HpPatch *patch)
{
  int size = MIN (patch->width, patch->height) / 6;

  for (int side = 0; side < 2; side++)
    {
      int left = side * (patch->width - size), top = count_coloured (patch, left, 0, size);
      int bottom = count_coloured (patch, left, patch->height - size, size);

      if (top >= size && (bottom == 0 || top - bottom > size * size / 3))
        return TRUE;
    }
  return FALSE;
}

HpCellImage *
hp_cell_image_new (const HpImage *image)
{
  HpCellImage *self = g_new0 (HpCellImage, 1);
  g_autofree HpPatch *patch = g_new0 (HpPatch, 1);
  int contrast;

  load_patch (patch, image);
  patch->fill_rgb = find_fill (patch);
  self->fill = hp_rgb_get_grey (patch->fill_rgb);
  self->has_red_fill = get_redness (patch->fill_rgb, 0) > 3 * COLOURFUL;
  self->is_tagged = has_tag (patch);

  contrast = find_ink_shade (self, patch);
  if (ABS (contrast) < MIN_CONTRAST)
    return self;

  self->contrast = ABS (contrast);
  separate_ink (self, patch, contrast);
  hp_patch_erase_lines (patch);
  self->is_circled = hp_patch_erase_circle (patch);
  self->is_cluttered = !hp_patch_isolate_number (patch, self->is_circled);
  self->glyph = hp_glyph_new (patch->ink, patch->width, patch->height);
  if (self->glyph != NULL)
    self->height = self->glyph->body_height / patch->height;
  return self;
}

void
hp_cell_image_free (HpCellImage *self)
{
  g_free (self->glyph);
  g_free (self);
}

static inline guint64
mix (guint64 hash, guint64 value)
{
  hash = (hash ^ value) * 0x9e3779b97f4a7c15;
  return hash ^ hash >> 29;
}

guint64
hp_cell_image_hash_pixels (const HpImage *image)
{
  guint64 hash = mix (mix (image->width, image->opaque), image->height);
  guint64 opaque = (guint64) image->opaque << 32 | image->opaque;

  for (int y = 0; y < image->height; y++)
    {
      const guint32 *row = image->pixels + y * image->stride;
      guint64 row_hash = row[image->width - 1] | opaque, pair;

      for (int x = 0; x + 1 < image->width; x += 2)
        {
          memcpy (&pair, row + x, sizeof pair);
          row_hash = mix (row_hash * 3, pair | opaque);
        }
      hash = mix (hash, row_hash);
    }
  return hash;
}
