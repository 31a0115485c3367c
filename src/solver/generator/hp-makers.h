#pragma once

#include "hp-generator.h"
#include "hp-random.h"

/* Each makes one try at filling @board, and returns whether it has met the difficulty. */

gboolean hp_make_puzzle (HpBoard *board, HpDifficulty difficulty, HpRandom *random, GCancellable *cancellable);
gboolean hp_make_search_board (HpBoard *board, HpRandom *random, GCancellable *cancellable);
