#pragma once

#include "hp-desktop.h"
#include "hp-game-profile.h"
#include "hp-play-error.h"
#include "hp-reader.h"

/* A place on the desktop where a board is, or may be. Never changes once made, so threads may share it. */
typedef struct
{
  guint64 window;
  const HpGameProfile *game; /* (nullable): without one, it is an unknown game, and is clicked only on request */
  char *title;               /* its game's name, if it has one */
  char *window_title;

  /* On a desktop that knows no windows. */
  HpGrid spot;
  gboolean has_rival; /* another board of its kind was in view too */
} HpTarget;

HpTarget *hp_target_ref (const HpTarget *self);
void hp_target_unref (HpTarget *self);

/* Whether it is a window of its own, and not a spot on a screen. */
gboolean hp_target_is_window (const HpTarget *self);
/* Its game's profile, made as careful as this place needs; or that of an unknown game, with all still to learn. */
HpGameProfile hp_target_get_profile (const HpTarget *self);

/* Blocks. Returns: (transfer full): all that a person may pick, as HpTarget, games first; or NULL with @error set. */
GPtrArray *hp_list_targets (HpDesktop *desktop, HpReader *reader, GError **error);

/* Blocks. Picks the topmost game, or unless @game_needed the topmost window that shows a board.
 * Returns: (transfer full): the target, or NULL with HP_PLAY_ERROR_NO_GAME or a desktop's error. */
HpTarget *hp_find_target (HpDesktop *desktop, HpReader *reader, gboolean game_needed, GCancellable *cancellable,
                          GError **error);

/* Returns: (transfer full): the boards on a whole screen as HpReading, leaving out our own window's preview. */
GPtrArray *hp_read_screen (HpReader *reader, cairo_surface_t *screen);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpTarget, hp_target_unref)
