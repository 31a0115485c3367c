#include "hp-installed-game.h"

#include <gio/gdesktopappinfo.h>

static gboolean
is_entry_of (GDesktopAppInfo *entry, const HpGameProfile *game)
{
  const char *categories = g_desktop_app_info_get_categories (entry);
  g_autofree char *id = g_ascii_strdown (g_app_info_get_id (G_APP_INFO (entry)), -1);

  /* The name alone could be anything's. */
  return g_pattern_match_simple (game->entry_pattern, id) && categories != NULL
         && strstr (categories, "LogicGame") != NULL;
}

static GAppInfo *
find_entry (const HpGameProfile *game)
{
  g_autolist (GAppInfo) entries = g_app_info_get_all ();

  for (GList *entry = entries; entry != NULL; entry = entry->next)
    if (is_entry_of (entry->data, game))
      return g_object_ref (entry->data);
  return NULL;
}

/* Debian keeps games in a folder that is not on every PATH, and GIO then drops their entries. */
static GAppInfo *
find_program (const HpGameProfile *game)
{
  for (const char *const *program = game->programs; *program != NULL; program++)
    {
      g_autofree char *on_path = g_find_program_in_path (*program);
      g_autofree char *among_games = g_build_filename ("/usr/games", *program, NULL);

      if (on_path != NULL || g_file_test (among_games, G_FILE_TEST_IS_EXECUTABLE))
        return g_app_info_create_from_commandline (on_path != NULL ? *program : among_games, game->name,
                                                   G_APP_INFO_CREATE_NONE, NULL);
    }
  return NULL;
}

GAppInfo *
hp_find_installed_game (const HpGameProfile *game)
{
  GAppInfo *entry = find_entry (game);

  return entry != NULL ? entry : find_program (game);
}
