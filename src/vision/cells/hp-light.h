#pragma once

#include "hp-image.h"
#include "hp-leptonica.h"
#include "hp-mesh.h"

/* Whether the cells have a few flat shades, as on a screen, and not the many that light on paper gives. */
gboolean hp_light_is_even (const HpImage *picture, const HpMesh *mesh);

/* Takes shadows and colour casts out of a straightened board, so that its paper is white and its ink black. A board in
 * light ink is left as it is.
 * @pitch, @margin: the pixels to a cell, and those round the grid; multiples of four. */
void hp_light_even_out (PIX *board, int pitch, int margin);
