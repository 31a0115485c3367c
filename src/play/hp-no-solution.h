#pragma once

#include "hp-reading.h"

#include <gio/gio.h>

/* For a reading that hp_solve_reading() found no solution to. Blocks for a moment at most.
 * Returns: (transfer none): a translated message that names the likeliest cause. */
const char *hp_explain_no_solution (const HpReading *reading, GCancellable *cancellable);
