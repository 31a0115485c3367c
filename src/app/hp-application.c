#include "hp-application.h"

#include "hp-names.h"
#include "hp-window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

struct _HpApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (HpApplication, hp_application, ADW_TYPE_APPLICATION)

static const struct
{
  const char *action;
  const char *keys[3];
} accelerators[] = {
  { "app.quit", { "<Control>q" } },
  { "window.close", { "<Control>w" } },
  { "win.help('')", { "F1" } },
  { "win.open", { "<Control>o" } },
  { "win.preferences", { "<Control>comma" } },
  { "win.save-board", { "<Control>s" } },
  { "win.save-report", { "<Control><Shift>s" } },
  { "win.choose-window", { "<Control>l" } },
  { "win.detect", { "F5", "<Control>d" } },
  { "win.solve", { "<Control>Return" } },
  { "win.play", { "<Control><Shift>Return" } },
  { "win.print", { "<Control>p" } },
  { "win.auto-play", { "<Control><Shift>p" } },
  { "win.hint", { "<Control>h" } },
  { "win.overlay", { "<Control>g" } },
  { "win.new-puzzle", { "<Control>n" } },
  { "win.by-hand", { "<Control>e" } },
  { "win.check", { "<Control>k" } },
  { "win.pause", { "<Control>m", "Pause" } },
  { "win.begin-trial", { "<Control>t" } },
  { "win.end-trial(true)", { "<Control>y" } },
  { "win.end-trial(false)", { "<Control><Shift>t" } },
  { "win.zoom(1)", { "<Control>plus", "<Control>equal" } },
  { "win.zoom(-1)", { "<Control>minus" } },
  { "win.zoom(0)", { "<Control>0" } },
  { "win.clean-board", { "<Control>b" } },
  { "win.side-panel", { "F9" } },
  { "win.previous-board", { "<Control>Page_Up" } },
  { "win.next-board", { "<Control>Page_Down" } },
  { "win.chain(-1)", { "<Alt>Left" } },
  { "win.chain(1)", { "<Alt>Right" } },
  { "playback.toggle", { "<Control>space" } },
  { "playback.seek(-1)", { "<Alt>Left" } },
  { "playback.seek(1)", { "<Alt>Right" } },
  { "playback.seek(-1000000)", { "<Alt>Home" } },
  { "playback.seek(1000000)", { "<Alt>End" } },
};

static HpWindow *
find_window (GtkApplication *application)
{
  GList *windows = gtk_application_get_windows (application);

  while (windows != NULL && !HP_IS_WINDOW (windows->data))
    windows = windows->next;
  return windows != NULL ? windows->data : NULL;
}

static HpWindow *
present_window (GtkApplication *application)
{
  HpWindow *window = find_window (application) != NULL ? find_window (application) : hp_window_new (application);

  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static void
hp_application_activate (GApplication *application)
{
  present_window (GTK_APPLICATION (application));
}

static void
hp_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  hp_window_open (present_window (GTK_APPLICATION (application)), files, (guint) n_files);
}

/* The program ends once the workers, which each window stops as it closes, have let go. */
static void
quit_action (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));

  g_list_foreach (windows, (GFunc) (GCallback) gtk_window_close, NULL);
}

static gboolean
signal_cb (gpointer application)
{
  if (find_window (application) != NULL)
    hp_window_terminate (find_window (application));
  quit_action (NULL, NULL, application);
  return G_SOURCE_CONTINUE;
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
hp_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = { { "quit", quit_action } };

  G_APPLICATION_CLASS (hp_application_parent_class)->startup (application);
  follow_locale_direction ();
  keep_glyphs_whole ();
  hp_name_inner_widgets ();
  gtk_window_set_default_icon_name (HP_APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), entries, G_N_ELEMENTS (entries), application);
  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), accelerators[i].action, accelerators[i].keys);
  g_unix_signal_add (SIGINT, signal_cb, application);
  g_unix_signal_add (SIGTERM, signal_cb, application);
}

static int
hp_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("hitori-pilot %s\n", HP_VERSION);
  return EXIT_SUCCESS;
}

static void
hp_application_class_init (HpApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->handle_local_options = hp_application_handle_local_options;
  application_class->startup = hp_application_startup;
  application_class->activate = hp_application_activate;
  application_class->open = hp_application_open;
}

static void
hp_application_init (HpApplication *self)
{
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Show the version"), NULL);
}

HpApplication *
hp_application_new (void)
{
  return g_object_new (HP_TYPE_APPLICATION, "application-id", HP_APP_ID, "flags", G_APPLICATION_HANDLES_OPEN, NULL);
}
