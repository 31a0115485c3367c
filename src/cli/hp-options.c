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

/* GOption's own numbers would take 010 for eight. */
gboolean
hp_cli_parse_number (const char *option, const char *text, guint64 least, guint64 most, guint64 *number, GError **error)
{
  g_autofree char *from = g_strdup_printf ("%" G_GUINT64_FORMAT, least);
  g_autofree char *to = g_strdup_printf ("%" G_GUINT64_FORMAT, most);

  if (text == NULL || g_ascii_string_to_unsigned (text, 10, least, most, number, NULL))
    return TRUE;
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _ ("%s takes a whole number from %s to %s"), option,
               from, to);
  return FALSE;
}

static void
end_solver (gpointer data)
{
  HpSolver *solver = data;

  if (solver->session != NULL)
    hp_solver_session_end (solver->session);
  hp_solver_free (solver);
}

static gboolean
add_solver (HpSolverOptions *self, HpSolver solver)
{
  g_autofree char *name = g_steal_pointer (&self->name);

  solver.name = name;
  g_ptr_array_add (self->named, hp_solver_copy (&solver));
  return TRUE;
}

static gboolean
algorithm_cb (const char *option, const char *name, gpointer self, GError **error)
{
  HpAlgorithm algorithm;

  if (hp_algorithm_from_name (name, &algorithm))
    return add_solver (self, (HpSolver){ algorithm });
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("“%s” is not an algorithm; choose naive, backtrack, deduce or fast"), name);
  return FALSE;
}

static gboolean
command_cb (const char *option, const char *command, gpointer self, GError **error)
{
  g_autoptr (HpSolverSession) session = g_str_equal (option, "--solver-session") ? hp_solver_session_new () : NULL;

  if (!hp_is_sandboxed ())
    return add_solver (self, (HpSolver){ HP_ALGORITHM_COMMAND, command, .session = session });
  g_set_error_literal (error, HP_SOLVER_ERROR, HP_SOLVER_ERROR_COMMAND,
                       _ ("The Flatpak sandbox cannot run a solver command. Choose another algorithm."));
  return FALSE;
}

static gboolean
refuse_name (GError **error)
{
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                       _ ("Each --name takes some text, and stands before the solver that it names"));
  return FALSE;
}

static gboolean
name_cb (const char *option, const char *name, gpointer data, GError **error)
{
  HpSolverOptions *self = data;

  if (self->name != NULL || *name == '\0')
    return refuse_name (error);
  self->name = g_strdup (name);
  return TRUE;
}

void
hp_solver_options_init (HpSolverOptions *self, GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "algorithm", 0, 0, G_OPTION_ARG_CALLBACK, algorithm_cb,
      /* Translators: leave the four names as they are. */
      N_ ("Solve with naive, backtrack, deduce or fast"), N_ ("NAME") },
    { "solver-command", 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, command_cb,
      N_ ("Solve with a program of your own"), N_ ("COMMAND") },
    { "solver-session", 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, command_cb,
      N_ ("The same, but keep it running between boards"), N_ ("COMMAND") },
    { "timeout", 0, 0, G_OPTION_ARG_DOUBLE, &self->timeout, N_ ("Time for each board (30; 0 for no limit)"),
      N_ ("SECONDS") },
    G_OPTION_ENTRY_NULL,
  };

  *self = (HpSolverOptions){ g_ptr_array_new_with_free_func (end_solver), .timeout = HP_DEFAULT_TIMEOUT };
  g_option_context_set_main_group (context, g_option_group_new (NULL, NULL, NULL, self, NULL));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

void
hp_solver_options_add_name (GOptionContext *context)
{
  static const GOptionEntry entries[] = {
    { "name", 0, 0, G_OPTION_ARG_CALLBACK, name_cb, N_ ("Call the next solver this in the results"), N_ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

void
hp_solver_options_clear (HpSolverOptions *self)
{
  g_clear_pointer (&self->named, g_ptr_array_unref);
  g_clear_pointer (&self->name, g_free);
}

/* Algorithms come first, then commands, then sessions. */
static int
compare_kinds (gconstpointer a, gconstpointer b)
{
  const HpSolver *one = a, *other = b;

  return (one->command != NULL) + (one->session != NULL) - (other->command != NULL) - (other->session != NULL);
}

static GArray *
get_named (const HpSolverOptions *self, GError **error)
{
  GArray *solvers;

  if (self->name != NULL && !refuse_name (error))
    return NULL;
  if (!(self->timeout >= 0 && self->timeout <= LONGEST_TIMEOUT))
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                           _ ("--timeout takes a number of seconds, or 0 for no limit"));
      return NULL;
    }

  solvers = g_array_new (FALSE, FALSE, sizeof (HpSolver));
  for (guint i = 0; i < self->named->len; i++)
    g_array_index (g_array_append_vals (solvers, self->named->pdata[i], 1), HpSolver, i).timeout = self->timeout;
  g_array_sort (solvers, compare_kinds);
  return solvers;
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
