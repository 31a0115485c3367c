#include "hp-cell-image.h"

#include "hp-colour.h"
#include "hp-keep-marks.h"
#include "hp-median.h"

#include <string.h>

/* Of 255: more than noise and JPEG ringing leave in an empty cell, and under half of the faintest number's. */
#define MIN_CONTRAST 26
/* The redness of a fill that is red, and not pink or brown. */
#define RED_FILL (3 * HP_COLOURFUL)
/* The redness of an ink, as a share of its contrast, that coloured fringes do not average out to. */
#define RED_INK 0.3

/* Shares of the patch. Every number crosses the core, and no ring, tag or line does. */
#define CORE_WIDTH 0.6
#define CORE_HEIGHT 0.46
/* Leaves out what is left of the lines. */
#define INSIDE 0.9
/* A corner is sampled beyond a wide number, over more than a ring or a rounded tile takes of it. */
#define CORNER_SIZE 0.2

/* Grey levels that noise puts on either side of a fill. */
#define FILL_REACH 6
/* One pixel in so many of the core may be darker than the ink. A thin 1 covers more. */
#define PIXELS_PER_OUTLIER 50
/* The share of the contrast at which a shadow in a corner starts to pass for a hairline. */
#define SHADOW 0.12

/* Pencil lies between these shares of the print's contrast, which must leave it room above the grain of the paper. */
#define LIGHTEST_PENCIL 0.2
#define DARKEST_PENCIL 0.75
#define MIN_HATCHED_CONTRAST 100
/* Print stands out from pencil by this share of what the paper does. The halo round a light number is weaker. */
#define PRINT_UNDER_PENCIL 0.4
/* Shading covers more of this middle of the patch than a pencil ring does. */
#define HATCHED_MIDDLE 0.76
#define HATCHED_SHARE 0.33
/* In pixels. In a cell too small for this, blur leaves no bare paper. */
#define MIN_RIM 2

/* The share of a cell that is looked at again if its number is under half that high, and the pixels that this takes. */
#define ZOOM 0.45
#define MIN_ZOOMED 20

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
                  sums[channel] +=
                      hp_rgb_get_channel (hp_image_get_rgb (image, x * factor + dx, y * factor + dy), channel);
            rgb = sums[0] / area << 16 | sums[1] / area << 8 | sums[2] / area;
          }
        patch->rgb[y * patch->width + x] = rgb;
      }
}

static HpBox
get_core (const HpPatch *patch)
{
  return hp_patch_get_middle (patch, CORE_WIDTH, CORE_HEIGHT);
}

/* The commonest shade, which unlike the median holds where bold digits and a circle cover half the cell. */
static guint32
find_fill (const HpPatch *patch)
{
  HpBox box = hp_patch_get_middle (patch, INSIDE, INSIDE);
  int counts[256] = { 0 }, best = 0, best_count = 0, count = 0, sums[3] = { 0 };

  for (int y = box.top; y <= box.bottom; y++)
    for (int x = box.left; x <= box.right; x++)
      counts[hp_rgb_get_grey (patch->rgb[y * patch->width + x])]++;
  for (int grey = -FILL_REACH; grey < 256; grey++)
    {
      count += (grey + FILL_REACH < 256 ? counts[grey + FILL_REACH] : 0)
               - (grey > FILL_REACH ? counts[grey - FILL_REACH - 1] : 0);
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

        if (ABS (hp_rgb_get_grey (rgb) - best) > FILL_REACH)
          continue;
        count++;
        for (int channel = 0; channel < 3; channel++)
          sums[channel] += hp_rgb_get_channel (rgb, channel);
      }
  count = MAX (count, 1);
  return (sums[0] + count / 2) / count << 16 | (sums[1] + count / 2) / count << 8 | (sums[2] + count / 2) / count;
}

/* Pencil is of many greys, so the paper between its strokes may be the commonest shade of a shaded cell.
 * @contrast: of ink that is darker than the fill.
 * Returns: whether it is so. The fill is then the pencil's. */
