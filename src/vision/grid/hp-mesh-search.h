#pragma once

#include "hp-leptonica.h"
#include "hp-mesh.h"

/* Finds the grids that are ruled in dark lines, at any tilt and bend. Each is grown from one cell, a row at a time.
 * Returns: (transfer full): an HpMesh for each, best first, turned to be as near upright as it can.
 * None is grown from a cell of the @known meshes. */
GPtrArray *hp_mesh_search (PIX *grey, GPtrArray *known);

/* Moves a @mesh that is less than a third of a cell off onto its lines, if it has any. */
void hp_mesh_settle (HpMesh *mesh, PIX *grey);
