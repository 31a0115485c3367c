#pragma once

#include <glib.h>

/* A borrowed rectangle of a Cairo image surface. */
typedef struct
{
  const guint32 *pixels;
  gsize stride; /* in pixels */
  int width;
  int height;
  guint32 opaque; /* 0xff000000 where the fourth byte is not alpha, else 0 */
} HpImage;

static inline HpImage
hp_image_crop (const HpImage *self, int x, int y, int width, int height)
{
  return (HpImage){ self->pixels + y * self->stride + x, self->stride, width, height, self->opaque };
}

/* Returns: 0xRRGGBB, as it would look over white. */
static inline guint32
hp_image_get_rgb (const HpImage *self, int x, int y)
{
  guint32 pixel = self->pixels[y * self->stride + x];

  return (pixel + (~(pixel | self->opaque) >> 24) * 0x010101) & 0xffffff;
}

static inline int
hp_rgb_get_grey (guint32 rgb)
{
  return (5 * (rgb >> 16) + 9 * (rgb >> 8 & 0xff) + 2 * (rgb & 0xff)) >> 4;
}
