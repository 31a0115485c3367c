#pragma once

#include <glib.h>

/* Sorts @values, of which there is at least one. */
double hp_median (double *values, gsize count);
