#include "hp-own-solvers.h"

#include "hp-sandbox.h"
#include "hp-settings.h"

#include <glib/gi18n.h>

struct _HpOwnSolvers
{
  AdwPreferencesGroup parent_instance;

  GSettings *settings;
  GSimpleAction *choice; /* its state is the chosen command */
  GStrv commands;        /* as shown */
  GPtrArray *rows;       /* one for each */
  GtkWidget *entry;
};

G_DEFINE_FINAL_TYPE (HpOwnSolvers, hp_own_solvers, ADW_TYPE_PREFERENCES_GROUP)

static void
remove_action (GtkWidget *widget, const char *name, GVariant *command)
{
  HpOwnSolvers *self = HP_OWN_SOLVERS (widget);
  g_autofree char *text = g_variant_dup_string (command, NULL);

  gtk_widget_grab_focus (self->entry);
  hp_settings_forget_command (self->settings, text);
}

static void
choose_cb (GSimpleAction *action, GVariant *command, gpointer settings)
{
  hp_settings_choose_command (settings, g_variant_get_string (command, NULL));
}

static void
add_cb (HpOwnSolvers *self)
{
  g_autofree char *command = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry))));

  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
  if (*command != '\0')
    hp_settings_choose_command (self->settings, command);
}

static GtkWidget *
create_row (const char *command)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 2, NULL);
  GtkWidget *choice = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "action-target",
                                    g_variant_new_string (command), "action-name", "chosen.command", NULL);
  GtkWidget *remove = g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "valign", GTK_ALIGN_CENTER,
                                    "has-frame", FALSE, "tooltip-text", _ ("Remove from the List"), "action-target",
                                    g_variant_new_string (command), "action-name", "solvers.remove", NULL);
  g_autofree char *label = g_strdup_printf (_ ("Remove %s"), command);

  gtk_accessible_update_property (GTK_ACCESSIBLE (remove), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), command);
  adw_action_row_add_prefix (row, choice);
  adw_action_row_add_suffix (row, remove);
  adw_action_row_set_activatable_widget (row, choice);
  return GTK_WIDGET (row);
}

static void
update (HpOwnSolvers *self)
{
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (self);
  g_auto (GStrv) commands = hp_settings_dup_commands (self->settings);
  g_autofree char *chosen = g_strstrip (g_settings_get_string (self->settings, "solver-command"));

  g_simple_action_set_state (self->choice, g_variant_new_string (chosen));
  /* Rows that are made anew lose the focus. */
  if (g_strv_equal ((const char *const *) commands, (const char *const *) self->commands))
    return;

  while (self->rows->len > 0)
    adw_preferences_group_remove (group, g_ptr_array_steal_index (self->rows, 0));
  for (guint i = 0; commands[i] != NULL; i++)
    {
      g_ptr_array_add (self->rows, create_row (commands[i]));
      adw_preferences_group_add (group, self->rows->pdata[i]);
    }
  g_strfreev (self->commands);
  self->commands = g_steal_pointer (&commands);
}

static void
hp_own_solvers_finalize (GObject *object)
{
  HpOwnSolvers *self = HP_OWN_SOLVERS (object);

  g_object_unref (self->choice);
  g_object_unref (self->settings);
  g_strfreev (self->commands);
  g_ptr_array_unref (self->rows);
  G_OBJECT_CLASS (hp_own_solvers_parent_class)->finalize (object);
}

static void
hp_own_solvers_class_init (HpOwnSolversClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hp_own_solvers_finalize;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "solvers.remove", "s", remove_action);
}

static void
hp_own_solvers_init (HpOwnSolvers *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->settings = hp_settings_new ();
  self->commands = g_new0 (char *, 1);
  self->rows = g_ptr_array_new ();
  self->choice = g_simple_action_new_stateful ("command", G_VARIANT_TYPE_STRING, g_variant_new_string (""));
  g_signal_connect_object (self->choice, "change-state", G_CALLBACK (choose_cb), self->settings, 0);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->choice));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "chosen", G_ACTION_GROUP (actions));

  g_object_set (self, "title", _ ("Your Own Solvers"), "description",
                _ ("The algorithm Your Own runs the chosen one. A benchmark can run them all."), "visible",
                !hp_is_sandboxed (), NULL);
  self->entry = g_object_new (ADW_TYPE_ENTRY_ROW, "title", _ ("Add a Command"), "show-apply-button", TRUE, NULL);
  g_signal_connect_swapped (self->entry, "apply", G_CALLBACK (add_cb), self);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), self->entry);

  g_signal_connect_object (self->settings, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}
