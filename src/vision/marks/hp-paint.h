#pragma once

#include "hp-cell-image.h"
#include "hp-reading.h"

/* Flags the cells by their looks alone, so that their numbers can be read.
 * Returns: how many show neither a number nor paint. */
int hp_paint_judge (HpReading *reading, const HpCellImage *const *cells);

/* Once the values are known, lets the rules say which looks are paint and which keep a cell. */
void hp_paint_settle (HpReading *reading, const HpCellImage *const *cells);
