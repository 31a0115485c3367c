#pragma once

#include "hp-clause-counts.h"

/* The clauses learnt in a search. Until the first hp_clauses_reduce() they serve only as reasons, which spares an easy
 * board the tables that propagating them takes. */
typedef struct
{
  HpState *state;
  guint32 used; /* of the state's clauses */
  guint32 capacity;
  int count;
  HpClauseCounts counts; /* its state is NULL until then */
} HpClauses;

void hp_clauses_clear (HpClauses *self);

/* Stores a clause and marks its first literal, which must be open. The others must be false. */
void hp_clauses_learn (HpClauses *self, const HpClause *clause);
/* Propagates the state and the clauses. Returns: FALSE on a conflict. */
gboolean hp_clauses_propagate (HpClauses *self);
/* Drops all but the best @n_kept, and propagates those from now on. The state must be propagated, and on level 0. */
void hp_clauses_reduce (HpClauses *self, int n_kept);
