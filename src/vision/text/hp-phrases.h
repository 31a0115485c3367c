#pragma once

#include "hp-image.h"

#include <cairo.h>

/* Finds what may be runs of words that stand apart from others, as a button's label does, in any colours.
 * Returns: (transfer full): a cairo_rectangle_int_t for each, with a little room round it, within the image. One may
 *   lie within another. */
GArray *hp_phrases_find (const HpImage *image);