static gboolean
find_hatching (HpPatch *patch, int contrast)
{
  HpBox box = hp_patch_get_middle (patch, HATCHED_MIDDLE, HATCHED_MIDDLE);
  int paper = hp_rgb_get_grey (patch->fill_rgb), counts[256] = { 0 }, hatched = 0, total = 0;
  int lightest = paper - (int) (LIGHTEST_PENCIL * contrast), darkest = paper - (int) (DARKEST_PENCIL * contrast);
  int rim = MIN (box.left, box.top) / 2, steps[] = { 0, -rim, rim, -rim * patch->width, rim * patch->width };

  if (rim < MIN_RIM)
    return FALSE;
  for (int y = box.top; y <= box.bottom; y += 2)
    for (int i = y * patch->width + box.left + y % 4 / 2; i <= y * patch->width + box.right; i += 2)
      {
        int grey = hp_rgb_get_grey (patch->rgb[i]);
        gboolean is_by_ink = FALSE;

        /* The blurred rim of the number is as grey as pencil. */
        for (gsize step = 0; step < G_N_ELEMENTS (steps); step++)
          is_by_ink |= hp_rgb_get_grey (patch->rgb[i + steps[step]]) < darkest;
        total += !is_by_ink;
        if (is_by_ink || grey > lightest || hp_rgb_get_chroma (patch->rgb[i], patch->fill_rgb) >= HP_COLOURFUL)
          continue;
        counts[grey]++;
        hatched++;
      }
  if (hatched <= HATCHED_SHARE * total)
    return FALSE;
  /* The lower quartile is the grey of a stroke without its rim. */
  patch->fill_rgb = 0x010101 * hp_median_of_counts (counts, hatched / 2);
  return TRUE;
}

/* Grey on red differs little in brightness, but well in green. */
static int
get_shade (const HpCellImage *self, guint32 rgb)
{
  return self->has_red_fill ? hp_rgb_get_channel (rgb, 1) : hp_rgb_get_grey (rgb);
}

/* Returns: the shade of the ink less that of the fill. */
static int
find_ink_shade (const HpCellImage *self, const HpPatch *patch, gboolean is_hatched)
{
  HpBox core = get_core (patch);
  int counts[256] = { 0 }, fill = get_shade (self, patch->fill_rgb), darkest = 0, lightest = 255;
  int outliers = MAX ((core.right - core.left + 1) * (core.bottom - core.top + 1) / PIXELS_PER_OUTLIER, 1);

  for (int y = core.top; y <= core.bottom; y++)
    for (int x = core.left; x <= core.right; x++)
      counts[get_shade (self, patch->rgb[y * patch->width + x])]++;
  for (int seen = counts[0]; seen <= outliers && darkest < 255;)
    seen += counts[++darkest];
  for (int seen = counts[255]; seen <= outliers && lightest > 0;)
    seen += counts[--lightest];
  /* Paper that shows between strokes of pencil is no ink. */
  is_hatched |= fill - darkest >= MAX (PRINT_UNDER_PENCIL * (lightest - fill), 2 * MIN_CONTRAST);
  return is_hatched || fill - darkest >= lightest - fill ? darkest - fill : lightest - fill;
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
          moments[channel] += hp_rgb_subtract (patch->rgb[i], patch->fill_rgb, channel);
      }
  for (int channel = 0; channel < 3; channel++)
    {
      ink[channel] = 255 * moments[channel] / mass;
      ink_rgb = ink_rgb << 8 | CLAMP (hp_rgb_get_channel (patch->fill_rgb, channel) + ink[channel], 0, 255);
    }
  self->redness = (double) hp_rgb_get_redness (ink_rgb, patch->fill_rgb) / MAX (ABS (ink[1]), 2 * HP_COLOURFUL);
  self->has_red_ink = !self->has_red_fill && self->redness > RED_INK;

  for (int y = 0; y < patch->height; y++)
    for (int x = 0; x < patch->width; x++)
      {
        int i = y * patch->width + x, most = 255;

        if (patch->ink[i] == 0 || hp_box_contains (&core, x, y)
            || hp_rgb_get_chroma (patch->rgb[i], patch->fill_rgb) < HP_COLOURFUL)
          continue;
        /* There is no more ink in a pixel than each of its channels allows. */
        for (int channel = 0; channel < 3; channel++)
          if (2 * ABS (ink[channel]) > ABS (contrast))
            most = MIN (most, 255 * (hp_rgb_subtract (patch->rgb[i], patch->fill_rgb, channel)) / ink[channel]);
        patch->ink[i] = CLAMP (most, 0, patch->ink[i]);
      }
}

