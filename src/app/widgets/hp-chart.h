#pragma once

#include "hp-position.h"

#include <gtk/gtk.h>

/* Compares the algorithms on one board, and shows a bar for each. */
#define HP_TYPE_CHART (hp_chart_get_type ())
G_DECLARE_FINAL_TYPE (HpChart, hp_chart, HP, CHART, GtkBox)

/* Does nothing if it shows that comparison already.
 * @position: (nullable): NULL ends the comparison.
 * @command: (nullable): the person's own solver, to time as well. */
void hp_chart_compare (HpChart *self, const HpPosition *position, const char *command);
