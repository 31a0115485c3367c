#pragma once

#include "hp-search.h"

#include <gtk/gtk.h>

/* Compares the algorithms on one board, and shows a bar for each. */
#define HP_TYPE_CHART (hp_chart_get_type ())
G_DECLARE_FINAL_TYPE (HpChart, hp_chart, HP, CHART, GtkBox)

/* Does nothing if it shows that comparison already.
 * @position: (nullable): NULL ends the comparison.
 * @own: as for hp_comparison_new(). */
void hp_chart_compare (HpChart *self, const HpPosition *position, const HpSolver *own);
/* @search: (nullable): the one shown, whose own figures then fill its algorithm's row. */
void hp_chart_set_search (HpChart *self, HpSearch *search);
