#pragma once

#include "hp-check.h"
#include "hp-editor.h"
#include "hp-puzzle.h"
#include "hp-saved-board.h"
#include "hp-search.h"
#include "hp-staged-hint.h"
#include "hp-target.h"

/* What the person's last move made of the hint that was shown. */
typedef enum
{
  HP_HINT_FATE_NONE,
  HP_HINT_FATE_FOLLOWED,
  HP_HINT_FATE_OUTDATED,
} HpHintFate;

/* One board and all that is known of it: its picture, the person's edits, and a search, a hint or a check, one at a
 * time. Another board is another document, so none of these can outlive the board that they belong to. A picture or
 * window that shows no board is a document too, with no position.
 *
 * It emits "changed" whenever anything to be shown does, and "edited" when a person has changed a number or a mark. */
#define HP_TYPE_DOCUMENT (hp_document_get_type ())
G_DECLARE_FINAL_TYPE (HpDocument, hp_document, HP, DOCUMENT, GObject)

/* @puzzle: has no board if its picture shows none. */
HpDocument *hp_document_new (const char *title, const HpPuzzle *puzzle);
/* A board that the person is to type in. */
HpDocument *hp_document_new_blank (const char *title, int rows, int cols);
HpDocument *hp_document_new_generated (const char *title, const HpBoard *board, HpDifficulty difficulty);
/* A generated board that has been played as far as @marks. */
HpDocument *hp_document_new_for_practice (const char *title, const HpBoard *board, const guint8 *marks,
                                          const char *technique);
/* It has no picture until it is given one. */
HpDocument *hp_document_new_from_saved (const HpSavedBoard *saved);
void hp_document_set_picture (HpDocument *self, cairo_surface_t *picture);
/* @frame, @reading: (nullable) */
HpDocument *hp_document_new_live (const HpTarget *target, cairo_surface_t *frame, const HpReading *reading);
/* Stands for @target until its first frame has been read. */
HpDocument *hp_document_new_pending (const HpTarget *target);
/* Takes a newer frame of a live board. Returns: FALSE, and changes nothing, if @reading shows another board. */
gboolean hp_document_update (HpDocument *self, cairo_surface_t *frame, const HpReading *reading);

/* All of these lend what they return, and all but the title may be NULL. */
const char *hp_document_get_title (HpDocument *self);
const HpTarget *hp_document_get_target (HpDocument *self);
cairo_surface_t *hp_document_get_picture (HpDocument *self);
const HpEditor *hp_document_get_editor (HpDocument *self);
const HpReading *hp_document_get_reading (HpDocument *self); /* with the corrections, as is the position */
const HpPosition *hp_document_get_position (HpDocument *self);
HpSearch *hp_document_get_search (HpDocument *self);
HpPlayback *hp_document_get_playback (HpDocument *self);
HpStagedHint *hp_document_get_hint (HpDocument *self);
HpCheck *hp_document_get_check (HpDocument *self);

HpHintFate hp_document_get_hint_fate (HpDocument *self);
gboolean hp_document_is_pending (HpDocument *self);

/* Whether it has a board that is not a live game's. */
gboolean hp_document_takes_marks (HpDocument *self);
/* Whether it has a board whose numbers could be wrong, as those of a generated one cannot. */
gboolean hp_document_takes_numbers (HpDocument *self);

/* Whether it has marks or typed numbers, is not solved, and is not a live game's. */
gboolean hp_document_holds_work (HpDocument *self);

/* The rest need a position. */

/* Returns: (transfer full) */
HpSavedBoard *hp_document_save (HpDocument *self);

/* @with_neighbours: also those beside paint, if the person prefers them kept.
 * Returns: (transfer full): the person's marks, and the keeps that hints have told. */
guint8 *hp_document_dup_known_marks (HpDocument *self, gboolean with_neighbours);

/* How many cells of a board that is being typed in still need a number. */
int hp_document_count_untyped (HpDocument *self);
int hp_document_count_doubts (HpDocument *self);
/* Whether its paint obeys the rules, and every number is known for certain. */
gboolean hp_document_is_solved (HpDocument *self);

/* Each of these can be undone. After a new number, a search shown is made anew. */
void hp_document_correct (HpDocument *self, int cell, guint16 value);
void hp_document_correct_alike (HpDocument *self, int cell);
void hp_document_undo (HpDocument *self);
void hp_document_redo (HpDocument *self);

void hp_document_solve (HpDocument *self, const HpSolver *solver, gboolean animate);
void hp_document_show_search (HpDocument *self, HpSearch *search);
/* Tells more of the hint shown. Once all is told, it makes its moves where it can, and begins the next. */
void hp_document_hint (HpDocument *self, double timeout);
/* Counts the mistakes, and when asked again shows them. */
void hp_document_check (HpDocument *self, double timeout);
/* Puts the search, hint or check away. Returns: whether there was one. */
gboolean hp_document_dismiss (HpDocument *self);
