#pragma once

#include "hp-verdict.h"

/* What one lattice turned out to be. */
typedef struct
{
  HpMesh *mesh;       /* upright, and without labels */
  HpReading *reading; /* (nullable) */
  int turns;          /* by quarters, that made it upright */
  int n_unread;       /* cells that show neither a number nor paint */
  gboolean is_covered;
  HpVerdictOnGrid verdict;
} HpFind;

void hp_find_clear (HpFind *self);

/* A picture has many lattices in one place, but one board at most.
 * Returns: (transfer full): an array of HpFind. */
GArray *hp_finds_new (void);
/* Takes over @find, which replaces what was found in its place. */
void hp_finds_add (GArray *self, HpFind *find);
/* Whether they say all that there is to say of @mesh. A piece of a board is no board. */
gboolean hp_finds_settle (GArray *self, const HpMesh *mesh);
gboolean hp_finds_have_board (GArray *self);
