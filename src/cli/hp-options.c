#include "hp-options.h"

#include "hp-output.h"
#include "hp-sandbox.h"

#include <glib/gi18n.h>
#include <locale.h>

/* Thirty years; any more could overflow a deadline. */
#define LONGEST_TIMEOUT 1e9

gboolean
hp_cli_parse_options (GOptionContext *context, char **argv, gboolean *json, GStrv *arguments, GError **error)
{
  g_auto (GStrv) words = g_strdupv (argv);
  g_auto (GStrv) rest = NULL;
  const GOptionEntry json_entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, json, N_ ("Print one JSON object a line") },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry rest_entries[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &rest },
    G_OPTION_ENTRY_NULL,
  };

  if (json != NULL)
    {
      *json = FALSE;
      g_option_context_add_main_entries (context, json_entries, GETTEXT_PACKAGE);
    }
  g_option_context_add_main_entries (context, rest_entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, &words, error))
    return FALSE;

  if (json != NULL && *json)
    setlocale (LC_MESSAGES, "C");
  if (arguments != NULL)
    *arguments = g_steal_pointer (&rest);
  if (rest != NULL)
    {
      g_autofree char *word = g_filename_display_name (rest[0]);

      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("Unexpected argument “%s”"), word);
      return FALSE;
    }
  return TRUE;
}

static void
end_session (gpointer session)
{
  hp_solver_session_end (session);
  hp_solver_session_unref (session);
}

void
hp_solver_options_init (HpSolverOptions *self, GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "algorithm", 0, 0, G_OPTION_ARG_STRING_ARRAY, &self->algorithms,
      /* Translators: leave the four names as they are. */
      N_ ("Solve with naive, backtrack, deduce or fast"), N_ ("NAME") },
    { "solver-command", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->commands, N_ ("Solve with a program of your own"),
      N_ ("COMMAND") },
    { "solver-session", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->session_commands,
      N_ ("The same, but keep it running between boards"), N_ ("COMMAND") },
    { "timeout", 0, 0, G_OPTION_ARG_DOUBLE, &self->timeout, N_ ("Time for each board (30; 0 for no limit)"),
      N_ ("SECONDS") },
    G_OPTION_ENTRY_NULL,
  };

  *self = (HpSolverOptions){ .timeout = HP_DEFAULT_TIMEOUT };
  self->sessions = g_ptr_array_new_with_free_func (end_session);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

void
hp_solver_options_clear (HpSolverOptions *self)
{
  g_clear_pointer (&self->algorithms, g_strfreev);
  g_clear_pointer (&self->commands, g_strfreev);
  g_clear_pointer (&self->session_commands, g_strfreev);
  g_clear_pointer (&self->sessions, g_ptr_array_unref);
}

static GArray *
get_named (const HpSolverOptions *self, GError **error)
{
  g_autoptr (GArray) solvers = g_array_new (FALSE, FALSE, sizeof (HpSolver));
  HpSolver solver = { .timeout = self->timeout };

  if (!(self->timeout >= 0 && self->timeout <= LONGEST_TIMEOUT))
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                           _ ("--timeout takes a number of seconds, or 0 for no limit"));
      return NULL;
    }

  if ((self->commands != NULL || self->session_commands != NULL) && hp_is_sandboxed ())
    {
      g_set_error_literal (error, HP_SOLVER_ERROR, HP_SOLVER_ERROR_COMMAND,
                           _ ("The Flatpak sandbox cannot run a solver command. Choose another algorithm."));
      return NULL;
    }

  for (GStrv name = self->algorithms; name != NULL && *name != NULL; name++)
    {
      if (!hp_algorithm_from_name (*name, &solver.algorithm))
        {
          g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                       _ ("“%s” is not an algorithm; choose naive, backtrack, deduce or fast"), *name);
          return NULL;
        }
      g_array_append_val (solvers, solver);
    }

  for (GStrv command = self->commands; command != NULL && *command != NULL; command++)
    {
      solver.algorithm = HP_ALGORITHM_COMMAND;
      solver.command = *command;
      g_array_append_val (solvers, solver);
    }

  for (GStrv command = self->session_commands; command != NULL && *command != NULL; command++)
    {
      solver.algorithm = HP_ALGORITHM_COMMAND;
      solver.command = *command;
      solver.session = hp_solver_session_new ();
      g_ptr_array_add (self->sessions, solver.session);
      g_array_append_val (solvers, solver);
    }
  return g_steal_pointer (&solvers);
}

gboolean
hp_solver_options_get_one (const HpSolverOptions *self, HpSolver *solver, GError **error)
{
  g_autoptr (GArray) solvers = get_named (self, error);

  if (solvers == NULL)
    return FALSE;
  if (solvers->len > 1)
    {
      g_set_error_literal (
          error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
          _ ("Give one --algorithm, --solver-command or --solver-session; only compare takes several"));
      return FALSE;
    }

  if (solvers->len == 1)
    *solver = g_array_index (solvers, HpSolver, 0);
  else
    *solver = (HpSolver){ .algorithm = HP_ALGORITHM_FAST, .timeout = self->timeout };
  solver->log_func = hp_cli_pass_on;
  return TRUE;
}

GArray *
hp_solver_options_get_all (const HpSolverOptions *self, GError **error)
{
  GArray *solvers = get_named (self, error);

  if (solvers != NULL && solvers->len == 0)
    for (HpSolver solver = { .timeout = self->timeout }; solver.algorithm < HP_ALGORITHM_COMMAND; solver.algorithm++)
      g_array_append_val (solvers, solver);
  return solvers;
}
