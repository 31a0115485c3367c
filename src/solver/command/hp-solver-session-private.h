#pragma once

#include "hp-process.h"

/* Returns: (transfer full) (nullable): the process that waits for @solver's next board, if it is fit for one. */
HpProcess *hp_solver_session_take (HpSolverSession *self, const HpSolver *solver);
/* Keeps @process, which has answered, for the next board. @process: (transfer full) */
void hp_solver_session_put (HpSolverSession *self, const HpSolver *solver, HpProcess *process);

/* Whether its command has printed "ready" when it was run for one board. */
gboolean hp_solver_session_has_said_ready (HpSolverSession *self);
void hp_solver_session_note_ready (HpSolverSession *self);
