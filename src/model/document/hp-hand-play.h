#pragma once

#include "hp-document.h"

/* A document as a person plays it in the window: marks, trial marks and the clock. */

gboolean hp_document_is_played_by_hand (HpDocument *self);
void hp_document_set_played_by_hand (HpDocument *self, gboolean by_hand);
/* Whether the open cells beside paint are shown as kept. */
void hp_document_set_keeps_neighbours (HpDocument *self, gboolean keeps);

/* The clock runs while the board is played by hand, shown, not paused and not solved. */
const HpScorecard *hp_document_get_scorecard (HpDocument *self);
void hp_document_set_shown (HpDocument *self, gboolean shown);
gboolean hp_document_is_paused (HpDocument *self);
void hp_document_set_paused (HpDocument *self, gboolean paused);
/* Whether showing the solution would take a puzzle away from the person. */
gboolean hp_document_can_be_spoiled (HpDocument *self);

/* The rest need a document that takes marks, and each can be undone. */

/* Gives @cell that mark, or opens it if it has it already. */
void hp_document_toggle_mark (HpDocument *self, int cell, HpMark mark);
/* Does to @cell what the last toggle did to its own, if it has the mark that that one had, in the same step. */
void hp_document_extend_stroke (HpDocument *self, int cell);
void hp_document_clear_marks (HpDocument *self);

/* The marks of a trial are accepted or dropped together. */
gboolean hp_document_is_in_trial (HpDocument *self);
void hp_document_begin_trial (HpDocument *self);
void hp_document_end_trial (HpDocument *self, gboolean accepts);
