#pragma once

#include "hp-results.h"

#include <cairo.h>

/* Each @measure is one of these, or the name of a figure. */
#define HP_MEASURE_TIME "time"
#define HP_MEASURE_SOLVED "solved"

/* Draws @measure against board size, with a line for each solver and no background. @dark: whether it is dark behind.
 */
void hp_plot_draw (const HpResults *results, const char *measure, cairo_t *cr, double width, double height,
                   gboolean dark);

/* Returns: (transfer full): the same on white, as an SVG file. */
char *hp_plot_to_svg (const HpResults *results, const char *measure);

/* Returns: (transfer full): what the plot shows, for those who cannot see it. */
char *hp_plot_describe (const HpResults *results, const char *measure);