static void
measure_corners (HpCellImage *self, const HpPatch *patch)
{
  HpBox inside = hp_patch_get_middle (patch, INSIDE, INSIDE);
  int width = MAX ((int) (CORNER_SIZE * patch->width), 1), height = MAX ((int) (CORNER_SIZE * patch->height), 1);
  int bends = 0;

  for (int corner = 0; corner < 4; corner++)
    {
      int left = corner % 2 ? inside.right + 1 - width : inside.left;
      int top = corner / 2 ? inside.bottom + 1 - height : inside.top;
      int counts[256] = { 0 };

      for (int y = top; y < top + height; y++)
        for (int x = left; x < left + width; x++)
          {
            const guint32 *pixel = &patch->rgb[y * patch->width + x];
            int grey = hp_rgb_get_grey (*pixel), step = MIN (inside.left, inside.top) * (patch->width + 1);

            counts[grey]++;
            bends += ABS (hp_rgb_get_grey (pixel[-step]) + hp_rgb_get_grey (pixel[step]) - 2 * grey);
          }
      self->corners[corner] = hp_median_of_counts (counts, width * height);
    }
  self->grain = bends / (4 * width * height);
}

static gboolean
has_shadow (const HpCellImage *self, int contrast)
{
  for (int corner = 0; corner < 4; corner++)
    if ((double) (self->corners[corner] - self->fill) / contrast > SHADOW)
      return !self->is_tagged;
  return FALSE;
}

static HpCellImage *
look_at (const HpImage *image)
{
  HpCellImage *self = g_new0 (HpCellImage, 1);
  g_autofree HpPatch *patch = g_new (HpPatch, 1);
  int contrast;

  load_patch (patch, image);
  patch->fill_rgb = find_fill (patch);
  self->has_red_fill = hp_rgb_get_redness (patch->fill_rgb, 0) > RED_FILL;
  self->is_tagged = hp_patch_has_tag (patch);
  measure_corners (self, patch);

  contrast = find_ink_shade (self, patch, FALSE);
  patch->has_dark_ink = contrast < 0;
  if (ABS (contrast) >= MIN_CONTRAST)
    self->stroke = hp_patch_find_stroke (patch, ABS (contrast));
  self->is_hatched = contrast <= -MIN_HATCHED_CONTRAST && !self->has_red_fill && find_hatching (patch, -contrast);
  if (self->is_hatched)
    contrast = find_ink_shade (self, patch, TRUE);
  self->fill_rgb = patch->fill_rgb;
  self->fill = hp_rgb_get_grey (patch->fill_rgb);
  if (ABS (contrast) < MIN_CONTRAST)
    return self;

  self->contrast = ABS (contrast);
  self->has_dark_ink = patch->has_dark_ink = contrast < 0;
  separate_ink (self, patch, contrast);
  if (has_shadow (self, contrast))
    hp_patch_erase_shadows (patch);
  self->is_circled = hp_patch_erase_ring (patch, self->contrast);
  self->is_framed = !self->is_circled && hp_patch_has_frame (patch);
  self->is_cluttered = !hp_patch_isolate_number (patch, self->is_circled);
  self->is_tagged |= hp_patch_has_dot (patch, self->contrast);
  self->glyph = hp_glyph_new (patch->ink, patch->width, patch->height);
  if (self->glyph == NULL)
    return self;
  self->height = self->glyph->body_height / patch->height;
  self->mass = self->glyph->mass / (patch->width * patch->height);
  self->is_cluttered |= hp_shape_is_blot (&self->glyph->shape)
                        || (self->glyph->pieces > 2 && 2 * self->glyph->width > 3 * self->glyph->height);
  return self;
}

HpCellImage *
hp_cell_image_new (const HpImage *image)
{
  HpCellImage *self = look_at (image);
  int width = (int) (ZOOM * image->width), height = (int) (ZOOM * image->height);

  if (self->height > ZOOM / 2 || MIN (width, height) < MIN_ZOOMED)
    return self;

  /* A tiny number takes a closer look, though the marks lie round it. */
  HpImage middle = hp_image_crop (image, (image->width - width) / 2, (image->height - height) / 2, width, height);
  HpCellImage *close = look_at (&middle);

  if (hp_cell_image_shows_number (close))
    {
      g_free (self->glyph);
      self->glyph = g_steal_pointer (&close->glyph);
      self->height = ZOOM * close->height;
      self->mass = ZOOM * ZOOM * close->mass;
      self->contrast = close->contrast;
      self->has_dark_ink = close->has_dark_ink;
      self->is_cluttered = FALSE;
      self->is_tagged = FALSE;
    }
  hp_cell_image_free (close);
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
  guint64 hash = mix (mix (1, image->width), image->height);
  guint64 opaque = G_GUINT64_CONSTANT (0xff000000ff000000);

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
