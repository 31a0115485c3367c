#include "hp-dialogs.h"
#include "hp-formats.h"
#include "hp-load.h"
#include "hp-report.h"
#include "hp-window-private.h"

#include <glib/gi18n.h>

static void
loaded_cb (gpointer owner, GTask *task)
{
  HpWindow *self = owner;
  g_autoptr (GError) error = NULL;
  g_autoptr (HpLoaded) loaded = g_task_propagate_pointer (task, &error);

  /* The board at hand stays. */
  if (loaded == NULL)
    {
      hp_window_set_problem (self, error->message);
      return;
    }

  hp_window_leave_target (self);
  hp_window_set_source (self, loaded->title);
  hp_window_set_sight (self, loaded->picture, loaded->reading);
  if (loaded->has_more)
    hp_window_toast (self, _ ("Showing the first of several boards"));
}

/* @source: a GFile or a GInputStream. */
static void
load (HpWindow *self, gpointer source, const char *title)
{
  hp_window_stop (self);
  hp_job_abandon (&self->find_job);
  self->is_detecting = FALSE;
  hp_load (&self->load_job, self->rig, source, title, loaded_cb, self);
  hp_window_refresh (self);
}

/* @content: (transfer full) */
static void
load_bytes (HpWindow *self, GBytes *content, const char *title)
{
  g_autoptr (GBytes) bytes = content;
  g_autoptr (GInputStream) input = g_memory_input_stream_new_from_bytes (bytes);

  load (self, input, title);
}

void
hp_window_open (HpWindow *self, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *title = g_filename_display_name (name != NULL ? name : "");
  g_autofree char *uri = g_file_get_uri (file);

  /* A link holds its board, and nothing is ever fetched. */
  if (g_file_has_uri_scheme (file, "http") || g_file_has_uri_scheme (file, "https"))
    load_bytes (self, g_bytes_new (uri, strlen (uri)), _ ("Link"));
  else
    load (self, file, title);
}

static gboolean
take_value (HpWindow *self, const GValue *value)
{
  if (G_VALUE_HOLDS (value, G_TYPE_FILE) && g_value_get_object (value) != NULL)
    hp_window_open (self, g_value_get_object (value));
  else if (G_VALUE_HOLDS (value, GDK_TYPE_TEXTURE))
    load_bytes (self, gdk_texture_save_to_png_bytes (g_value_get_object (value)), _ ("Pasted Picture"));
  else if (G_VALUE_HOLDS_STRING (value) && g_value_get_string (value) != NULL)
    load_bytes (self, g_bytes_new (g_value_get_string (value), strlen (g_value_get_string (value))), _ ("Pasted Text"));
  else
    return FALSE;
  return TRUE;
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (HpWindow) self = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_visible (GTK_WIDGET (self)) && (value == NULL || !take_value (self, value)))
    hp_window_set_problem (self, _ ("The clipboard holds no picture and no text that can be read."));
}

static void
paste_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (self);
  GdkContentFormats *formats = gdk_clipboard_get_formats (clipboard);
  GType type = G_TYPE_STRING;

  if (gdk_content_formats_contain_gtype (formats, GDK_TYPE_TEXTURE))
    type = GDK_TYPE_TEXTURE;
  else if (gdk_content_formats_contain_gtype (formats, G_TYPE_FILE))
    type = G_TYPE_FILE;
  gdk_clipboard_read_value_async (clipboard, type, G_PRIORITY_DEFAULT, NULL, pasted_cb, g_object_ref (self));
}

static void
open_chosen_cb (GtkWindow *window, GFile *file)
{
  hp_window_open (HP_WINDOW (window), file);
}

static void
open_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hp_choose_file (self, GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Open a Picture or Puzzle"), NULL, open_chosen_cb);
}

static void
example_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  load_bytes (self, g_resources_lookup_data (HP_RESOURCES "/example.png", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL),
              _ ("Example"));
}

static void
copy_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HpWindow *self = data;
  gboolean as_link = g_str_equal (g_action_get_name (G_ACTION (action)), "copy-link");
  g_autoptr (GError) error = NULL;
  g_autoptr (HpBoard) board = hp_reading_dup_board (self->reading);
  g_autofree char *text = as_link ? hp_board_to_link (board, NULL, &error) : hp_board_to_text (board, NULL);

  if (error != NULL)
    {
      hp_window_set_problem (self, error->message);
      return;
    }
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  hp_window_toast (self, as_link ? _ ("Link copied") : _ ("Board copied"));
}

static void
report_saved_cb (gpointer owner, GTask *task)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_task_propagate_pointer (task, &error);
  g_autofree char *text = name != NULL ? g_strdup_printf (_ ("Saved as “%s”"), name) : NULL;

  if (text != NULL)
    hp_window_toast (owner, text);
  else
    hp_window_set_problem (owner, error->message);
}

static void
report_chosen_cb (GtkWindow *window, GFile *folder)
{
  HpWindow *self = HP_WINDOW (window);

  hp_report_save (&self->report_job, folder, self->frame, self->reading, report_saved_cb, self);
}

static void
save_report_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hp_choose_file (self, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _ ("Choose a Folder for the Report"), _ ("_Save"),
                  report_chosen_cb);
}

void
hp_window_init_files (HpWindow *self)
{
  static const GActionEntry entries[] = {
    { "open", open_action },      { "paste", paste_action },    { "example", example_action },
    { "copy-text", copy_action }, { "copy-link", copy_action }, { "save-report", save_report_action },
  };
  GType types[] = { GDK_TYPE_TEXTURE, G_TYPE_FILE, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (take_value), self);
  gtk_widget_add_controller (GTK_WIDGET (self->toasts), GTK_EVENT_CONTROLLER (target));
}
