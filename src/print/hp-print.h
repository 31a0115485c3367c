#pragma once

#include "hp-board.h"

#include <cairo.h>

#define HP_MAX_PER_PAGE 6

/* Puzzles laid out for paper: all of them in order, and then, from a new page, their solutions. */
typedef struct _HpBooklet HpBooklet;

/* @per_page: from 1 to HP_MAX_PER_PAGE. */
HpBooklet *hp_booklet_new (int per_page);
void hp_booklet_free (HpBooklet *self);

/* Copies what it is given.
 * @marks: (nullable): an HpMark a cell, to be printed on the puzzle.
 * @solution: (nullable): a painting. */
void hp_booklet_add (HpBooklet *self, const HpBoard *board, const guint8 *marks, const guint8 *solution);

int hp_booklet_count_pages (const HpBooklet *self);
/* Fills @width by @height, in points, and leaves no margin of its own. @page: from 0. */
void hp_booklet_draw_page (const HpBooklet *self, int page, cairo_t *cr, double width, double height);

/* Returns: (transfer full): a PDF of A4 pages. */
GBytes *hp_booklet_to_pdf (const HpBooklet *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpBooklet, hp_booklet_free)
