#pragma once

#include "hp-colour.h"

/* More pixels would not improve a glyph that Tesseract gets at a height of 40. */
#define HP_PATCH_MAX_SIZE 72

/* All four sides are inclusive. */
typedef struct
{
  int left;
  int top;
  int right;
  int bottom;
} HpBox;

/* The inside of one cell, shrunk if it is large, on its way to becoming a glyph. */
typedef struct
{
  int width;
  int height;
  guint32 fill_rgb;
  gboolean has_dark_ink;
  guint32 rgb[HP_PATCH_MAX_SIZE * HP_PATCH_MAX_SIZE];
  guint8 ink[HP_PATCH_MAX_SIZE * HP_PATCH_MAX_SIZE]; /* 0 to 255 */
  HpBox number;                                      /* once it has been isolated */
} HpPatch;

static inline gboolean
hp_box_contains (const HpBox *box, int x, int y)
{
  return x >= box->left && x <= box->right && y >= box->top && y <= box->bottom;
}

static inline void
hp_box_include (HpBox *box, int x, int y)
{
  *box = (HpBox){ MIN (box->left, x), MIN (box->top, y), MAX (box->right, x), MAX (box->bottom, y) };
}

/* A pixel and those round it. */
static inline HpBox
hp_patch_get_neighbourhood (const HpPatch *patch, int x, int y)
{
  return (HpBox){ MAX (x - 1, 0), MAX (y - 1, 0), MIN (x + 1, patch->width - 1), MIN (y + 1, patch->height - 1) };
}

/* How far a pixel goes from the fill towards the ink, in the channel that goes furthest. */
static inline int
hp_patch_get_strength (const HpPatch *patch, int pixel)
{
  int strength = -255;

  for (int channel = 0; channel < 3; channel++)
    {
      int change = hp_rgb_subtract (patch->rgb[pixel], patch->fill_rgb, channel);

      strength = MAX (strength, patch->has_dark_ink ? -change : change);
    }
  return strength;
}

/* A box about the centre, whose sides are the given shares of the patch's. */
HpBox hp_patch_get_middle (const HpPatch *patch, double width, double height);

/* Takes away the ink that is too broad to be a stroke. */
void hp_patch_erase_shadows (HpPatch *patch);

/* Unmarks the pixels that hang together with @start, and grows @box round them. Returns: how many they are. */
int hp_patch_take_blob (const HpPatch *patch, guint8 *marked, int start, HpBox *box);

/* Keeps only the strokes that reach the middle. Returns: whether they have the size and place of a number. */
gboolean hp_patch_isolate_number (HpPatch *patch, gboolean is_circled);
