#pragma once

#include "hp-solver-sessions.h"

#include <gtk/gtk.h>

/* Returns: (transfer full) */
GSettings *hp_settings_new (void);

/* Returns: (transfer full): the chosen solver. Its command is NULL if the person has none, or cannot run one. */
HpSolver *hp_settings_dup_solver (GSettings *settings, HpSolverSessions *sessions);
/* The person's own solvers: those that are kept, and the chosen one. There are none where none can be run.
 * Returns: (transfer full) */
GStrv hp_settings_dup_commands (GSettings *settings);
/* Makes @command the chosen one, and keeps the others. */
void hp_settings_choose_command (GSettings *settings, const char *command);
void hp_settings_forget_command (GSettings *settings, const char *command);

/* Fails if it is the person's own, and there is no command to run. */
gboolean hp_settings_check_solver (const HpSolver *solver, GError **error);

/* Returns: the "speed" of an HpPlayback. */
double hp_settings_get_speed (GSettings *settings);

/* Keeps the "selected" property of a drop-down or combo row in step with an enumerated key whose values count from 0.
 */
void hp_settings_bind_choice (GSettings *settings, const char *key, gpointer widget);

/* Returns: (transfer none): the translated name. */
const char *hp_algorithm_get_title (HpAlgorithm algorithm);
/* Returns: (transfer full): those names, for a drop-down. */
GListModel *hp_list_algorithm_titles (void);
