#pragma once

#include "hp-solver.h"

/* Parses a verb's options. With --json, messages are no longer translated, since JSON lines carry some.
 * @argv: the verb and what follows it.
 * @json: (out) (optional): whether --json was given; NULL for a verb without it.
 * @arguments: (out) (optional): the other words, or NULL if there are none; NULL for a verb that takes none.
 * Returns: FALSE with a G_OPTION_ERROR, for hp_cli_fail(). */
gboolean hp_cli_parse_options (GOptionContext *context, char **argv, gboolean *json, GStrv *arguments, GError **error);

/* Reads a whole number that an @option has as @text, or leaves @number as it is if that is NULL. */
gboolean hp_cli_parse_number (const char *option, const char *text, guint64 least, guint64 most, guint64 *number,
                              GError **error);

/* The options that choose a solver. The solvers made from it borrow its commands, names and sessions. */
typedef struct
{
  GPtrArray *named; /* of HpSolver */
  char *name;       /* (nullable): for the next one */
  double timeout;
} HpSolverOptions;

/* Sets the defaults, and adds the options to @context, which has none yet. */
void hp_solver_options_init (HpSolverOptions *self, GOptionContext *context);
/* Adds --name as well. */
void hp_solver_options_add_name (GOptionContext *context);
void hp_solver_options_clear (HpSolverOptions *self);

/* After parsing, for a verb that runs one solver: `fast` unless another was named. Its log is passed on. */
gboolean hp_solver_options_get_one (const HpSolverOptions *self, HpSolver *solver, GError **error);
/* Returns: (transfer full): each HpSolver named, or all the built-in ones if none was; NULL with @error set. */
GArray *hp_solver_options_get_all (const HpSolverOptions *self, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (HpSolverOptions, hp_solver_options_clear)
