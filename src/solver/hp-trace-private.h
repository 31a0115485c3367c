#pragma once

#include "hp-rules.h"
#include "hp-technique.h"
#include "hp-trace.h"

/* A step as its solver writes it. */
typedef struct
{
  HpAction action;
  int cell;
  HpTechnique technique;
  int other; /* the cause that the sentence names, if it names one */
  gboolean conflict;
  HpBreach breach; /* what the conflict or the what-if runs into; for a split, just the cell that closes the wall */
} HpTraceEntry;

HpTrace *hp_trace_new (const HpBoard *board);

/* Adds a step, or marks the trace as truncated if it is full. */
void hp_trace_add (HpTrace *self, HpTraceEntry move);
/* Likewise, with a solver's own @words as the reason, unless they are empty. */
void hp_trace_add_worded (HpTrace *self, HpTraceEntry move, const char *words);
/* Adds to the last step a cell that forces it. */
void hp_trace_add_cause (HpTrace *self, int cell);
/* Likewise for a move in the chain of a what-if, which a twin, paint beside it or a split forces. */
void hp_trace_add_supposed (HpTrace *self, int cell, HpTechnique technique);
/* Adds a step for each mark of @given, which may be NULL. */
void hp_trace_add_given (HpTrace *self, const guint8 *given);

const HpTraceEntry *hp_trace_get_move (const HpTrace *self, int index);

/* Returns: what forces the @nth cause in the chain of the what-if at @index; HP_TECHNIQUE_GIVEN for any other cause. */
HpTechnique hp_trace_get_supposed (const HpTrace *self, int index, int nth);

/* Returns: (transfer full): the step's own reason in one sentence, with no chain and no conflict. */
char *hp_trace_describe_move (const HpTrace *self, int index);
/* Returns: (transfer full): a sentence that says what is wrong. */
char *hp_describe_broken_rule (const HpBoard *board, HpBreach breach);

/* Replaces @placeholder in @sentence with the translated name of @cell. */
void hp_name_cell (GString *sentence, const char *placeholder, const HpBoard *board, int cell);

static inline HpAction
hp_action_from_mark (HpMark mark)
{
  return mark == HP_MARK_PAINTED ? HP_ACTION_PAINT : HP_ACTION_KEEP;
}
