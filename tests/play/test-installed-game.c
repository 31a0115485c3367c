#include "hp-installed-game.h"

#include <glib/gstdio.h>

/* Looks for @game on a system that has only this entry. */
static GAppInfo *
find_with_entry (const HpGameProfile *game, const char *id, const char *categories)
{
  g_autofree char *data = g_dir_make_tmp (NULL, NULL);
  g_autofree char *folder = g_build_filename (data, "applications", NULL);
  g_autofree char *path = g_build_filename (folder, id, NULL);
  g_autofree char *text =
      g_strdup_printf ("[Desktop Entry]\nType=Application\nName=A\nExec=/bin/true run\nCategories=%s\n", categories);

  g_setenv ("XDG_DATA_HOME", data, TRUE);
  g_setenv ("XDG_DATA_DIRS", data, TRUE);
  g_assert_cmpint (g_mkdir (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));

  GAppInfo *found = hp_find_installed_game (game);
  g_remove (path);
  g_rmdir (folder);
  g_rmdir (data);
  return found;
}

static const struct Entry
{
  const char *path;
  const char *class_name;
  const char *id;
  const char *categories;
  gboolean is_the_game;
} entries[] = {
  { "/installed/flatpak", "hitori", "org.gnome.Hitori.desktop", "GTK;Game;LogicGame;", TRUE },
  { "/installed/snap", "hitori", "gnome-hitori_gnome-hitori.desktop", "GTK;Game;LogicGame;", TRUE },
  { "/installed/debian", "singles", "sgt-singles.desktop", "Game;LogicGame;", TRUE },
  { "/installed/upstream", "singles", "singles.desktop", "Game;LogicGame;", TRUE },
  { "/installed/namesake", "singles", "org.example.Singles.desktop", "AudioVideo;" },
  { "/installed/ourselves", "hitori", HP_APP_ID ".desktop", "Game;LogicGame;" },
};

static void
test_entry (gconstpointer data)
{
  const struct Entry *entry = data;

  /* GLib reads the data folders' names once a process. */
  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
      g_test_trap_assert_passed ();
      return;
    }

  g_autoptr (GAppInfo) found =
      find_with_entry (hp_game_profile_from_class (entry->class_name), entry->id, entry->categories);
  g_assert_cmpstr (found != NULL ? g_app_info_get_id (found) : NULL, ==, entry->is_the_game ? entry->id : NULL);
}

static void
test_bare_program (void)
{
  HpGameProfile game = { "A", .entry_pattern = "no such.desktop", .programs = { "no such", "true" } };
  g_autoptr (GAppInfo) found = hp_find_installed_game (&game);

  g_assert_cmpstr (g_app_info_get_executable (found), ==, "true");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    g_test_add_data_func (entries[i].path, &entries[i], test_entry);
  g_test_add_func ("/installed/bare-program", test_bare_program);
  return g_test_run ();
}
