#pragma once

#include "hp-state.h"

/* A move that a local pattern forces. */
typedef struct
{
  int slot;
  HpMark mark;
  HpTechnique technique;
  HpSlot causes[4]; /* 0 where there are fewer */
} HpFinding;

/* Looks for a pattern that starts at @slot and settles an open cell. */
typedef gboolean (*HpPattern) (const HpState *state, int slot, HpFinding *finding);

gboolean hp_find_sandwich (const HpState *state, int slot, HpFinding *finding);
gboolean hp_find_pair (const HpState *state, int slot, HpFinding *finding);
gboolean hp_find_corner (const HpState *state, int slot, HpFinding *finding);
gboolean hp_find_offset_pairs (const HpState *state, int slot, HpFinding *finding);
/* The one that depends on the marks: it starts at a painted slot. The state must be spread. */
gboolean hp_find_exit (const HpState *state, int slot, HpFinding *finding);
