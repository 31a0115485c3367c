#include "hp-dialogs.h"
#include "hp-file-tasks.h"
#include "hp-formats.h"
#include "hp-window-private.h"

#include <glib/gi18n.h>

/* @content: (transfer full) */
static void
open_bytes (HpWindow *self, GBytes *content, const char *title)
{
  g_autoptr (GBytes) bytes = content;
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  hp_session_open (self->session, &(HpInput){ stream, title }, 1);
}

/* A link holds its board, and nothing is ever fetched. */
static GInputStream *
open_link (gpointer file)
{
  return g_memory_input_stream_new_from_data (g_file_get_uri (file), -1, g_free);
}

static GInputStream *
open_texture (gpointer texture)
{
  g_autoptr (GBytes) png = gdk_texture_save_to_png_bytes (texture);

  return g_memory_input_stream_new_from_bytes (png);
}

void
hp_window_open (HpWindow *self, GFile **files, guint n_files)
{
  g_autofree HpInput *inputs = g_new (HpInput, n_files);
  g_autoptr (GPtrArray) titles = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < n_files; i++)
    {
      g_autofree char *name = g_file_get_basename (files[i]);

      g_ptr_array_add (titles, g_filename_display_name (name != NULL ? name : ""));
      if (g_file_has_uri_scheme (files[i], "http") || g_file_has_uri_scheme (files[i], "https"))
        inputs[i] = (HpInput){ files[i], _ ("Link"), open_link };
      else
        inputs[i] = (HpInput){ files[i], titles->pdata[i] };
    }
  hp_session_open (self->session, inputs, n_files);
}

static gboolean
open_value (HpWindow *self, const GValue *value)
{
  if (G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST) && g_value_get_boxed (value) != NULL)
    {
      g_autoptr (GSList) list = gdk_file_list_get_files (g_value_get_boxed (value));
      g_autoptr (GPtrArray) files = g_ptr_array_new ();

      for (GSList *item = list; item != NULL; item = item->next)
        g_ptr_array_add (files, item->data);
      hp_window_open (self, (GFile **) files->pdata, files->len);
    }
  else if (G_VALUE_HOLDS (value, GDK_TYPE_TEXTURE))
    hp_session_open (self->session, &(HpInput){ g_value_get_object (value), _ ("Pasted Picture"), open_texture }, 1);
  else if (G_VALUE_HOLDS_STRING (value) && g_value_get_string (value) != NULL)
    open_bytes (self, g_bytes_new (g_value_get_string (value), strlen (g_value_get_string (value))), _ ("Pasted Text"));
  else
    return FALSE;
  return TRUE;
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (HpWindow) self = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!gtk_widget_get_visible (GTK_WIDGET (self)) || (value != NULL && open_value (self, value)))
    return;

  g_autoptr (GError) error = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                                                  _ ("The clipboard holds no picture and no text that can be read."));
  hp_session_set_error (self->session, error);
}

static void
paste_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (self);
  GdkContentFormats *formats = gdk_clipboard_get_formats (clipboard);
  GType type = G_TYPE_STRING;

  if (gdk_content_formats_contain_gtype (formats, GDK_TYPE_TEXTURE))
    type = GDK_TYPE_TEXTURE;
  else if (gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST))
    type = GDK_TYPE_FILE_LIST;
  gdk_clipboard_read_value_async (clipboard, type, G_PRIORITY_DEFAULT, NULL, pasted_cb, g_object_ref (self));
}

static void
open_chosen_cb (GtkWindow *window, GFile *file, gpointer data)
{
  hp_window_open (HP_WINDOW (window), &file, 1);
}

static void
open_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hp_choose_file (self, GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Open a Picture or Puzzle"), NULL, open_chosen_cb);
}

static void
example_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  open_bytes (self, g_resources_lookup_data (HP_RESOURCES "/example.png", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL),
              _ ("Example"));
}

static void
close_board_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hp_session_close (HP_WINDOW (self)->session);
}

static void
turn_page_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  HpSession *session = HP_WINDOW (self)->session;
  int step = g_str_equal (g_action_get_name (G_ACTION (action)), "next-board") ? 1 : -1;

  hp_session_set_index (session, hp_session_get_index (session) + step);
}

