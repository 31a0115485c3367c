#include "hp-leptonica.h"

static void
ignore_message (const char *message)
{
}

static gpointer
install_handler (gpointer unused)
{
  setMsgSeverity (L_SEVERITY_NONE);
  leptSetStderrHandler (ignore_message);
  return NULL;
}

void
hp_leptonica_hush (void)
{
  static GOnce once = G_ONCE_INIT;

  g_once (&once, install_handler, NULL);
}

PIX *
hp_image_dup_grey (const HpImage *picture, int reduction)
{
  int width = picture->width / reduction * reduction, height = picture->height / reduction * reduction;
  g_autoptr (PIX) full = pixCreateNoInit (width, height, 8);

  for (int y = 0; y < height; y++)
    {
      guint8 *restrict row = (guint8 *) hp_pix_get_row (full, y);
      const guint32 *restrict pixels = picture->pixels + y * picture->stride;

      for (int x = 0; x < width; x++)
        row[x] = hp_rgb_get_grey (pixels[x] & 0xffffff);
    }
  pixEndianByteSwap (full);
  if (reduction <= 2)
    return reduction == 1 ? pixClone (full) : pixScaleAreaMap2 (full);
  return pixScaleAreaMapToSize (full, width / reduction, height / reduction);
}
