#pragma once

#include "hp-rules.h"
#include "hp-solver.h"

/* Questions about a board that a person has begun, or that may have been misread. Each call blocks, and any thread
 * may make it.
 *
 * @given: (nullable): an HpMark a cell, for hidden numbers, which stay painted whatever @marks says.
 * @marks: an HpMark a cell, for the person's own work.
 * @timeout: seconds; 0 for no limit. */

/* Finds the most of a person's marks that one solution agrees with; paint counts for more than kept cells.
 * @consistent: (out caller-allocates): the given marks and those of @marks, if there is a solution.
 * Returns: HP_VERDICT_SOLVED, HP_VERDICT_NONE, or HP_VERDICT_TIMEOUT, which is also the verdict on cancelling. */
HpVerdict hp_find_consistent_marks (const HpBoard *board, const guint8 *given, const guint8 *marks, double timeout,
                                    GCancellable *cancellable, guint8 *consistent);

typedef enum
{
  HP_HINT_PAINT,
  HP_HINT_KEEP,
  HP_HINT_TAKE_BACK, /* the mark on @cell rules out every solution */
  HP_HINT_SOLVED,
  HP_HINT_UNSOLVABLE,
  HP_HINT_TIMED_OUT,
} HpHintKind;

/* One thing said in two ways. */
typedef struct
{
  char *text;   /* by rows and columns, for someone who cannot see the board */
  char *lesson; /* by numbers, beside a board on which the cells are marked */
} HpSentence;

typedef struct
{
  int cell;
  HpMark mark;
  HpSentence reason;
} HpHintLink;

/* Its sentences are translated. */
typedef struct
{
  HpHintKind kind;
  int cell;       /* -1 unless there is a move to make */
  int kept_first; /* the cell that stays, if the move follows from that; or -1 */
  HpSentence reason;
  guint n_wrong; /* of a take-back: how many marks must go, this one included */

  int first_row, last_row, first_col, last_col; /* where to look */
  const char *technique;                        /* (nullable): its id, as in HpStep */
  const char *title;
  GArray *because; /* of int: the cells that the technique is about */

  /* Of a what-if or a take-back: HpHintLinks from a supposed mark to a broken rule. Else empty. */
  GArray *chain;
  HpBreach breach; /* for a split, both cells are the paint that closes the wall */
} HpHint;

/* One next move from @marks, by one technique. It is a keep only where the paint that follows would take too much
 * telling. It never takes back a given mark.
 * Returns: (transfer full): the hint, or NULL on cancelling. */
HpHint *hp_find_hint (const HpBoard *board, const guint8 *given, const guint8 *marks, double timeout,
                      GCancellable *cancellable);
void hp_hint_free (HpHint *self);

/* Both return: (transfer full): the lesson, as in HpSentence. */
char *hp_teach_step (const HpBoard *board, const HpTrace *trace, int index);
char *hp_teach_broken_rule (const HpBoard *board, HpBreach breach);

/* For a board with no solution: the few cells most likely misread, likeliest first. It takes a second at most.
 * @confidence: (nullable): 0 to 1 for each cell, from the reader.
 * Returns: (transfer full): cells, as int; may be empty. */
GArray *hp_find_suspects (const HpBoard *board, const guint8 *given, const float *confidence,
                          GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpHint, hp_hint_free)
