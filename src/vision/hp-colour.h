#pragma once

#include <glib.h>

/* The chroma of a tag or a cursor, which the fringes of a compressed number do not reach. */
#define HP_COLOURFUL 48

/* Colours are 0xRRGGBB, and these are their channels. */
enum
{
  HP_RED,
  HP_GREEN,
  HP_BLUE
};

static inline int
hp_rgb_get_channel (guint32 rgb, int channel)
{
  return rgb >> (16 - 8 * channel) & 0xff;
}

static inline int
hp_rgb_subtract (guint32 rgb, guint32 base, int channel)
{
  return hp_rgb_get_channel (rgb, channel) - hp_rgb_get_channel (base, channel);
}

/* How much more of one channel than of the others a colour adds to @base. */
static inline int
hp_rgb_get_excess (guint32 rgb, guint32 base, int channel)
{
  return hp_rgb_subtract (rgb, base, channel)
         - MAX (hp_rgb_subtract (rgb, base, (channel + 1) % 3), hp_rgb_subtract (rgb, base, (channel + 2) % 3));
}

static inline int
hp_rgb_get_redness (guint32 rgb, guint32 base)
{
  return hp_rgb_get_excess (rgb, base, HP_RED);
}

static inline int
hp_rgb_get_greenness (guint32 rgb, guint32 base)
{
  return hp_rgb_get_excess (rgb, base, HP_GREEN);
}

/* How far a colour is from being merely a lighter or darker @base. */
static inline int
hp_rgb_get_chroma (guint32 rgb, guint32 base)
{
  int red = hp_rgb_subtract (rgb, base, 0), green = hp_rgb_subtract (rgb, base, 1);
  int blue = hp_rgb_subtract (rgb, base, 2);

  return MAX (red, MAX (green, blue)) - MIN (red, MIN (green, blue));
}

/* The largest difference in any channel. */
static inline int
hp_rgb_get_distance (guint32 rgb, guint32 other)
{
  int red = ABS (hp_rgb_subtract (rgb, other, 0)), green = ABS (hp_rgb_subtract (rgb, other, 1));
  int blue = ABS (hp_rgb_subtract (rgb, other, 2));

  return MAX (red, MAX (green, blue));
}
