#pragma once

#include <glib.h>

#define HP_PLAY_ERROR (hp_play_error_quark ())
GQuark hp_play_error_quark (void);

typedef enum
{
  HP_PLAY_ERROR_NO_GAME, /* none found, or it stayed out of reach */
  HP_PLAY_ERROR_UNREADABLE,
  HP_PLAY_ERROR_UNSOLVED,
  HP_PLAY_ERROR_NOT_WON,
} HpPlayError;

/* Whether the game is merely out of reach, and may come back. */
gboolean hp_error_may_pass (const GError *error);

/* Whether play ended because the person wished it. */
gboolean hp_error_is_stop (const GError *error);
