#pragma once

#include "hp-leptonica.h"
#include "hp-mesh.h"

/* Finds patches of @grey that darker lines enclose, and that have the shape of a cell seen from any side.
 * Returns: (transfer full): an HpMesh of one cell for each. */
GPtrArray *hp_seeds_find (PIX *grey);
