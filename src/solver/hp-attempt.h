#pragma once

#include "hp-solver.h"
#include "hp-trace-private.h"

/* Among which paintings to look for a second solution. */
typedef enum
{
  HP_COUNT_NONE,
  HP_COUNT_REPEATED, /* those that paint only repeated cells, as puzzle makers count */
  HP_COUNT_ALL,
} HpCount;

/* One run of one algorithm on one board. */
typedef struct
{
  const HpBoard *board;
  const guint8 *given; /* (nullable) */
  gint64 deadline;     /* on the clock of g_get_monotonic_time() */
  GCancellable *cancellable;
  HpTrace *trace; /* (nullable) */

  guint8 *painted; /* receives the solution */
  guint64 guesses;
  guint64 undos;

  /* For a command alone. */
  gboolean has_counts; /* it has printed steps */
  gint64 untimed;      /* microseconds that were not its own work on the board */
  char *log;           /* (nullable) (owned) */
  GArray *stats;       /* (nullable) (owned) */

  /* For `fast` alone. */
  HpCount count;
  const guint8 *preferred; /* (nullable): a painting to try first; may be @painted */
  guint8 *second;          /* (nullable): receives the second solution under HP_COUNT_REPEATED */
  gboolean light_only;     /* time out where the light search ends, which is the same on every machine */
} HpAttempt;

/* @seconds: 0 for no limit. */
static inline gint64
hp_deadline_from (gint64 start, double seconds)
{
  return seconds > 0 && seconds < G_MAXINT32 ? start + (gint64) (seconds * G_USEC_PER_SEC) : G_MAXINT64;
}

static inline gint64
hp_deadline_after (double seconds)
{
  return hp_deadline_from (g_get_monotonic_time (), seconds);
}

static inline gboolean
hp_attempt_must_stop (const HpAttempt *self)
{
  return g_get_monotonic_time () >= self->deadline || g_cancellable_is_cancelled (self->cancellable);
}

static inline gboolean
hp_verdict_has_solution (HpVerdict verdict)
{
  return verdict != HP_VERDICT_NONE && verdict != HP_VERDICT_TIMEOUT;
}

/* Each returns HP_VERDICT_TIMEOUT on cancelling too. */
HpVerdict hp_solve_naive (HpAttempt *attempt);
HpVerdict hp_solve_backtrack (HpAttempt *attempt);
HpVerdict hp_solve_deduce (HpAttempt *attempt);
HpVerdict hp_solve_fast (HpAttempt *attempt);
/* @error: (not optional): set if the command fails. The verdict then only says whether it gave a painting. */
HpVerdict hp_solve_by_command (HpAttempt *attempt, const HpSolver *solver, GError **error);

/* Runs `deduce` only until it has painted one cell. The attempt must have a trace. */
HpVerdict hp_deduce_next_paint (HpAttempt *attempt);

/* Returns: an attempt on the same board and marks within the same time, with no trace, which solves into @painted. */
static inline HpAttempt
hp_attempt_branch (const HpAttempt *self, guint8 *painted)
{
  return (HpAttempt){ self->board, self->given, self->deadline, self->cancellable, .painted = painted };
}
