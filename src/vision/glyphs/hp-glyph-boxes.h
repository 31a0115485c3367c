#pragma once

#include "hp-image.h"
#include "hp-mesh.h"

/* Something that has the shape of a number of one or two digits, upright or on its side. */
typedef struct
{
  HpPoint centre;
  double size; /* the height of its digits */
  gboolean is_dark;
  gboolean is_sideways;
} HpGlyphBox;

/* Looks at dark ink on light and light on dark. Words are left out.
 * @reduction: so many pixels a side count as one.
 * Returns: (transfer full): HpGlyphBoxes, from the top down. */
GArray *hp_glyph_boxes_find (const HpImage *picture, int reduction);
