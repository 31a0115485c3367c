#pragma once

#include "hp-board.h"

#include <gio/gio.h>

/* For a @mark that hp_find_sound_marks() has opened: the @sound marks that rule it out, none of them needlessly.
 * Returns: (transfer full): cells, as int; empty if the mark is wrong by itself. */
GArray *hp_find_opposing_marks (const HpBoard *board, const guint8 *sound, int cell, HpMark mark,
                                GCancellable *cancellable);
