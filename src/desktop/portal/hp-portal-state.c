#include "hp-portal-state.h"

char *
hp_portal_state_load (const char *name)
{
  g_autofree char *path = g_build_filename (g_get_user_state_dir (), GETTEXT_PACKAGE, name, NULL);
  g_autofree char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) ? g_utf8_make_valid (text, -1) : NULL;
}

void
hp_portal_state_save (const char *name, const char *text)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), GETTEXT_PACKAGE, NULL);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;

  g_mkdir_with_parents (folder, 0700);
  if (!g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, &error))
    g_debug ("The desktop will ask again: %s", error->message);
}