static void
copy_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HpWindow *self = data;
  const HpPosition *position = hp_document_get_position (hp_session_get_document (self->session));
  gboolean as_link = g_str_equal (g_action_get_name (G_ACTION (action)), "copy-link");
  g_autoptr (GError) error = NULL;
  g_autofree char *text = as_link ? hp_board_to_link (position->board, position->given, &error)
                                  : hp_board_to_text (position->board, position->given);

  if (error != NULL)
    {
      hp_session_set_error (self->session, error);
      return;
    }
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  hp_window_toast (self, as_link ? _ ("Link copied") : _ ("Board copied"));
}

static void
board_written_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (HpWindow) self = data;
  g_autoptr (GError) error = NULL;

  if (!hp_write_text_finish (result, &error))
    hp_session_set_error (self->session, error);
  else if (gtk_widget_get_visible (GTK_WIDGET (self)))
    hp_window_toast (self, _ ("Board saved"));
}

static void
board_file_chosen_cb (GtkWindow *window, GFile *file, gpointer text)
{
  hp_write_text_async (file, text, board_written_cb, g_object_ref (window));
}

/* The board is taken now, since a live one may be another by the time that a name is chosen. */
static void
save_board_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const HpPosition *position = hp_document_get_position (hp_session_get_document (HP_WINDOW (self)->session));

  hp_choose_new_file (self, _ ("Save the Board"), "hitori.txt", board_file_chosen_cb,
                      hp_board_to_pzprv3 (position->board, position->marks), g_free);
}

static void
report_written_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (HpWindow) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = hp_report_write_finish (result, &error);
  g_autofree char *text = name != NULL ? g_strdup_printf (_ ("Saved as “%s”"), name) : NULL;

  if (text == NULL)
    hp_session_set_error (self->session, error);
  else if (gtk_widget_get_visible (GTK_WIDGET (self)))
    hp_window_toast (self, text);
}

static void
report_chosen_cb (GtkWindow *window, GFile *folder, gpointer data)
{
  HpDocument *document = hp_session_get_document (HP_WINDOW (window)->session);

  hp_report_write_async (folder, document != NULL ? hp_document_get_picture (document) : NULL,
                         document != NULL ? hp_document_get_reading (document) : NULL, report_written_cb,
                         g_object_ref (window));
}

static void
save_report_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hp_choose_file (self, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _ ("Choose a Folder for the Report"), _ ("_Save"),
                  report_chosen_cb);
}

static void
update_actions (HpWindow *self)
{
  HpDocument *document = hp_session_get_document (self->session);
  gboolean has_board = document != NULL && hp_document_get_position (document) != NULL;
  guint n_pages = hp_session_count_boards (self->session);
  guint page = hp_session_get_index (self->session);

  hp_window_enable_action (self, "copy-text", has_board);
  hp_window_enable_action (self, "copy-link", has_board);
  hp_window_enable_action (self, "save-board", has_board);
  hp_window_enable_action (self, "save-report", document != NULL && hp_document_get_picture (document) != NULL);
  hp_window_enable_action (self, "close-board", n_pages > 0);
  hp_window_enable_action (self, "previous-board", n_pages > 0 && page > 0);
  hp_window_enable_action (self, "next-board", page + 1 < n_pages);
}

void
hp_window_add_file_actions (HpWindow *self)
{
  static const GActionEntry entries[] = {
    { "open", open_action },
    { "paste", paste_action },
    { "example", example_action },
    { "close-board", close_board_action },
    { "previous-board", turn_page_action },
    { "next-board", turn_page_action },
    { "copy-text", copy_action },
    { "copy-link", copy_action },
    { "save-board", save_board_action },
    { "save-report", save_report_action },
  };
  GType types[] = { GDK_TYPE_TEXTURE, GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (self->session, "notify::document", G_CALLBACK (update_actions), self, G_CONNECT_SWAPPED);
  update_actions (self);

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (open_value), self);
  gtk_widget_add_controller (GTK_WIDGET (self->pages), GTK_EVENT_CONTROLLER (target));
}
