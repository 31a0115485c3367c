#pragma once

#include "hp-results.h"

/* A table for people, with a row for each solver, or for each solver and size. */
void hp_cli_print_results (const HpResults *results, gboolean by_size);
/* The same as JSON lines. */
void hp_cli_emit_results (const HpResults *results, gboolean by_size);
