#pragma once

#include "hp-glyph.h"
#include "hp-image.h"
#include "hp-strokes.h"

/* What one cell looks like by itself. Which look means paint depends on the other cells. */
typedef struct
{
  HpGlyph *glyph; /* NULL where the cell shows none */
  double height;  /* of the glyph, as a share of the cell */
  double mass;    /* of its ink, likewise */
  HpStroke stroke;
  guint32 fill_rgb;
  int fill;          /* grey, 0 to 255 */
  guint8 corners[4]; /* the grey near each, in reading order */
  int grain;         /* by how many grey levels the corners stray from a smooth slope */
  int contrast;      /* between fill and ink */
  double redness;    /* of the ink: 0 for grey, 1 for pure red */
  gboolean has_dark_ink;
  gboolean has_red_fill;
  gboolean has_red_ink;
  gboolean is_hatched; /* the fill is that of grey strokes, with more paper between them */
  gboolean is_circled;
  gboolean is_framed;
  gboolean is_tagged;    /* in a corner, or with a dot */
  gboolean is_cluttered; /* the ink is no number: it spans the cell, or lies off its middle */
} HpCellImage;

/* @image: the inside of the cell.
 * Returns: (transfer full) */
HpCellImage *hp_cell_image_new (const HpImage *image);
void hp_cell_image_free (HpCellImage *self);

static inline gboolean
hp_cell_image_shows_number (const HpCellImage *self)
{
  return self->glyph != NULL && !self->is_cluttered;
}

/* Returns: a 64-bit digest of all that hp_cell_image_new() would see. */
guint64 hp_cell_image_hash_pixels (const HpImage *image);
