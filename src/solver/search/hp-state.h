#pragma once

#include "hp-attempt.h"

/* The working state of `backtrack`, `deduce` and `fast`: marks, each with its reason, that can be followed to their
 * consequences and taken back level by level.
 *
 * Cells are named by slots, which leave a border of kept cells round the board so that a neighbour needs no bounds
 * test. Cells that are not repeated start as kept, and are not on the trail. */

typedef guint16 HpSlot;

/* A slot with a mark. */
typedef guint16 HpLiteral;

typedef enum
{
  HP_AXIS_ROW,
  HP_AXIS_COLUMN,
} HpAxis;

/* At least one of the literals holds. */
typedef struct
{
  guint16 size;
  guint16 cost; /* its size, raised while it goes unused; the costliest are dropped */
  HpLiteral literals[];
} HpClause;

/* One word, so that writing it takes one store. */
typedef struct
{
  guint64 technique : 16; /* HpTechnique */
  guint64 level : 16;
  guint64 data : 32; /* for HP_TECHNIQUE_LEARNT an offset into the state's clauses, else see hp_reason() */
} HpReason;

/* A painted cell in the forest that hp-forest.c describes. */
typedef struct
{
  HpSlot tree; /* its root; 0 outside the forest */
  HpSlot parent;
  guint16 depth;
  guint16 size; /* of a root's tree */
} HpNode;

typedef struct
{
  HpSlot slot;
  HpNode node;
} HpOldNode;

/* Where a level begins. */
typedef struct
{
  int n_marked;
  int n_old_nodes;
} HpLevel;

typedef struct
{
  HpAttempt *attempt;
  int stride;
  int n_slots;
  guint8 *marks;
  gint16 *twins[2]; /* for each HpAxis, how far it is to the next equal number in the line, in a ring */
  HpReason *reasons;
  guint16 *clauses; /* lent by `fast` */

  HpSlot *trail; /* the marked slots, oldest first */
  int n_marked;
  int n_spread; /* how many of them have been followed to their twins and neighbours */
  int n_linked; /* how many the forest has seen */
  int n_traced; /* how many the trace shows */
  HpLevel *levels;
  int level; /* how many guesses stand */

  guint8 *on_rim;
  HpNode *nodes; /* a node a slot, and last the frame's */
  HpOldNode *old_nodes;
  int n_old_nodes;

  /* After a failure: the slot that has one mark, and the reason for it to have the other. */
  HpSlot conflict;
  HpReason conflict_reason;
  gboolean conflict_is_traced;

  HpSlot *causes; /* see hp_state_explain() */
  HpSlot *scratch;
} HpState;

/* Returns: FALSE if the given marks already conflict. The state must be cleared either way. */
gboolean hp_state_init (HpState *self, HpAttempt *attempt);
void hp_state_clear (HpState *self);

/* Follows the new marks to their twins and neighbours. Returns: FALSE on a conflict. */
gboolean hp_state_spread (HpState *self);
/* Also keeps every cell whose paint would split the board. Returns: FALSE on a conflict. */
gboolean hp_state_propagate (HpState *self);

/* Marks an open slot on a new level. The state must be propagated. */
void hp_state_guess (HpState *self, int slot, HpMark mark);
/* Takes back the levels above @level, without counting or tracing it. */
void hp_state_rewind (HpState *self, int level);

/* Fills the state's causes with the slots whose marks force @slot for @reason. Returns: how many there are. */
int hp_state_explain (HpState *self, int slot, HpReason reason);
/* Likewise with all the slots of the conflict. */
int hp_state_explain_conflict (HpState *self);

/* Returns: the first open slot from @slot on, or 0. */
int hp_state_find_open (const HpState *self, int slot);
void hp_state_get_painting (const HpState *self, guint8 *painted);

static inline int
hp_state_get_slot (const HpState *self, int row, int col)
{
  return (row + 1) * self->stride + col + 1;
}

static inline int
hp_state_get_cell (const HpState *self, int slot)
{
  return slot - self->stride - slot / self->stride;
}

static inline gboolean
hp_state_is_on_board (const HpState *self, int slot)
{
  const HpBoard *board = self->attempt->board;

  return slot > self->stride && slot < self->n_slots - self->stride - 1 && slot % (board->cols + 1) != 0;
}

/* Returns: the distance between neighbours along @axis. */
static inline int
hp_state_get_step (const HpState *self, HpAxis axis)
{
  return axis == HP_AXIS_ROW ? 1 : self->stride;
}

/* Returns: the next slot in the line with the same number, going round; @slot itself if there is no other. */
static inline int
hp_state_get_twin (const HpState *self, HpAxis axis, int slot)
{
  return slot + self->twins[axis][slot];
}

static inline gboolean
hp_state_is_repeated (const HpState *self, int slot)
{
  return (self->twins[HP_AXIS_ROW][slot] | self->twins[HP_AXIS_COLUMN][slot]) != 0;
}

/* The causes are slots, or 0. For HP_TECHNIQUE_NO_SPLIT they are the two ends of the wall. */
static inline HpReason
hp_reason (HpTechnique technique, int cause, int other_cause)
{
  return (HpReason){ technique, .data = cause | other_cause << 16 };
}

static inline int
hp_reason_get_cause (HpReason self, int index)
{
  return (HpSlot) (self.data >> 16 * index);
}

static inline HpMark
hp_mark_opposite (HpMark mark)
{
  return HP_MARK_KEPT + HP_MARK_PAINTED - mark;
}

static inline HpLiteral
hp_literal (int slot, HpMark mark)
{
  return 2 * slot + mark - HP_MARK_KEPT;
}

static inline int
hp_literal_get_slot (HpLiteral literal)
{
  return literal >> 1;
}

static inline HpMark
hp_literal_get_mark (HpLiteral literal)
{
  return HP_MARK_KEPT + (literal & 1);
}

static inline gboolean
hp_state_holds (const HpState *self, HpLiteral literal)
{
  return self->marks[hp_literal_get_slot (literal)] == hp_literal_get_mark (literal);
}

/* Returns: the literal that the mark on @slot makes false. */
static inline HpLiteral
hp_state_deny (const HpState *self, int slot)
{
  return hp_literal (slot, hp_mark_opposite (self->marks[slot]));
}

static inline HpClause *
hp_state_get_clause (const HpState *self, guint32 offset)
{
  return (HpClause *) (self->clauses + offset);
}

/* Returns: FALSE, with the conflict noted, if @slot has the other mark. */
static inline gboolean
hp_state_mark (HpState *self, int slot, HpMark mark, HpReason reason)
{
  HpMark old = self->marks[slot];
  int open = old == HP_MARK_OPEN;

  if (G_UNLIKELY (old == hp_mark_opposite (mark)))
    {
      self->conflict = slot;
      self->conflict_reason = reason;
      return FALSE;
    }

  /* No processor can predict whether the slot is open, so a needless write beats a branch. Slot 0 is border. */
  reason.level = self->level;
  self->reasons[slot & -open] = reason;
  self->trail[self->n_marked] = slot;
  self->n_marked += open;
  self->marks[slot] = mark;
  return TRUE;
}

static inline gboolean
hp_state_mark_by_clause (HpState *self, HpLiteral literal, guint32 offset)
{
  return hp_state_mark (self, hp_literal_get_slot (literal), hp_literal_get_mark (literal),
                        (HpReason){ HP_TECHNIQUE_LEARNT, .data = offset });
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (HpState, hp_state_clear)
