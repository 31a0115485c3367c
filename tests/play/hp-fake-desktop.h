#pragma once

#include "hp-desktop.h"
#include "hp-fake-game.h"

typedef enum
{
  HP_MISHAP_NONE,
  HP_MISHAP_COVER, /* another window lies over the game */
  HP_MISHAP_MINIMISE,
  HP_MISHAP_STALL,
  HP_MISHAP_LOSE_CLICKS,
  HP_MISHAP_SWALLOW_CLICKS, /* another program gets them first */
  HP_MISHAP_RELAY_CLICKS,   /* likewise, and passes them on */
  HP_MISHAP_QUESTION,       /* a dialog that is no win */
  HP_MISHAP_MOUSE,          /* the person moves it */
  HP_MISHAP_MENU,           /* likewise, for a moment, and leaves a menu open */
  HP_MISHAP_ESCAPE,
  HP_MISHAP_CLOSE,
  HP_MISHAP_NEW_BOARD,
  HP_MISHAP_VEIL,    /* over a page */
  HP_MISHAP_CURTAIN, /* in the page's colour, right up to the last row and column */
  HP_MISHAP_SMUDGE,  /* something passes over a number, and makes it look like others */
  HP_MISHAP_MOVE,    /* the board slides by more than a cell */
} HpMishapKind;

#define HP_FOREVER G_MAXINT

typedef struct
{
  HpMishapKind kind;
  guint after_presses; /* or with 0, once the pointer is taken */
  int milliseconds;
} HpMishap;

/* A desktop with one fake game, which is either a window, as on X11, or pixels on a screen, as on Wayland. Waiting
 * runs the game's clock, and takes no real time. */
typedef struct
{
  HpFakeGame game;
  gboolean has_windows;
  HpMishap mishap;
  guint keys_before_mishap;
  gboolean raising_uncovers;
  gboolean mouse_moves_while_solving;

  gint64 mishap_start; /* 0 until then */
  gboolean pointer_is_taken;
  gboolean has_focus; /* on a screen: a click gives it to the game, and the person takes it away */
  gboolean press_was_intercepted;
  guint takes;
  guint moves;
  guint presses;
  guint focus_presses; /* those on a game that was won, which do nothing else */
  guint raises;
  guint keys;
  guint stray_keys;
} HpFakeWorld;

/* @world: must outlive the desktop and its views.
 * Returns: (transfer full) */
HpDesktop *hp_fake_desktop_new (HpFakeWorld *world);
