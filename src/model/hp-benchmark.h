#pragma once

#include "hp-lab-tasks.h"
#include "hp-results.h"

/* Solvers timed on a set of generated boards. It emits "changed" a few times a second, and when it ends. */
#define HP_TYPE_BENCHMARK (hp_benchmark_get_type ())
G_DECLARE_FINAL_TYPE (HpBenchmark, hp_benchmark, HP, BENCHMARK, GObject)

/* Starts at once. @solvers: as for hp_results_new(). */
HpBenchmark *hp_benchmark_new (const HpSolver *solvers, guint n_solvers, const HpBoardSet *set);
/* Keeps the results so far. */
void hp_benchmark_stop (HpBenchmark *self);
gboolean hp_benchmark_is_running (HpBenchmark *self);

/* Returns: how many runs every solver has had. */
guint hp_benchmark_count_done (HpBenchmark *self);
guint hp_benchmark_count_runs (HpBenchmark *self);

/* Returns: (transfer full) */
char *hp_benchmark_dup_csv (HpBenchmark *self);

/* All of these lend what they return. */
const HpResults *hp_benchmark_get_results (HpBenchmark *self);
/* Why it could not go on, or else the first failure of a solver; and the log that goes with that. Both may be NULL. */
const char *hp_benchmark_get_complaint (HpBenchmark *self);
const char *hp_benchmark_get_log (HpBenchmark *self);
