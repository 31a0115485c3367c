#include "hp-flatten.h"

#include "hp-image.h"

#define ALPHA 3

static const guint8 *
get_more_opaque (const guint8 *a, const guint8 *b)
{
  return a[ALPHA] >= b[ALPHA] ? a : b;
}

/* The ink is judged where its outline bends. That is all round a digit, but nowhere along a ruled line or the edge of a
 * filled cell, which may well be pale where the digits are dark. */
static gboolean
has_light_ink (GdkPixbuf *pixbuf)
{
  int width = gdk_pixbuf_get_width (pixbuf), height = gdk_pixbuf_get_height (pixbuf);
  gsize stride = gdk_pixbuf_get_rowstride (pixbuf);
  gint64 lightness = 0;

  for (int y = 0; y + 1 < height; y++)
    {
      const guint8 *upper = gdk_pixbuf_read_pixels (pixbuf) + y * stride, *lower = upper + stride;

      for (int x = 0; x + 1 < width; x++, upper += 4, lower += 4)
        {
          gint64 bend = ABS (upper[ALPHA] - upper[4 + ALPHA] - lower[ALPHA] + lower[4 + ALPHA]);

          if (bend == 0)
            continue;

          const guint8 *ink = get_more_opaque (get_more_opaque (upper, upper + 4), get_more_opaque (lower, lower + 4));
          lightness += bend * (hp_rgb_get_grey (ink[0] << 16 | ink[1] << 8 | ink[2]) - 0x80);
        }
    }
  return lightness > 0;
}

static inline guint32
blend (guint32 sample, guint32 alpha, guint32 ground)
{
  return (sample * alpha + ground * (0xff - alpha)) / 0xff;
}

cairo_surface_t *
hp_flatten (GdkPixbuf *pixbuf)
{
  int width = gdk_pixbuf_get_width (pixbuf), height = gdk_pixbuf_get_height (pixbuf);
  int channels = gdk_pixbuf_get_n_channels (pixbuf);
  guint32 ground = channels > ALPHA && has_light_ink (pixbuf) ? 0 : 0xff;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);

  if (cairo_surface_status (surface) != CAIRO_STATUS_SUCCESS)
    return NULL;

  for (gsize y = 0; y < (gsize) height; y++)
    {
      const guint8 *from = gdk_pixbuf_read_pixels (pixbuf) + y * gdk_pixbuf_get_rowstride (pixbuf);
      guint32 *to = (guint32 *) (cairo_image_surface_get_data (surface) + y * cairo_image_surface_get_stride (surface));

      for (int x = 0; channels == 3 && x < width; x++, from += 3)
        to[x] = 0xff000000 | from[0] << 16 | from[1] << 8 | from[2];
      for (int x = 0; channels == 4 && x < width; x++, from += 4)
        if (from[ALPHA] == 0xff)
          to[x] = 0xff000000 | from[0] << 16 | from[1] << 8 | from[2];
        else
          to[x] = 0xff000000 | blend (from[0], from[ALPHA], ground) << 16 | blend (from[1], from[ALPHA], ground) << 8
                  | blend (from[2], from[ALPHA], ground);
    }
  cairo_surface_mark_dirty (surface);
  return surface;
}
