#pragma once

#include "hp-document.h"

#include <gtk/gtk.h>

/* A document's picture with the drawing over it. It emits "corrected" (cell) when the person has typed a number.
 * "clean": whether the picture is left out. */
#define HP_TYPE_BOARD_VIEW (hp_board_view_get_type ())
G_DECLARE_FINAL_TYPE (HpBoardView, hp_board_view, HP, BOARD_VIEW, GtkWidget)

/* @document: (nullable) */
void hp_board_view_set_document (HpBoardView *self, HpDocument *document);

#define HP_ZOOM_STEP 1.25

/* @factor: 0 fits the whole board in. */
void hp_board_view_zoom (HpBoardView *self, double factor);
