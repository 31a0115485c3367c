#pragma once

#include <gtk/gtk.h>

/* A picture as it was last scaled for a widget. A photograph takes far longer to scale than a frame may. */
typedef struct
{
  cairo_surface_t *picture;
  cairo_matrix_t matrix;
  cairo_surface_t *scaled;
} HpBackdrop;

/* @matrix: from the picture's pixels to the widget's. */
void hp_backdrop_paint (HpBackdrop *self, cairo_t *cr, GtkWidget *widget, cairo_surface_t *picture,
                        const cairo_matrix_t *matrix, double alpha);
void hp_backdrop_clear (HpBackdrop *self);
