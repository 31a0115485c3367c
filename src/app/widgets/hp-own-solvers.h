#pragma once

#include <adwaita.h>

/* Lists the person's own solvers, to add one, remove one, or choose the one that Solve uses. It needs no setting up. */
#define HP_TYPE_OWN_SOLVERS (hp_own_solvers_get_type ())
G_DECLARE_FINAL_TYPE (HpOwnSolvers, hp_own_solvers, HP, OWN_SOLVERS, AdwPreferencesGroup)
