#include "hp-job.h"
#include "hp-window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <locale.h>

static const struct
{
  const char *action;
  const char *keys[3];
} accelerators[] = {
  { "app.quit", { "<Control>q" } },           { "window.close", { "<Control>w" } },
  { "win.open", { "<Control>o" } },           { "win.preferences", { "<Control>comma" } },
  { "win.save-report", { "<Control>s" } },    { "win.choose-window", { "<Control>l" } },
  { "win.detect", { "F5", "<Control>d" } },   { "win.solve", { "<Control>Return" } },
  { "win.play", { "<Control>p" } },           { "win.auto-play", { "<Control><Shift>p" } },
  { "win.hint", { "<Control>h" } },           { "win.overlay", { "<Control>g" } },
  { "replay.toggle", { "<Control>space" } },  { "replay.seek(-1)", { "<Alt>Left" } },
  { "replay.seek(1)", { "<Alt>Right" } },     { "replay.seek(-1000000)", { "<Alt>Home" } },
  { "replay.seek(1000000)", { "<Alt>End" } },
};

/* There is one mouse, and so one window. */
static HpWindow *
present_window (GtkApplication *application)
{
  GList *windows = gtk_application_get_windows (application);

  while (windows != NULL && !HP_IS_WINDOW (windows->data))
    windows = windows->next;

  HpWindow *window = windows != NULL ? windows->data : hp_window_new (application);
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static void
open_cb (GtkApplication *application, GFile **files, int n_files)
{
  hp_window_open (present_window (application), files[0]);
}

static gboolean
quit_cb (gpointer application)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));

  g_list_foreach (windows, (GFunc) (GCallback) gtk_window_close, NULL);
  g_application_quit (application);
  return G_SOURCE_CONTINUE;
}

static void
quit_action (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  quit_cb (application);
}

/* GTK 4.8 learns the direction from its own catalogue, which GLib withholds when we have none for the language. */
static void
follow_locale_direction (void)
{
  const char *question = "default:LTR";

  if (g_str_equal (dgettext ("gtk40", question), "default:RTL"))
    gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
}

/* Older GTK measures glyphs unhinted but draws them hinted, which cuts the dot off an i. */
static void
keep_glyphs_whole (void)
{
  if (gtk_check_version (4, 12, 0) != NULL)
    g_object_set (gtk_settings_get_default (), "gtk-hint-font-metrics", TRUE, NULL);
}

static void
startup_cb (GtkApplication *application)
{
  static const GActionEntry entries[] = { { "quit", quit_action } };

  follow_locale_direction ();
  keep_glyphs_whole ();
  gtk_window_set_default_icon_name (HP_APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), entries, G_N_ELEMENTS (entries), application);
  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (application, accelerators[i].action, accelerators[i].keys);
  g_unix_signal_add (SIGINT, quit_cb, application);
  g_unix_signal_add (SIGTERM, quit_cb, application);
}

/* The workers have been told to stop, and may have a solver command to end. */
static void
shutdown_cb (GApplication *application)
{
  while (hp_jobs_are_running ())
    g_main_context_iteration (NULL, TRUE);
}

static int
handle_options_cb (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("hitori-pilot %s\n", HP_VERSION);
  return EXIT_SUCCESS;
}

/* All that moves here is drawn with Cairo anyway, and OpenGL would only add its memory and its start-up time. */
static void
do_without_opengl (void)
{
  g_setenv ("GSK_RENDERER", "cairo", FALSE);
  if (!g_str_equal (g_getenv ("GSK_RENDERER"), "cairo"))
    return;

  /* GDK loads the driver even when no renderer uses it. */
  if (gtk_check_version (4, 16, 0) == NULL)
    g_setenv ("GDK_DISABLE", "gl", FALSE);
  else
    g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, HP_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* On X11 this becomes the window's class, by which the desktop folder leaves our own window out. */
  g_set_prgname (HP_APP_ID);
  g_set_application_name (_ ("Hitori Pilot"));
  do_without_opengl ();
  signal (SIGPIPE, SIG_IGN);
  /* Suspended during a server grab, the process would freeze the whole desktop. */
  signal (SIGTSTP, SIG_IGN);

  g_autoptr (AdwApplication) application = adw_application_new (HP_APP_ID, G_APPLICATION_HANDLES_OPEN);
  g_application_set_option_context_parameter_string (G_APPLICATION (application), _ ("[FILE]"));
  g_application_add_main_option (G_APPLICATION (application), "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Show the version"), NULL);
  g_signal_connect (application, "handle-local-options", G_CALLBACK (handle_options_cb), NULL);
  g_signal_connect (application, "startup", G_CALLBACK (startup_cb), NULL);
  g_signal_connect (application, "activate", G_CALLBACK (present_window), NULL);
  g_signal_connect (application, "open", G_CALLBACK (open_cb), NULL);
  g_signal_connect (application, "shutdown", G_CALLBACK (shutdown_cb), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
