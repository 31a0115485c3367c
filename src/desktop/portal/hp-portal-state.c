#include "hp-portal-state.h"

#include <glib/gstdio.h>

#include "../hp-permissions.h"

#define STOP_KEY "stop-key"

static const char *const answers[] = {
  [HP_STOP_KEY_NOT_ANSWERED] = "",
  [HP_STOP_KEY_GRANTED] = "granted",
  [HP_STOP_KEY_DECLINED] = "declined",
};
static const char *const tokens[] = { HP_REMOTE_DESKTOP_TOKEN, HP_SCREEN_CAST_TOKEN };

static char *
build_path (const char *name)
{
  return g_build_filename (g_get_user_state_dir (), GETTEXT_PACKAGE, name, NULL);
}

char *
hp_portal_state_load (const char *name)
{
  g_autofree char *path = build_path (name);
  g_autofree char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) ? g_utf8_make_valid (text, -1) : NULL;
}

void
hp_portal_state_save (const char *name, const char *text)
{
  g_autofree char *path = build_path (name);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GError) error = NULL;

  g_mkdir_with_parents (folder, 0700);
  if (!g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, &error))
    g_debug ("The desktop will ask again: %s", error->message);
}

HpStopKeyAnswer
hp_permissions_get_stop_key (void)
{
  g_autofree char *text = hp_portal_state_load (STOP_KEY);

  for (gsize i = 0; i < G_N_ELEMENTS (answers); i++)
    if (g_strcmp0 (text, answers[i]) == 0)
      return (HpStopKeyAnswer) i;
  return HP_STOP_KEY_NOT_ANSWERED;
}

void
hp_permissions_set_stop_key (HpStopKeyAnswer answer)
{
  hp_portal_state_save (STOP_KEY, answers[answer]);
}

gboolean
hp_permissions_have_screen (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (tokens); i++)
    {
      g_autofree char *token = hp_portal_state_load (tokens[i]);

      if (token != NULL)
        return TRUE;
    }
  return FALSE;
}

void
hp_permissions_forget_screen (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (tokens); i++)
    {
      g_autofree char *path = build_path (tokens[i]);

      g_remove (path);
    }
}
