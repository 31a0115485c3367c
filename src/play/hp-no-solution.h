#pragma once

#include "hp-reading.h"

#include <gio/gio.h>

/* For a reading that hp_solve_reading() found no solution to. */

/* Whether paint that hides numbers may be the cause. Blocks for a moment at most. */
gboolean hp_paint_may_be_wrong (const HpReading *reading, GCancellable *cancellable);

/* Returns: (transfer none): a translated message that names the likeliest cause. */
const char *hp_explain_no_solution (const HpReading *reading, gboolean paint_may_be_wrong);
