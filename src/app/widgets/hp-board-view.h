#pragma once

#include "hp-reading.h"

#include <gtk/gtk.h>

/* The capture with the drawing over it. It emits "corrected" (cell, number) when the person has typed a number. */
#define HP_TYPE_BOARD_VIEW (hp_board_view_get_type ())
G_DECLARE_FINAL_TYPE (HpBoardView, hp_board_view, HP, BOARD_VIEW, GtkWidget)

/* @frame, @reading: (nullable)
 * @notes: (nullable): HpNote flags for each cell; they are copied. */
void hp_board_view_show (HpBoardView *self, cairo_surface_t *frame, const HpReading *reading, const guint8 *notes);
