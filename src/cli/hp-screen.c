#include "hp-screen.h"

#include "hp-board-tracker.h"
#include "hp-exit.h"
#include "hp-output.h"

#include <glib/gi18n.h>

static gboolean
title_matches (const char *title, const char *text)
{
  g_autofree char *folded_title = g_utf8_casefold (title, -1);
  g_autofree char *folded_text = g_utf8_casefold (text, -1);

  /* A terminal may have our own command line for its title. */
  return strstr (folded_title, folded_text) != NULL && strstr (title, "--window") == NULL;
}

static HpTarget *
find_window (HpCliScreen *self, const char *text, GError **error)
{
  g_autoptr (GPtrArray) targets = hp_list_targets (self->desktop, self->reader, error);
  g_autoptr (GString) titles = g_string_new (NULL);
  const HpTarget *found = NULL;
  guint count = 0;

  if (targets == NULL)
    return NULL;
  for (guint i = 0; i < targets->len; i++)
    {
      const HpTarget *target = targets->pdata[i];

      if (!title_matches (target->window_title, text))
        continue;
      found = target;
      g_string_append_printf (titles, count++ == 0 ? "“%s”" : ", “%s”", target->window_title);
    }

  if (count == 1)
    return hp_target_ref (found);
  if (count == 0)
    g_set_error (error, HP_PLAY_ERROR, HP_PLAY_ERROR_NO_GAME, _ ("No window in view has “%s” in its title."), text);
  else
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _ ("Several windows have “%s” in their titles: %s"),
                 text, titles->str);
  return NULL;
}

gboolean
hp_cli_screen_open (HpCliScreen *self, gboolean game_needed, const char *title, GError **error)
{
  if (title != NULL && !(hp_desktop_get_abilities () & HP_ABILITY_WINDOWS))
    {
      g_set_error_literal (
          error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_UNUSABLE,
          _ ("This desktop does not tell the titles of windows. Pick the board in Hitori Pilot’s window instead."));
      return FALSE;
    }

  /* This comes first, so that nobody is asked for permission in vain. */
  self->reader = hp_reader_new ();
  if (!hp_reader_prepare (self->reader, error))
    return FALSE;

  if (!(hp_desktop_get_abilities () & HP_ABILITY_NEEDS_NO_PERMISSION))
    hp_cli_warn (NULL, "%s",
                 game_needed ? _ ("To see and click the game, share its screen and allow remote interaction.")
                             : _ ("To see the board, share its screen."));
  self->desktop = hp_desktop_open (hp_cli_get_cancellable (), error);
  if (self->desktop == NULL)
    return FALSE;

  self->target = title != NULL
                     ? find_window (self, title, error)
                     : hp_find_target (self->desktop, self->reader, game_needed, hp_cli_get_cancellable (), error);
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

  if (!hp_cli_screen_open (&screen, FALSE, NULL, error))
    return NULL;

  g_autoptr (HpBoardTracker) tracker = hp_board_tracker_new (screen.desktop, screen.reader, screen.target, error);
  if (tracker == NULL || !hp_board_tracker_look_at_rest (tracker, hp_cli_get_cancellable (), error))
    return NULL;
  if (tracker->reading == NULL)
    g_set_error (error, HP_PLAY_ERROR, HP_PLAY_ERROR_NO_GAME, _ ("%s shows no board that can be read."),
                 screen.target->title);
  return tracker->reading != NULL ? hp_reading_ref (tracker->reading) : NULL;
}
