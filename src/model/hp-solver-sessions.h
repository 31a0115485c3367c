#pragma once

#include "hp-solver.h"

/* The person's solvers that are kept running between boards. No call waits for a process. Main thread only. */
typedef struct _HpSolverSessions HpSolverSessions;

HpSolverSessions *hp_solver_sessions_new (void);
void hp_solver_sessions_free (HpSolverSessions *self);

/* Returns: (transfer none): the session of @command. It is a new one once a file that the command names has changed. */
HpSolverSession *hp_solver_sessions_ensure (HpSolverSessions *self, const char *command);
/* Ends them all. */
void hp_solver_sessions_clear (HpSolverSessions *self);
