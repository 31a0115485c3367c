#pragma once

#include "hp-notes.h"

#include <cairo.h>

typedef enum
{
  HP_GROUND_CAPTURE, /* over a picture of the board, in our window */
  HP_GROUND_PAPER,   /* over nothing, so the numbers are drawn too */
  HP_GROUND_GAME,    /* over the real game, which must stay in view */
} HpGround;

typedef struct
{
  const HpBoard *board;
  const guint16 *notes;
  HpGrid box; /* where the board lies in the context's units */
  HpGround ground;
  gboolean high_contrast;
} HpDrawing;

/* Each note has a shape of its own, so that none depends on colour. The colours are fixed, since they lie on the
 * game's colours and not on the theme's. */
void hp_draw_board (cairo_t *cr, const HpDrawing *drawing);

/* The keyboard's cursor. @typed: (nullable): the digits typed so far. */
void hp_draw_cursor (cairo_t *cr, const HpGrid *box, int cell, const char *typed);

/* A bubble of text along the top or bottom edge of an area. */
void hp_draw_caption (cairo_t *cr, const char *text, double width, double height, gboolean at_top);

void hp_trace_rounded_rectangle (cairo_t *cr, const cairo_rectangle_t *rectangle, double radius);
