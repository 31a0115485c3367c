#include "hp-screen.h"

#include "hp-board-tracker.h"
#include "hp-output.h"
#include "hp-stop.h"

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

  self->target = hp_find_target (self->desktop, self->reader, game_needed, hp_cli_get_cancellable (), error);
  return self->target != NULL;
}

void
hp_cli_screen_clear (HpCliScreen *self)
{
  g_clear_pointer (&self->target, hp_target_unref);
  g_clear_pointer (&self->reader, hp_reader_unref);
  g_clear_object (&self->desktop);
}

HpReading *
hp_cli_read_screen (GError **error)
{
  g_auto (HpCliScreen) screen = { 0 };

  if (!hp_cli_screen_open (&screen, FALSE, error))
    return NULL;

  g_autoptr (HpBoardTracker) tracker = hp_board_tracker_new (screen.desktop, screen.reader, screen.target, error);
  if (tracker == NULL || !hp_board_tracker_look_at_rest (tracker, hp_cli_get_cancellable (), error))
    return NULL;
  if (tracker->reading == NULL)
    g_set_error (error, HP_PLAY_ERROR, HP_PLAY_ERROR_NO_GAME, _ ("%s shows no board that can be read."),
                 screen.target->title);
  return tracker->reading != NULL ? hp_reading_ref (tracker->reading) : NULL;
}
