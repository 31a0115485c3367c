#pragma once

#include "hp-cell-image.h"
#include "hp-reader.h"

/* Draws what each stage saw over a pale copy of the picture. Every call takes NULL for @self, and then does nothing. */
typedef struct _HpDebug HpDebug;

HpDebug *hp_debug_new (cairo_surface_t *picture);
/* Hands each drawing to @func, and frees @self. */
void hp_debug_finish (HpDebug *self, HpStageFunc func, gpointer user_data);

/* @glyphs: of HpGlyphBox. @lattices: of HpLattice. */
void hp_debug_draw_lattices (HpDebug *self, GArray *glyphs, GPtrArray *lattices);
void hp_debug_draw_extent (HpDebug *self, const HpMesh *mesh, gboolean is_part);
void hp_debug_draw_cells (HpDebug *self, const HpMesh *mesh, const HpCellImage *const *cells, const HpReading *reading);
