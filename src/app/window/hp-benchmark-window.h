#pragma once

#include <adwaita.h>

/* Times solvers on generated boards, plots the outcome and saves it. */
#define HP_TYPE_BENCHMARK_WINDOW (hp_benchmark_window_get_type ())
G_DECLARE_FINAL_TYPE (HpBenchmarkWindow, hp_benchmark_window, HP, BENCHMARK_WINDOW, AdwWindow)

/* @settings: name the person's own solvers. */
GtkWindow *hp_benchmark_window_new (GtkWindow *parent, GSettings *settings);
