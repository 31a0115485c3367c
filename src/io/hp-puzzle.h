#pragma once

#include "hp-reading.h"

#include <cairo.h>

/* A board, and what its file says about it. */
typedef struct
{
  HpBoard *board;
  guint8 *given;            /* (nullable): an HpMark a cell, with the hidden numbers as HP_MARK_PAINTED */
  cairo_surface_t *picture; /* NULL for text */
  HpReading *reading;       /* NULL for text */
  double scale;             /* pixels to a unit of the file, such as a PDF's point, before any cropping */
  guint8 *marks;            /* (nullable): an HpMark a cell, from a file that holds work in progress */
  guint page;               /* of a PDF or a TIFF with several, from 1; else 0 */
} HpPuzzle;

/* @picture: (nullable) */
HpPuzzle *hp_puzzle_new_for_reading (cairo_surface_t *picture, const HpReading *reading);
void hp_puzzle_free (HpPuzzle *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpPuzzle, hp_puzzle_free)
