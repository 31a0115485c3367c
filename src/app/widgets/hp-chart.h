#pragma once

#include "hp-reading.h"
#include "hp-solver.h"

#include <gtk/gtk.h>

/* Races the algorithms on one board, and shows a bar for each. */
#define HP_TYPE_CHART (hp_chart_get_type ())
G_DECLARE_FINAL_TYPE (HpChart, hp_chart, HP, CHART, GtkBox)

/* Does nothing if it shows that race already.
 * @reading: (nullable): NULL empties the chart.
 * @command: (nullable): the person's own solver, to race as well. */
void hp_chart_race (HpChart *self, const HpReading *reading, const char *command);
