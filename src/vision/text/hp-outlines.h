#pragma once

#include "hp-image.h"

#include <cairo.h>

/* A connected run of edges, about as high as text may be: a letter, several that touch, or an icon. */
typedef struct
{
  cairo_rectangle_int_t box;
  cairo_rectangle_int_t button; /* the innermost border round it; of no width if it has none */
} HpOutline;

/* Returns: (transfer full): an HpOutline for each, from left to right. Borders are not among them. */
GArray *hp_outlines_find (const HpImage *image);
