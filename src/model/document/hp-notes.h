#pragma once

#include "hp-hand-play.h"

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
  HP_NOTE_CONFLICT = 1 << 8, /* with either of those: a rule is broken, or a move is to be taken back */
  HP_NOTE_BROKEN = 1 << 9,   /* the marks break a rule here */
  HP_NOTE_AREA = 1 << 10,    /* where a hint says to look */
  HP_NOTE_SUPPOSED_PAINT = 1 << 11,
  HP_NOTE_SUPPOSED_KEEP = 1 << 12,
  HP_NOTE_CUT_OFF = 1 << 13, /* by the paint of a chain */
  HP_NOTE_TRIAL = 1 << 14,   /* the mark belongs to a trial */
} HpNoteFlags;

/* What there is to show on a cell beyond its number. */
typedef struct
{
  guint16 flags; /* HpNoteFlags */
  guint16 link;  /* its place in a hint's chain, from 1; or 0 */
} HpNote;

/* Returns: (transfer full) (nullable): a note for each cell, if the document has a board. */
HpNote *hp_notes_from_document (HpDocument *document);

/* Adds what @hint shows at @stage, with @n_links of its chain as hp_staged_hint_get_link() counts them. */
void hp_notes_add_hint (HpNote *notes, const HpBoard *board, const HpHint *hint, HpHintStage stage, guint n_links);
