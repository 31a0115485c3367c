#pragma once

#include <glib.h>

/* A borrowed rectangle of a Cairo image surface, as it would look over black. */
typedef struct
{
  const guint32 *pixels;
  gsize stride; /* in pixels */
  int width;
  int height;
} HpImage;

static inline HpImage
hp_image_crop (const HpImage *self, int x, int y, int width, int height)
{
  return (HpImage){ self->pixels + y * self->stride + x, self->stride, width, height };
}

/* Returns: 0xRRGGBB */
static inline guint32
hp_image_get_rgb (const HpImage *self, int x, int y)
{
  return self->pixels[y * self->stride + x] & 0xffffff;
}

static inline int
hp_rgb_get_grey (guint32 rgb)
{
  return (5 * (rgb >> 16) + 9 * (rgb >> 8 & 0xff) + 2 * (rgb & 0xff)) >> 4;
}

/* @share: of @other, in 256ths */
static inline guint32
hp_rgb_mix (guint32 rgb, guint32 other, guint32 share)
{
  return (((rgb & 0xff00ff) * (256 - share) + (other & 0xff00ff) * share + 0x800080) >> 8 & 0xff00ff)
         | (((rgb & 0xff00) * (256 - share) + (other & 0xff00) * share + 0x8000) >> 8 & 0xff00);
}

/* Returns: the colour between pixels, whose middles are at the halves. The picture has at least two each way. */
static inline guint32
hp_image_interpolate (const HpImage *self, double x, double y)
{
  int across = (int) CLAMP (x * 256 - 128, 0, (self->width - 1) * 256 - 1);
  int down = (int) CLAMP (y * 256 - 128, 0, (self->height - 1) * 256 - 1);
  const guint32 *above = self->pixels + (down >> 8) * self->stride + (across >> 8), *below = above + self->stride;

  return hp_rgb_mix (hp_rgb_mix (above[0], above[1], across & 0xff), hp_rgb_mix (below[0], below[1], across & 0xff),
                     down & 0xff);
}
