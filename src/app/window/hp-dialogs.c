#include "hp-dialogs.h"

#include "hp-permissions-group.h"
#include "hp-settings.h"

#include <adwaita.h>
#include <glib/gi18n.h>

void
hp_confirm (GtkWindow *parent, const char *heading, const char *body, const char *label, GCallback confirmed)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));

  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "confirm", label, NULL);
  adw_message_dialog_set_response_appearance (dialog, "confirm", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "cancel");
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect_object (dialog, "response::confirm", confirmed, parent, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
hp_show_about (GtkWindow *parent)
{
  adw_show_about_window (parent, "application-name", _ ("Hitori Pilot"), "application-icon", HP_APP_ID, "version",
                         HP_VERSION, "developer-name", _ ("The Hitori Pilot contributors"), "license-type",
                         GTK_LICENSE_MIT_X11, "website", HP_HOMEPAGE, "comments",
                         _ ("Reads a Hitori board from a game or a photograph, coaches you as you play it by hand, and "
                            "lets you watch and compare solvers. It can also win the game for you."),
                         /* Translators: put your name here. */
                         "translator-credits", _ ("translator-credits"), NULL);
}

void
hp_show_preferences (GtkWindow *parent, GSettings *settings)
{
  static const struct
  {
    const char *key; /* also the widget's id */
    const char *property;
  } bindings[] = {
    { "algorithm" },           { "animation-speed" },      { "pointer-speed" },
    { "time-limit", "value" }, { "resume", "active" },     { "resume-after", "value" },
    { "overlay", "active" },   { "show-timer", "active" }, { "keep-neighbours", "active" },
  };

  g_type_ensure (HP_TYPE_PERMISSIONS_GROUP);

  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (HP_RESOURCES "/preferences.ui");
  g_autoptr (GListModel) algorithms = hp_list_algorithm_titles ();
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));

  adw_combo_row_set_model (ADW_COMBO_ROW (gtk_builder_get_object (builder, "algorithm")), algorithms);
  for (gsize i = 0; i < G_N_ELEMENTS (bindings); i++)
    {
      GObject *widget = gtk_builder_get_object (builder, bindings[i].key);

      if (bindings[i].property == NULL)
        hp_settings_bind_choice (settings, bindings[i].key, widget);
      else
        g_settings_bind (settings, bindings[i].key, widget, bindings[i].property, G_SETTINGS_BIND_DEFAULT);
    }

  gtk_window_set_transient_for (window, parent);
  gtk_window_present (window);
}

static void
response_cb (GtkNativeDialog *dialog, int response, gpointer func)
{
  GtkWindow *parent = gtk_native_dialog_get_transient_for (dialog);

  if (response == GTK_RESPONSE_ACCEPT && parent != NULL)
    {
      g_autoptr (GFile) file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog));

      if (file != NULL)
        ((HpChosenFunc) func) (parent, file, g_object_get_data (G_OBJECT (dialog), "user-data"));
    }
  g_object_unref (dialog);
}

static void
show_chooser (GtkFileChooserNative *chooser, HpChosenFunc func)
{
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (response_cb), func);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
hp_choose_file (GtkWindow *parent, GtkFileChooserAction action, const char *title, const char *accept_label,
                HpChosenFunc func)
{
  show_chooser (gtk_file_chooser_native_new (title, parent, action, accept_label, NULL), func);
}

void
hp_choose_new_file (GtkWindow *parent, const char *title, const char *name, HpChosenFunc func, gpointer user_data,
                    GDestroyNotify free_user_data)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (title, parent, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);

  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  g_object_set_data_full (G_OBJECT (chooser), "user-data", user_data, free_user_data);
  show_chooser (chooser, func);
}
