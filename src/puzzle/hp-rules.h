#pragma once

#include "hp-board.h"

typedef enum
{
  HP_BREACH_NONE,
  HP_BREACH_REPEAT,   /* two unpainted twins */
  HP_BREACH_TOUCHING, /* two painted cells share an edge */
  HP_BREACH_SPLIT,    /* two unpainted cells have no path between them */
} HpBreachKind;

typedef struct
{
  HpBreachKind kind;
  int cell;
  int other;
} HpBreach;

/* The judge of every painting, whoever made it. It shares no code with the solvers on purpose.
 * @breach: (out) (optional): the first rule broken, and two cells that show it. */
gboolean hp_rules_are_met (const HpBoard *board, const guint8 *painted, HpBreach *breach);

/* Returns: (transfer full): a translated sentence, with cells counted from 1. */
char *hp_breach_describe (const HpBreach *self, const HpBoard *board);
