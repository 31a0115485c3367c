#pragma once

#include "hp-reading.h"

#include <cairo.h>

typedef enum
{
  HP_WIN_DIALOG,
  HP_WIN_FLASH,
  HP_WIN_UNKNOWN, /* of any game that is not in our table */
} HpWinSign;

/* One game's habits, as a value that may be copied and changed. Colours are 0xRRGGBB. */
typedef struct
{
  const char *name;
  const char *package;
  const char *entry_pattern; /* the id of its desktop entry, matched without case */
  const char *programs[4];

  /* How to know it: by its window's class, matched without case, or else by the board's colours. */
  const char *class_patterns[4];
  guint32 paper;
  guint32 lines;
  guint32 ink;
  gboolean has_paper_margin;

  /* A click paints or unpaints a cell, but for these. */
  gboolean click_clears_circle_first;
  gboolean margin_reveals_numbers;

  gboolean confirms_each_click; /* it must show before the next is made */
  int reaction_time;            /* milliseconds that a game which is not stalled gets to show it */

  HpWinSign win_sign;
  guint32 flash;           /* the unpainted cells' colour during HP_WIN_FLASH, which needs a paper margin */
  const char *again_label; /* the button of HP_WIN_DIALOG that starts anew, untranslated */
  guint new_game_keysym;   /* with Control */
  char menu_mnemonic;      /* of a menu whose first item is New Game, if that key needs a Latin layout */

  guint games_between_rests; /* for a game that grows slower while it is never left alone; else 0 */
} HpGameProfile;

/* Returns: (nullable): each known game in turn, and NULL past the last. */
const HpGameProfile *hp_game_profile_get_nth (guint index);

/* Returns: (nullable) */
const HpGameProfile *hp_game_profile_from_class (const char *class_name);
/* Allows for a desktop that dims the game, tints it warm or converts its colours.
 * Returns: (nullable) */
const HpGameProfile *hp_game_profile_from_pixels (cairo_surface_t *frame, const HpReading *reading);
