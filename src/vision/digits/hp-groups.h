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
  guint style; /* the HpCellFlags that change how a number is drawn */
  HpName name;
  HpGroup *leader; /* the group that stands for its number; may be itself */
  guint doubts;    /* HpCellFlags */
  int value;       /* of a leader, once it has been given one */
  HpShape model;   /* what others are compared with: its own shape, or in noise the mean for its name */
  HpShape bold;    /* set only where the groups differ in weight */
};

/* Sets each cell's glyph to the index of its group, plus one.
 * Returns: (transfer full) (nullable): the HpGroups; NULL if there are more than any board has. */
GPtrArray *hp_groups_gather (HpReading *reading, const HpCellImage *const *cells);

/* Returns: (nullable): a plain group that the painted @group so clearly repeats that it needs no name of its own. */
const HpGroup *hp_groups_find_original (GPtrArray *groups, const HpGroup *group);

/* Gives each group its leader and its doubts, from names and shapes. Returns: whether none is ambiguous. */
gboolean hp_groups_unite (GPtrArray *groups);
