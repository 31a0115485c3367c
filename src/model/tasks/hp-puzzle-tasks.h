#pragma once

#include "hp-generator.h"
#include "hp-position.h"
#include "hp-print.h"
#include "hp-task.h"

/* Making puzzles, to play, to practise on or to print, in a worker thread. Each has a seed of its own. */

typedef struct
{
  int rows, cols;
  HpDifficulty difficulty;
} HpPuzzleKind;

void hp_generate_async (HpPuzzleKind kind, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data);
HpBoard *hp_generate_finish (GAsyncResult *result, GError **error);

/* @technique: an id, as in HpStep. Only deductions can be practised. */
gboolean hp_can_practise (const char *technique);
/* A small puzzle, played until the next hint is by @technique. */
void hp_make_practice_async (const char *technique, GCancellable *cancellable, GAsyncReadyCallback callback,
                             gpointer user_data);
HpPosition *hp_make_practice_finish (GAsyncResult *result, GError **error);

typedef struct
{
  HpPosition *position; /* (nullable): the one board to print; or else @count new ones of that @kind */
  HpPuzzleKind kind;
  int count;
  int per_page;
  gboolean with_solutions;
  double timeout; /* for each solution */
} HpBookletOrder;

void hp_make_booklet_async (const HpBookletOrder *order, GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer user_data);
HpBooklet *hp_make_booklet_finish (GAsyncResult *result, GError **error);
