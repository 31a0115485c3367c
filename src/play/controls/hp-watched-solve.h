#pragma once

#include "hp-reading.h"
#include "hp-solver.h"
#include "hp-view.h"

/* As hp_solve_reading(), but it also fails as soon as the person steps in on @view, however long the solver takes. */
HpSolution *hp_solve_watching (HpView *view, const HpSolver *solver, const HpReading *reading,
                               GCancellable *cancellable, GError **error);
