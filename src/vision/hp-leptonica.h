#pragma once

#include <glib.h>
#include <leptonica/allheaders.h>

/* Keeps Leptonica from printing, for the whole process. */
void hp_leptonica_hush (void);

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
