#pragma once

#include "hp-advice.h"
#include "hp-job.h"
#include "hp-reading.h"
#include "hp-solver.h"

/* The jobs that think about a board. Each copies what it is given. */

typedef struct
{
  HpSolution *solution;
  GArray *suspects; /* (nullable): of int; there if the board has no solution */
} HpAnswer;

void hp_answer_free (HpAnswer *self);

/* Its result is an HpAnswer. */
void hp_think_solve (GCancellable **slot, const HpSolver *solver, const HpReading *reading, HpJobDoneFunc done,
                     gpointer owner);

/* Its result is an HpHint. @marks: an HpMark a cell. */
void hp_think_hint (GCancellable **slot, const HpReading *reading, const guint8 *marks, HpJobDoneFunc done,
                    gpointer owner);

typedef struct
{
  HpAlgorithm algorithm;
  HpSolution *solution; /* (nullable) */
  GError *error;        /* why there is none */
} HpLap;

/* Sends an HpLap for each built-in algorithm, and for the command of @solver if it has one. */
void hp_think_compare (GCancellable **slot, const HpSolver *solver, const HpReading *reading, HpLetterFunc receive,
                       gpointer owner);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HpAnswer, hp_answer_free)
