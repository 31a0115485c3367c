#pragma once

#include "hp-layout.h"
#include "hp-notes.h"
#include "hp-palette.h"

typedef enum
{
  HP_GROUND_PAPER,   /* over nothing */
  HP_GROUND_PICTURE, /* over a picture of the board, in our window */
  HP_GROUND_GAME,    /* over the real game, which must stay in view */
} HpGround;

typedef struct
{
  const HpBoard *board;
  const HpNote *notes;
  HpLayout layout;
  HpPalette palette;
  HpGround ground;
  PangoContext *text;
  int cursor;            /* the cell that the person is looking at, or -1 */
  gboolean marks_equals; /* its number is highlighted in its row and column */
  int scale;             /* pixels to a unit of the context; 0 if that is no whole number */
} HpDrawing;

/* In a smaller cell, text would be a smudge. */
#define HP_LEGIBLE_SIDE 9

/* Each note has a shape of its own, so that none depends on colour. */
void hp_draw_board (cairo_t *cr, const HpDrawing *drawing);

/* Call it last. hp-watermark.h says what it is for. */
void hp_draw_watermark (cairo_t *cr, const HpLayout *layout);

/* The room that hp_draw_labels() needs above and beside the board. */
#define HP_LABEL_ROOM 20

/* The numbers of the rows and columns. */
void hp_draw_labels (cairo_t *cr, const HpDrawing *drawing);

/* The keyboard's cursor. @typed: (nullable): the digits typed so far. */
void hp_draw_cursor (cairo_t *cr, const HpDrawing *drawing, int cell, const char *typed);
