#pragma once

#include "hp-grid-whole.h"
#include "hp-leptonica.h"

/* A board as it would look flat and from the front, with some of its surround. */
typedef struct
{
  PIX *pix; /* holds the pixels of @image */
  HpImage image;
  HpGrid grid;
  HpRoom room; /* in the picture that it came from */
} HpStraightened;

/* Returns: (transfer full): @mesh of @picture, straightened and evenly lit. */
HpStraightened *hp_straighten (const HpImage *picture, const HpMesh *mesh);
void hp_straightened_free (HpStraightened *self);

/* Returns: (transfer full): the greys of @picture, reduced by @factor. */
PIX *hp_image_dup_grey (const HpImage *picture, int factor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpStraightened, hp_straightened_free)
