#pragma once

#include "hp-reading.h"

#include <gtk/gtk.h>

/* A picture on which a person picks one point, with a click or the arrow keys. It emits "picked". */
#define HP_TYPE_POINT_PICKER (hp_point_picker_get_type ())
G_DECLARE_FINAL_TYPE (HpPointPicker, hp_point_picker, HP, POINT_PICKER, GtkDrawingArea)

GtkWidget *hp_point_picker_new (cairo_surface_t *picture);

/* In the picture's pixels. */
HpPoint hp_point_picker_get_point (HpPointPicker *self);
