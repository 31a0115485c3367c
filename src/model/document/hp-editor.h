#pragma once

#include "hp-corrections.h"
#include "hp-position.h"

/* A board's numbers and marks as they came, what a person has changed, and the way back and forth. */
typedef struct _HpEditor HpEditor;

HpEditor *hp_editor_new (const HpPosition *typed);
/* @is_live: the marks are made in the game, and so are those of the newest reading. */
HpEditor *hp_editor_new_for_reading (const HpReading *reading, gboolean is_live);
void hp_editor_free (HpEditor *self);

/* Takes a newer reading. Returns: FALSE, and changes nothing, if it shows another board. */
gboolean hp_editor_update (HpEditor *self, const HpReading *reading);

/* All of these lend what they return. The readings and the corrections are NULL for a typed board. */
const HpPosition *hp_editor_get_position (const HpEditor *self);
const HpReading *hp_editor_get_reading (const HpEditor *self);
HpReading *hp_editor_get_as_read (const HpEditor *self);
HpCorrections *hp_editor_get_corrections (const HpEditor *self);

gboolean hp_editor_is_corrected (const HpEditor *self, int cell);
gboolean hp_editor_has_typed_numbers (const HpEditor *self);
/* The other cells that show the same glyph as @cell, and lack its number or are in doubt. */
int hp_editor_count_alike (const HpEditor *self, int cell);

/* Each of these is one step to undo. */
void hp_editor_correct (HpEditor *self, int cell, guint16 value);
void hp_editor_correct_alike (HpEditor *self, int cell);

/* All that the setters below change, from one call of this to the next step, is undone together. */
void hp_editor_begin_step (HpEditor *self);
void hp_editor_set_marks (HpEditor *self, const guint8 *marks);
/* @marks: (nullable): those that stood when a trial began. NULL outside a trial. */
void hp_editor_set_before_trial (HpEditor *self, const guint8 *marks);
const guint8 *hp_editor_get_before_trial (const HpEditor *self);

gboolean hp_editor_can_undo (const HpEditor *self);
gboolean hp_editor_can_redo (const HpEditor *self);
void hp_editor_undo (HpEditor *self);
void hp_editor_redo (HpEditor *self);
