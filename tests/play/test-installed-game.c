#include "hp-installed-game.h"

static void
add_entry (const char *id, const char *categories)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "applications", NULL);
  g_autofree char *path = g_build_filename (folder, id, NULL);
  g_autofree char *text =
      g_strdup_printf ("[Desktop Entry]\nType=Application\nName=A\nExec=/bin/true run\nCategories=%s\n", categories);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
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

  add_entry (entry->id, entry->categories);

  g_autoptr (GAppInfo) found = hp_find_installed_game (hp_game_profile_from_class (entry->class_name));
  g_assert_cmpstr (found != NULL ? g_app_info_get_id (found) : NULL, ==, entry->is_the_game ? entry->id : NULL);
}

static void
test_bare_program (void)
{
  HpGameProfile game = { "A", .entry_pattern = "a.desktop", .programs = { "no such", "true" } };
  g_autoptr (GAppInfo) found = hp_find_installed_game (&game);

  g_assert_cmpstr (g_app_info_get_executable (found), ==, "true");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    g_test_add_data_func (entries[i].path, &entries[i], test_entry);
  g_test_add_func ("/installed/bare-program", test_bare_program);
  return g_test_run ();
}
