#pragma once

#include "hp-image.h"
#include "hp-mesh.h"

/* Whether a side of @mesh is the edge of something that lies on the board. Straightening would hide that: it stretches
 * what is left of the outer cells, and takes a dark cover for a shadow. */
gboolean hp_mesh_ends_at_cover (const HpMesh *mesh, const HpImage *picture);
