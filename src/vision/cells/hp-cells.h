#pragma once

#include "hp-cell-image.h"
#include "hp-mesh.h"

/* Remembers the looks of cells under a digest of their pixels, which saves time and changes no result. */
typedef struct _HpCellCache HpCellCache;

HpCellCache *hp_cell_cache_new (void);
void hp_cell_cache_free (HpCellCache *self);
/* Forgets all if it holds too many. Cells that were cut before are then gone. */
void hp_cell_cache_trim (HpCellCache *self);

/* Cuts out each cell: as it is if @mesh is aligned, and otherwise warped to a square.
 * @evens_light: whether the shade of bare paper is divided out. That takes a whole board.
 * Returns: (transfer container): the cells row by row, which belong to @cache. */
const HpCellImage **hp_cells_cut (const HpImage *picture, const HpMesh *mesh, gboolean evens_light, HpCellCache *cache);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpCellCache, hp_cell_cache_free)
