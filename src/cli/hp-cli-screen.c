#include "hp-cli-screen.h"

#include "hp-cli-output.h"
#include "hp-cli-stop.h"
#include "hp-eye.h"

#include <glib/gi18n.h>

gboolean
hp_cli_screen_open (HpCliScreen *self, gboolean game_needed, GError **error)
{
  /* This comes first, so that nobody is asked for permission in vain. */
  self->reader = hp_reader_new ();
  if (!hp_reader_prepare (self->reader, error))
    return FALSE;

  if (!(hp_desktop_get_abilities () & HP_ABILITY_UNASKED))
    hp_cli_warn (NULL, "%s",
                 game_needed ? _ ("To see and click the game, share its screen and allow remote interaction.")
                             : _ ("To see the board, share its screen."));
  self->desktop = hp_desktop_open (hp_cli_get_cancellable (), error);
  if (self->desktop == NULL)
    return FALSE;

  self->scene = hp_find_scene (self->desktop, self->reader, game_needed, hp_cli_get_cancellable (), error);
  return self->scene != NULL;
}

void
hp_cli_screen_clear (HpCliScreen *self)
{
  g_clear_pointer (&self->scene, hp_scene_unref);
  g_clear_pointer (&self->reader, hp_reader_unref);
  g_clear_object (&self->desktop);
}

HpReading *
hp_cli_read_screen (GError **error)
{
  g_auto (HpCliScreen) screen = { 0 };

  if (!hp_cli_screen_open (&screen, FALSE, error))
    return NULL;

  g_autoptr (HpEye) eye = hp_eye_new (screen.desktop, screen.reader, screen.scene, error);
  if (eye == NULL || !hp_eye_look_at_rest (eye, hp_cli_get_cancellable (), error))
    return NULL;
  if (eye->reading == NULL)
    g_set_error (error, HP_PLAY_ERROR, HP_PLAY_ERROR_NO_GAME, _ ("%s shows no board that can be read."),
                 screen.scene->title);
  return eye->reading != NULL ? hp_reading_ref (eye->reading) : NULL;
}
