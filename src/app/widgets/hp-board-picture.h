#pragma once

#include "hp-notes.h"

#include <gtk/gtk.h>

/* Returns: (transfer floating): a picture of @board and a copy of its @notes, that many pixels in size. */
GtkWidget *hp_board_picture_new (const HpBoard *board, const HpNote *notes, int width, int height);
