#pragma once

#include "hp-reading.h"

#include <cairo.h>

/* Copies a board and some surroundings out of @picture, shrunk if need be to about @max_pixels.
 * @moved: (out) (transfer full): @reading, as it lies in the copy.
 * Returns: (transfer full) */
cairo_surface_t *hp_crop_to_board (cairo_surface_t *picture, const HpReading *reading, double max_pixels,
                                   HpReading **moved);
