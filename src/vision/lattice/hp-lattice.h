#pragma once

#include "hp-glyph-boxes.h"

/* Glyphs of about one size that stand in rows and columns. */
typedef struct
{
  HpMesh *mesh; /* with a glyph in the middle of most cells */
  int n_glyphs;
  gboolean is_sideways;
  gboolean is_of_tiles; /* its glyphs fill their cells, and so are the cells' own outlines */
} HpLattice;

/* @boxes: as hp_glyph_boxes_find() gives them.
 * Returns: (transfer full): HpLattices, the likeliest first. They may overlap. */
GPtrArray *hp_lattices_find (GArray *boxes);
