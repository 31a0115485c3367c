#pragma once

#include "hp-reading.h"
#include "hp-shades.h"

/* What the rules say of the cells of one shade. */
typedef struct
{
  int fitting;      /* touch no paint and none of the shade, and repeat a number outside the shade */
  int touching;     /* paint, or the shade */
  int beside_paint; /* of another shade */
  int clashing;     /* repeat a number inside the shade */
  int hidden;
} HpEvidence;

/* @reading: with its values. */
HpEvidence hp_evidence_gather (const HpReading *reading, const HpShades *shades, guint index);

/* Whether the shade is on every number that is still repeated, and on no other. */
gboolean hp_shade_marks_repeats (const HpReading *reading, const HpShades *shades, guint index);
