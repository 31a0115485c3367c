#pragma once

#include "hp-notes.h"

#include <gtk/gtk.h>

/* Stands over one cell of the drawing and shows nothing. It gives the cell the focus and an accessible name. */
#define HP_TYPE_CELL_WIDGET (hp_cell_widget_get_type ())
G_DECLARE_FINAL_TYPE (HpCellWidget, hp_cell_widget, HP, CELL_WIDGET, GtkWidget)

void hp_cell_widget_describe (HpCellWidget *self, int row, int col, guint16 value, HpNote note);

/* Returns: (transfer full): the name that such a cell gets. */
char *hp_describe_cell (int row, int col, guint16 value, HpNote note);
