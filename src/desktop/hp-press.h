#pragma once

#include <glib.h>

/* As X11 counts them. */
typedef enum
{
  HP_BUTTON_LEFT = 1,
  HP_BUTTON_MIDDLE,
  HP_BUTTON_RIGHT,
} HpButton;

typedef enum
{
  HP_MODIFIER_SHIFT = 1 << 0,
  HP_MODIFIER_CONTROL = 1 << 1,
  HP_MODIFIER_ALT = 1 << 2,
} HpModifier;

#define HP_N_MODIFIERS 3
/* A game that polls the mouse once a frame misses a press that is released at once. */
#define HP_HOLD_MILLISECONDS 80

typedef struct
{
  HpButton button;
  guint modifiers; /* HpModifiers */
  gboolean is_held;
} HpPress;

#define HP_MAX_PRESSES 4

/* The presses that give a cell one mark. */
typedef struct
{
  int count; /* 0 for no move */
  HpPress presses[HP_MAX_PRESSES];
} HpMove;

/* @text: such as “left”, “left,left” or “shift+right”. Returns: whether it is such. */
gboolean hp_move_parse (const char *text, HpMove *move);
gboolean hp_move_equal (const HpMove *self, const HpMove *other);
