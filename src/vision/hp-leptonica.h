#pragma once

#include "hp-image.h"

#include <leptonica/allheaders.h>

/* Keeps Leptonica from printing, for the whole process. */
void hp_leptonica_hush (void);

/* Returns: (transfer full): @picture in 8 bits, with each block of @reduction pixels a side made one. */
PIX *hp_image_dup_grey (const HpImage *picture, int reduction);

static inline l_uint32 *
hp_pix_get_row (PIX *pix, int y)
{
  return pixGetData (pix) + (gsize) y * pixGetWpl (pix);
}

static inline void
hp_pix_free (PIX *pix)
{
  pixDestroy (&pix);
}

static inline void
hp_boxa_free (BOXA *boxes)
{
  boxaDestroy (&boxes);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PIX, hp_pix_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BOXA, hp_boxa_free)
