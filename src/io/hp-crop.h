#pragma once

#include "hp-reading.h"

#include <cairo.h>

/* A board and some surroundings, as a part of its picture. */
typedef struct
{
  cairo_matrix_t from_picture;
  int width;
  int height;
} HpCrop;

/* It is shrunk if need be to about @max_pixels. */
HpCrop hp_crop_to_board (cairo_surface_t *picture, const HpReading *reading, double max_pixels);

/* Returns: (transfer full) */
cairo_surface_t *hp_crop_picture (const HpCrop *self, cairo_surface_t *picture);
/* Returns: (transfer full): @reading, as it lies in the cropped picture. */
HpReading *hp_crop_reading (const HpCrop *self, const HpReading *reading);
