#pragma once

#include "hp-document.h"

/* What there is to show on a cell beyond its number. An array of notes has a guint16 a cell. */
typedef enum
{
  HP_NOTE_PAINTED = 1 << 0,
  HP_NOTE_KEPT = 1 << 1,
  HP_NOTE_DOUBTFUL = 1 << 2,
  HP_NOTE_CORRECTED = 1 << 3,
  HP_NOTE_TO_PAINT = 1 << 4,
  HP_NOTE_TO_KEEP = 1 << 5,
  HP_NOTE_CURRENT = 1 << 6,  /* this move */
  HP_NOTE_CAUSE = 1 << 7,    /* it forces this move */
  HP_NOTE_CONFLICT = 1 << 8, /* with either of those: a rule is broken, or a move taken back */
} HpNote;

/* Returns: (transfer full) (nullable): the notes, if the document has a board. */
guint16 *hp_notes_from_document (HpDocument *document);
