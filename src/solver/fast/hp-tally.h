#pragma once

#include "hp-sheet.h"

#define HP_TALLY_MAX_CLAUSES 8192

typedef struct _HpTallyBlock HpTallyBlock;

/* Propagates clauses by counting the literals that each has left. */
typedef struct
{
  HpSheet *sheet;
  guint32 *offsets; /* of the clauses that are counted */
  int count;
  gpointer occurrences; /* for each literal, a bit a clause */
  HpTallyBlock *blocks; /* for each level, the counts */
  int n_levels;         /* that there is room for */
  int level;
  int n_counted; /* how much of the trail */
} HpTally;

void hp_tally_init (HpTally *self, HpSheet *sheet);
void hp_tally_clear (HpTally *self);

/* Forgets every clause. The sheet must be on level 0. */
void hp_tally_empty (HpTally *self);
/* Counts a clause, unless it is too long or there are too many. None of its literals may be true. */
void hp_tally_add (HpTally *self, guint32 offset);
/* To be called when the sheet has been rewound. */
void hp_tally_rewind (HpTally *self);
/* Counts the new marks, and makes those that the clauses then force. Returns: FALSE on a clash. */
gboolean hp_tally_update (HpTally *self);
