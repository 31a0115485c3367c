#include "hp-settings.h"

#include "hp-sandbox.h"

#include <glib/gi18n.h>

GSettings *
hp_settings_new (void)
{
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchema) schema =
      system != NULL ? g_settings_schema_source_lookup (system, HP_APP_ID, TRUE) : NULL;

  /* The prefix need not be among XDG_DATA_DIRS. */
  if (schema == NULL)
    {
      g_autoptr (GSettingsSchemaSource) own =
          g_settings_schema_source_new_from_directory (HP_SCHEMADIR, NULL, TRUE, NULL);

      schema = own != NULL ? g_settings_schema_source_lookup (own, HP_APP_ID, FALSE) : NULL;
    }
  if (schema == NULL)
    g_error ("The settings schema is not in %s. Run “meson install” first.", HP_SCHEMADIR);
  return g_settings_new_full (schema, NULL, NULL);
}

HpSolver *
hp_settings_dup_solver (GSettings *settings, HpSolverSessions *sessions)
{
  g_autofree char *command = g_strstrip (g_settings_get_string (settings, "solver-command"));
  HpSolver solver = { g_settings_get_enum (settings, "algorithm"),
                      *command != '\0' && !hp_is_sandboxed () ? command : NULL,
                      g_settings_get_uint (settings, "time-limit") };

  if (solver.command != NULL)
    solver.session = hp_solver_sessions_ensure (sessions, command);
  solver.awaits_ready = !g_settings_get_boolean (settings, "solver-session");
  return hp_solver_copy (&solver);
}

/* @added, @dropped: (nullable) */
static GStrv
list_commands (GSettings *settings, const char *added, const char *dropped)
{
  g_auto (GStrv) kept = g_settings_get_strv (settings, "solver-commands");
  g_autofree char *chosen = g_strstrip (g_settings_get_string (settings, "solver-command"));
  guint n_kept = g_strv_length (kept);
  GPtrArray *commands = g_ptr_array_new ();

  for (guint i = 0; i < n_kept + 2; i++)
    {
      const char *command = i < n_kept ? kept[i] : i == n_kept ? chosen : added;

      if (command != NULL && *command != '\0' && g_strcmp0 (command, dropped) != 0
          && !g_ptr_array_find_with_equal_func (commands, command, g_str_equal, NULL))
        g_ptr_array_add (commands, g_strdup (command));
    }
  g_ptr_array_add (commands, NULL);
  return (GStrv) g_ptr_array_free (commands, FALSE);
}

GStrv
hp_settings_dup_commands (GSettings *settings)
{
  return hp_is_sandboxed () ? g_new0 (char *, 1) : list_commands (settings, NULL, NULL);
}

void
hp_settings_choose_command (GSettings *settings, const char *command)
{
  g_auto (GStrv) commands = list_commands (settings, command, NULL);

  g_settings_set_strv (settings, "solver-commands", (const char *const *) commands);
  g_settings_set_string (settings, "solver-command", command);
}

void
hp_settings_forget_command (GSettings *settings, const char *command)
{
  g_auto (GStrv) commands = list_commands (settings, NULL, command);
  g_autofree char *chosen = g_strstrip (g_settings_get_string (settings, "solver-command"));

  if (g_str_equal (chosen, command))
    g_settings_set_string (settings, "solver-command", commands[0] != NULL ? commands[0] : "");
  g_settings_set_strv (settings, "solver-commands", (const char *const *) commands);
}

gboolean
hp_settings_check_solver (const HpSolver *solver, GError **error)
{
  if (solver->algorithm != HP_ALGORITHM_COMMAND || solver->command != NULL)
    return TRUE;

  g_set_error_literal (error, HP_SOLVER_ERROR, HP_SOLVER_ERROR_COMMAND,
                       hp_is_sandboxed ()
                           ? _ ("The Flatpak sandbox cannot run a solver command. Choose another algorithm.")
                           : _ ("Enter the command that runs your solver, or save a template to start from."));
  return FALSE;
}

double
hp_settings_get_speed (GSettings *settings)
{
  static const double steps_a_second[] = { 0, 1, 5, 30, 1000 };

  return steps_a_second[g_settings_get_enum (settings, "animation-speed")];
}

static gboolean
position_from_nick (GValue *value, GVariant *nick, gpointer nicks)
{
  guint position = 0;

  while (g_strcmp0 (((char **) nicks)[position], g_variant_get_string (nick, NULL)) != 0)
    position++;
  g_value_set_uint (value, position);
  return TRUE;
}

static GVariant *
nick_from_position (const GValue *value, const GVariantType *type, gpointer nicks)
{
  guint position = g_value_get_uint (value);

  return position < g_strv_length (nicks) ? g_variant_new_string (((char **) nicks)[position]) : NULL;
}

void
hp_settings_bind_choice (GSettings *settings, const char *key, gpointer widget)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GVariant) choices = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  g_autoptr (GSettingsSchemaKey) description = g_settings_schema_get_key (schema, key);
  g_autoptr (GVariant) range = g_settings_schema_key_get_range (description);
  g_variant_get (range, "(&sv)", NULL, &choices);
  g_settings_bind_with_mapping (settings, key, widget, "selected", G_SETTINGS_BIND_DEFAULT, position_from_nick,
                                nick_from_position, g_variant_dup_strv (choices, NULL), (GDestroyNotify) g_strfreev);
}

const char *
hp_algorithm_get_title (HpAlgorithm algorithm)
{
  static const char *const titles[] = {
    /* Translators: this and the next four are the names of algorithms. */
    [HP_ALGORITHM_NAIVE] = NC_ ("algorithm", "Naive"),      [HP_ALGORITHM_BACKTRACK] = NC_ ("algorithm", "Backtrack"),
    [HP_ALGORITHM_DEDUCE] = NC_ ("algorithm", "Deduce"),    [HP_ALGORITHM_FAST] = NC_ ("algorithm", "Fast"),
    [HP_ALGORITHM_COMMAND] = NC_ ("algorithm", "Your Own"),
  };

  return g_dpgettext2 (NULL, "algorithm", titles[algorithm]);
}

GListModel *
hp_list_algorithm_titles (void)
{
  GtkStringList *titles = gtk_string_list_new (NULL);

  for (HpAlgorithm algorithm = 0; algorithm <= HP_ALGORITHM_COMMAND; algorithm++)
    gtk_string_list_append (titles, hp_algorithm_get_title (algorithm));
  return G_LIST_MODEL (titles);
}
