#pragma once

#include "hp-board.h"

#define HP_TRACE_MAX_STEPS 100000

typedef enum
{
  HP_ACTION_PAINT,
  HP_ACTION_KEEP,
  HP_ACTION_UNDO, /* opens one cell again */
} HpAction;

typedef struct
{
  HpAction action;
  int cell;
  const char *technique; /* a stable, untranslated id; "guess" for a choice */
  gboolean conflict;     /* the move breaks a rule, or takes back one that did; @because then shows the breach */
  const int *because;    /* the cells that force the move; valid while the trace lives */
  int n_because;
  const char *words; /* (nullable): the reason that a person's own solver gave; valid likewise */
} HpStep;

/* The steps of one search. It never changes once its solver has returned, so threads may then share it. */
typedef struct _HpTrace HpTrace;

HpTrace *hp_trace_ref (HpTrace *self);
void hp_trace_unref (HpTrace *self);
int hp_trace_get_length (const HpTrace *self);
gboolean hp_trace_is_truncated (const HpTrace *self);
HpStep hp_trace_get_step (const HpTrace *self, int index);

/* Returns: (transfer full): a translated sentence that gives the step's reason, with cells counted from 1. */
char *hp_trace_describe_step (const HpTrace *self, int index);
/* Returns: (transfer none): the translated name of the step's technique, such as "Sandwich". */
const char *hp_trace_get_step_title (const HpTrace *self, int index);

/* Sets @marks, one HpMark a cell, to the state after the first @n_steps steps. */
void hp_trace_replay (const HpTrace *self, int n_steps, guint8 *marks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpTrace, hp_trace_unref)
