/* The window's actions for a person's own solver. */

#include "hp-benchmark-window.h"
#include "hp-dialogs.h"
#include "hp-file-tasks.h"
#include "hp-own-solvers.h"
#include "hp-window-private.h"

#include <glib/gi18n.h>

typedef struct
{
  HpWindow *window;
  GFile *file;
} Saving;

/* Returns: (transfer full): @path as a person would type it. */
static char *
abbreviate (const char *path)
{
  g_autofree char *home = g_strconcat (g_get_home_dir (), "/", NULL);
  g_autofree char *word =
      g_str_has_prefix (path, home) ? g_strconcat ("~/", path + strlen (home), NULL) : g_strdup (path);

  return strpbrk (word, " \t\n'\"\\#") != NULL ? g_shell_quote (word) : g_steal_pointer (&word);
}

static void
use_program (HpWindow *self, GFile *file)
{
  const char *path = g_file_peek_path (file);
  g_autofree char *word = NULL;
  g_autofree char *command = NULL;
  HpDocument *document = hp_session_get_document (self->session);

  if (path == NULL || !g_utf8_validate (path, -1, NULL))
    {
      g_autoptr (GError) error = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                                                      _ ("A solver must be a local file whose name is valid UTF-8."));

      hp_session_set_error (self->session, error);
      return;
    }

  word = abbreviate (path);
  /* A script that has just been written is seldom executable. */
  if (g_str_has_suffix (path, ".py") && !g_file_test (path, G_FILE_TEST_IS_EXECUTABLE))
    command = g_strconcat ("python3 ", word, NULL);
  hp_settings_choose_command (self->settings, command != NULL ? command : word);
  if (document != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.solve", NULL);
}

static void
program_chosen_cb (GtkWindow *window, GFile *file, gpointer data)
{
  use_program (HP_WINDOW (window), file);
}

static void
choose_solver_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hp_choose_file (self, GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Choose Your Solver"), _ ("_Choose"), program_chosen_cb);
}

static void
template_written_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Saving *saving = data;
  g_autoptr (HpWindow) self = saving->window;
  g_autoptr (GFile) file = saving->file;
  g_autoptr (GError) error = NULL;

  if (!hp_write_text_finish (result, &error))
    hp_session_set_error (self->session, error);
  else if (gtk_widget_get_visible (GTK_WIDGET (self)))
    {
      hp_window_toast (self, _ ("Template saved. Edit it, and press Solve."));
      use_program (self, file);
    }
}

static void
template_file_chosen_cb (GtkWindow *window, GFile *file, gpointer data)
{
  g_autoptr (GBytes) template = g_resources_lookup_data (HP_RESOURCES "/solver.py", 0, NULL);
  Saving saving = { g_object_ref (HP_WINDOW (window)), g_object_ref (file) };

  /* A resource is followed by a zero byte. */
  hp_write_text_async (file, g_bytes_get_data (template, NULL), template_written_cb,
                       g_memdup2 (&saving, sizeof saving));
}

static void
save_template_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hp_choose_new_file (self, _ ("Save a Solver to Start From"), "solver.py", template_file_chosen_cb, NULL, NULL);
}

static void
benchmark_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_present (hp_benchmark_window_new (self, HP_WINDOW (self)->settings));
}

/* Play and a benchmark would each spoil the other's times. */
static void
update_actions (HpWindow *self)
{
  hp_window_enable_action (self, "benchmark",
                           !hp_play_controller_is_running (hp_session_get_play_controller (self->session)));
}

void
hp_window_add_solver_actions (HpWindow *self)
{
  static const GActionEntry entries[] = {
    { "choose-solver", choose_solver_action },
    { "save-template", save_template_action },
    { "benchmark", benchmark_action },
  };

  /* The preferences name it. */
  g_type_ensure (HP_TYPE_OWN_SOLVERS);
  hp_solver_watch_suspension ();
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (hp_session_get_play_controller (self->session), "changed", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
}
