#pragma once

#include "hp-reading.h"

#include <gtk/gtk.h>

/* A picture with four handles, which a person drags, or moves with the arrow keys, onto the corners of a grid. */
#define HP_TYPE_CORNER_PICKER (hp_corner_picker_get_type ())
G_DECLARE_FINAL_TYPE (HpCornerPicker, hp_corner_picker, HP, CORNER_PICKER, GtkWidget)

/* @picture: (nullable) */
void hp_corner_picker_set_picture (HpCornerPicker *self, cairo_surface_t *picture);

/* @corners: (out): in the picture's pixels, clockwise however the handles have been crossed. */
void hp_corner_picker_get_corners (HpCornerPicker *self, HpPoint corners[4]);
