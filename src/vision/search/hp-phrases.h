#pragma once

#include "hp-image.h"

#include <cairo.h>

/* Finds what may be runs of words that stand apart from others, as a button's label does, in any colours.
 * @max_space: between words, as a share of the letters' height
 * Returns: (transfer full): a cairo_rectangle_int_t for each, with a little room round it, within the image. */
GArray *hp_phrases_find (const HpImage *image, double max_space);
