#pragma once

#include "hp-mesh.h"

#include <cairo.h>

/* Nobody knows how an unknown game shows a win. But something new near the board at the last press is a sign of one,
 * unless that place changed at earlier presses too, as a clock or a count of moves does. */

/* Adds the places round @grid in which two frames differ to @restless. */
void hp_note_restless_places (cairo_region_t *restless, cairo_surface_t *before, cairo_surface_t *after,
                              const HpGrid *grid);

gboolean hp_shows_sign_of_win (const cairo_region_t *restless, cairo_surface_t *before, cairo_surface_t *after,
                               const HpGrid *grid);
