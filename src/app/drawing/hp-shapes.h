#pragma once

#include <gtk/gtk.h>

void hp_trace_rounded_rectangle (cairo_t *cr, const cairo_rectangle_t *rectangle, double radius);

/* Paints a picture that other threads may be reading. @matrix: from its pixels to the units of @cr. */
void hp_paint_picture (cairo_t *cr, cairo_surface_t *picture, const cairo_matrix_t *matrix);

/* Returns: the matrix that fits the whole of @picture into the middle of @area. */
cairo_matrix_t hp_fit_picture (cairo_surface_t *picture, const cairo_rectangle_t *area);

/* Keeps the size of @layout's font to whole pixels. */
void hp_set_font (PangoLayout *layout, double pixels, PangoWeight weight);
/* Shows @text with the middle of its ink at that point. */
void hp_show_centred (cairo_t *cr, PangoLayout *layout, const char *text, double x, double y);
