#pragma once

#include "search/hp-state.h"

#define HP_MAX_COUNTED_CLAUSES 8192

typedef struct _HpCountBlock HpCountBlock;

/* Propagates clauses by counting the literals that each has left. */
typedef struct
{
  HpState *state;
  guint32 *offsets; /* of the clauses that are counted */
  int count;
  gpointer occurrences; /* for each literal, a bit a clause */
  HpCountBlock *blocks; /* for each level, the counts */
  int n_levels;         /* that there is room for */
  int level;
  int n_counted; /* how much of the trail */
} HpClauseCounts;

void hp_clause_counts_init (HpClauseCounts *self, HpState *state);
void hp_clause_counts_clear (HpClauseCounts *self);

/* Forgets every clause. The state must be on level 0. */
void hp_clause_counts_empty (HpClauseCounts *self);
/* Counts a clause, unless it is too long or there are too many. None of its literals may be true. */
void hp_clause_counts_add (HpClauseCounts *self, guint32 offset);
/* To be called when the state has been rewound. */
void hp_clause_counts_rewind (HpClauseCounts *self);
/* Counts the new marks, and makes those that the clauses then force. Returns: FALSE on a conflict. */
gboolean hp_clause_counts_update (HpClauseCounts *self);
