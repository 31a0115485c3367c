/* On a hard board most clauses are about the same few hundred cells, so watched literals would visit many of them for
 * every mark, with a mispredicted branch each. Here the counts are sliced into bit planes instead, and a few vector
 * operations count one mark in 128 clauses. */

#include "hp-clause-counts.h"

#include <string.h>

typedef guint64 Bits __attribute__ ((vector_size (16), aligned (8)));

#define N_PLANES 5 /* enough for 33 literals; longer clauses seldom force anything */
#define BLOCK_CLAUSES 128
#define MAX_BATCH 32

/* One to spare, or the rows of all literals would share a few cache sets. */
#define N_BLOCKS (HP_MAX_COUNTED_CLAUSES / BLOCK_CLAUSES + 1)

struct _HpCountBlock
{
  Bits spare[N_PLANES]; /* how many literals beyond two are not false, lowest bit first */
  Bits settled;         /* whether one is true */
};

static inline Bits *
get_occurrences (const HpClauseCounts *self, HpLiteral literal)
{
  return (Bits *) self->occurrences + literal * N_BLOCKS;
}

static inline HpCountBlock *
get_blocks (const HpClauseCounts *self, int level)
{
  return self->blocks + level * N_BLOCKS;
}

static inline int
count_blocks (const HpClauseCounts *self)
{
  return (self->count + BLOCK_CLAUSES - 1) / BLOCK_CLAUSES;
}

static inline void
set_bit (Bits *bits, int index, gboolean value)
{
  (*bits)[index / 64 % 2] |= (guint64) value << index % 64;
}

void
hp_clause_counts_init (HpClauseCounts *self, HpState *state)
{
  *self = (HpClauseCounts){
    .state = state,
    .offsets = g_new (guint32, HP_MAX_COUNTED_CLAUSES),
    .occurrences = g_new0 (Bits, 2 * (gsize) state->n_slots * N_BLOCKS),
    .blocks = g_new (HpCountBlock, N_BLOCKS),
    .n_levels = 1,
    .n_counted = state->n_marked,
  };
}

void
hp_clause_counts_clear (HpClauseCounts *self)
{
  g_free (self->offsets);
  g_free (self->occurrences);
  g_free (self->blocks);
}

void
hp_clause_counts_empty (HpClauseCounts *self)
{
  for (int index = 0; index < self->count; index++)
    {
      const HpClause *clause = hp_state_get_clause (self->state, self->offsets[index]);

      for (int i = 0; i < clause->size; i++)
        get_occurrences (self, clause->literals[i])[index / BLOCK_CLAUSES] = (Bits){ 0 };
    }
  self->count = 0;
}

void
hp_clause_counts_add (HpClauseCounts *self, guint32 offset)
{
  const HpState *state = self->state;
  const HpClause *clause = hp_state_get_clause (state, offset);
  guint16 *n_false = state->scratch; /* on each level */
  int index = self->count;
  int spare = clause->size - 2;

  if (spare < 0 || spare >= 1 << N_PLANES || index == HP_MAX_COUNTED_CLAUSES)
    return;
  self->offsets[self->count++] = offset;

  memset (n_false, 0, (self->level + 1) * sizeof (guint16));
  for (int i = 0; i < clause->size; i++)
    {
      int slot = hp_literal_get_slot (clause->literals[i]);

      set_bit (&get_occurrences (self, clause->literals[i])[index / BLOCK_CLAUSES], index, TRUE);
      if (state->marks[slot] != HP_MARK_OPEN)
        n_false[state->reasons[slot].level]++;
    }

  for (int level = 0; level <= self->level; level++)
    {
      HpCountBlock *block = &get_blocks (self, level)[index / BLOCK_CLAUSES];

      if (index % BLOCK_CLAUSES == 0)
        memset (block, 0, sizeof *block);
      spare -= n_false[level];
      for (int plane = 0; plane < N_PLANES; plane++)
        set_bit (&block->spare[plane], index, (guint) spare >> plane & 1);
    }
}

void
hp_clause_counts_rewind (HpClauseCounts *self)
{
  self->level = self->state->level;
  self->n_counted = self->state->n_marked;
}

static void
open_level (HpClauseCounts *self)
{
  if (++self->level == self->n_levels)
    {
      self->n_levels *= 2;
      self->blocks = g_renew (HpCountBlock, self->blocks, (gsize) self->n_levels * N_BLOCKS);
    }
  memcpy (get_blocks (self, self->level), get_blocks (self, self->level - 1),
          count_blocks (self) * sizeof (HpCountBlock));
}

/* Marks the literal that a clause has left. Returns: FALSE if that is false by now too. */
static inline gboolean
settle (HpState *state, guint32 offset)
{
  const HpClause *clause = hp_state_get_clause (state, offset);
  HpLiteral last = clause->literals[0];

  for (int i = 1; i < clause->size; i++)
    last = hp_state_holds (state, clause->literals[i] ^ 1) ? last : clause->literals[i];
  return hp_state_mark_by_clause (state, last, offset);
}

gboolean
hp_clause_counts_update (HpClauseCounts *self)
{
  HpState *state = self->state;
  const Bits *made_false[MAX_BATCH];
  const Bits *made_true[MAX_BATCH];
  int n_marks = MIN (state->n_marked - self->n_counted, MAX_BATCH);
  int n_blocks = count_blocks (self);
  HpCountBlock *blocks;

  if (self->level < state->level)
    open_level (self);
  blocks = get_blocks (self, self->level);
  for (int i = 0; i < n_marks; i++)
    {
      HpLiteral denied = hp_state_deny (state, state->trail[self->n_counted++]);

      made_false[i] = get_occurrences (self, denied);
      made_true[i] = get_occurrences (self, denied ^ 1);
    }

  for (int index = 0; index < n_blocks; index++)
    {
      HpCountBlock block = blocks[index];
      Bits forcing = { 0 };

      for (int i = 0; i < n_marks; i++)
        {
          Bits borrow = made_false[i][index];

#pragma GCC unroll 8
          for (int plane = 0; plane < N_PLANES; plane++)
            {
              block.spare[plane] ^= borrow;
              borrow &= block.spare[plane];
            }
          forcing |= borrow;
          block.settled |= made_true[i][index];
        }
      blocks[index] = block;
      forcing &= ~block.settled;

      for (int half = 0; (forcing[0] | forcing[1]) != 0 && half < 2; half++)
        for (guint64 bits = forcing[half]; bits != 0; bits &= bits - 1)
          if (!settle (state, self->offsets[index * BLOCK_CLAUSES + half * 64 + __builtin_ctzll (bits)]))
            return FALSE;
    }
  return TRUE;
}
