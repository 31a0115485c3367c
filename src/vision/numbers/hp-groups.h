#pragma once

#include "hp-cell-image.h"
#include "hp-ocr.h"
#include "hp-reading.h"

/* Cells that show one shape. Noise, paint and error colours may split a number into several groups. */
typedef struct _HpGroup HpGroup;

struct _HpGroup
{
  const HpCellImage *first;
  const HpCellImage *clearest;
  int size;
  guint style;             /* the HpCellFlags that change how a number is drawn */
  const HpGroup *original; /* (nullable): one that it so clearly repeats that it needs no value of its own */
  HpOcrResult result;
  HpGroup *leader; /* the group that stands for its number; may be itself */
  guint doubts;    /* HpCellFlags */
  int value;       /* of a leader, once it has been given one */
  HpShape model;   /* what others are compared with: its own shape, or in noise the mean for its value */
  HpShape bold;    /* set only where the groups differ in weight */
};

/* Sets each cell's glyph to the index of its group, plus one.
 * Returns: (transfer full) (nullable): the HpGroups; NULL if there are more than any board has. */
GPtrArray *hp_groups_gather (HpReading *reading, const HpCellImage *const *cells);

/* Whether most cells look like another, as on any board. The keys of a calculator are not worth reading. */
gboolean hp_groups_have_repeats (GPtrArray *groups);

/* Gives each group its leader and its doubts, from values and shapes. Returns: whether none is ambiguous. */
gboolean hp_groups_unite (GPtrArray *groups);
