#pragma once

#include <glib.h>

/* Why a move was made. The deductions come simplest first. */
typedef enum
{
  HP_TECHNIQUE_GIVEN,
  HP_TECHNIQUE_TWIN,
  HP_TECHNIQUE_BESIDE_PAINT,
  HP_TECHNIQUE_SANDWICH,
  HP_TECHNIQUE_TRIPLE,
  HP_TECHNIQUE_PAIR,
  HP_TECHNIQUE_CORNER_EXIT,
  HP_TECHNIQUE_EDGE_EXIT,
  HP_TECHNIQUE_LAST_EXIT,
  HP_TECHNIQUE_NO_SPLIT,
  HP_TECHNIQUE_CORNER_FOUR,
  HP_TECHNIQUE_CORNER_THREE,
  HP_TECHNIQUE_CORNER_PAIR,
  HP_TECHNIQUE_OFFSET_PAIRS,
  HP_TECHNIQUE_WHAT_IF,
  HP_TECHNIQUE_GUESS,     /* may be taken back */
  HP_TECHNIQUE_CHOICE,    /* between solutions */
  HP_TECHNIQUE_SEARCH,    /* right, but no technique shows it */
  HP_TECHNIQUE_OTHER_WAY, /* the opposite guess has failed */
  HP_TECHNIQUE_LEARNT,
  HP_TECHNIQUE_TAKE_BACK,
  HP_TECHNIQUE_COMMAND,
} HpTechnique;

/* All but @id await translation. In a sentence, {cell} is the cell of the move, {other} its first cause, {number} the
 * number there, and {chain} the moves of a what-if. */
typedef struct
{
  const char *id;
  const char *title;
  const char *paint; /* (nullable) */
  const char *keep;  /* (nullable): also the sentence of an undo */
} HpWording;

const HpWording *hp_technique_get_wording (HpTechnique technique);

/* The reason as a teacher would give it, by numbers and not by coordinates. It awaits translation. In it {number} is
 * the number of the move, and {first} and {second} are those of its causes.
 * Returns: (nullable) */
const char *hp_technique_get_lesson (HpTechnique technique, gboolean paints);
