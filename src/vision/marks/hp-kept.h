#pragma once

#include "hp-reading.h"
#include "hp-shades.h"

/* Flags the cells that are marked to stay white. The values and the paint must be known. */
void hp_kept_judge (HpReading *reading, const HpCellImage *const *cells, const HpShades *shades);
