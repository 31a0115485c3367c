#pragma once

#include "hp-target.h"

/* All that it takes to look at a board on the screen. */
typedef struct
{
  HpDesktop *desktop;
  HpReader *reader;
  HpTarget *target;
} HpCliScreen;

/* @title: (nullable): take the one window whose title contains this, whatever it shows */
gboolean hp_cli_screen_open (HpCliScreen *self, gboolean game_needed, const char *title, GError **error);
void hp_cli_screen_clear (HpCliScreen *self);

/* Returns: (transfer full): the board on the screen, once it holds still. */
HpReading *hp_cli_read_screen (GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (HpCliScreen, hp_cli_screen_clear)
