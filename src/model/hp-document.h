#pragma once

#include "hp-advice.h"
#include "hp-corrections.h"
#include "hp-loader.h"
#include "hp-playback.h"
#include "hp-position.h"
#include "hp-solver.h"
#include "hp-target.h"

/* The last thing that happened to a document. */
typedef enum
{
  HP_STATUS_NONE,
  HP_STATUS_SOLVING,
  HP_STATUS_SOLVED,
  HP_STATUS_UNSOLVABLE,
  HP_STATUS_TIMED_OUT,
  HP_STATUS_FAILED, /* the solver did: see hp_document_get_error() */
  HP_STATUS_FINDING_HINT,
  HP_STATUS_HINT_FOUND,
  HP_STATUS_HINT_FOLLOWED,
  HP_STATUS_HINT_OUTDATED,
  HP_STATUS_SOLVED_BY_PERSON,
  HP_STATUS_CLICKING,
  HP_STATUS_WON,
} HpStatus;

/* One board and all that is known of it: its picture, corrections, solution and hint. Another board is another
 * document, so none of these can outlive the board that they belong to. A picture or window that shows no board is a
 * document too, with no position.
 *
 * It emits "changed" whenever anything to be shown does, and "corrected" when a person has changed a number. */
#define HP_TYPE_DOCUMENT (hp_document_get_type ())
G_DECLARE_FINAL_TYPE (HpDocument, hp_document, HP, DOCUMENT, GObject)

/* @puzzle: has no board if its picture shows none. */
HpDocument *hp_document_new (const char *title, const HpPuzzle *puzzle);
/* @frame, @reading: (nullable) */
HpDocument *hp_document_new_live (const HpTarget *target, cairo_surface_t *frame, const HpReading *reading);
/* Takes a newer frame of a live board. Returns: FALSE, and changes nothing, if @reading shows another board. */
gboolean hp_document_update (HpDocument *self, cairo_surface_t *frame, const HpReading *reading);

/* All of these lend what they return, and all but the title may be NULL. */
const char *hp_document_get_title (HpDocument *self);
const HpTarget *hp_document_get_target (HpDocument *self);
cairo_surface_t *hp_document_get_picture (HpDocument *self);
const HpReading *hp_document_get_reading (HpDocument *self); /* with the corrections, as is the position */
const HpPosition *hp_document_get_position (HpDocument *self);
HpCorrections *hp_document_get_corrections (HpDocument *self);
HpPlayback *hp_document_get_playback (HpDocument *self);
const GArray *hp_document_get_suspects (HpDocument *self); /* of int */
const HpHint *hp_document_get_hint (HpDocument *self);
const guint8 *hp_document_get_followed_hints (HpDocument *self); /* HpMarks, where the person cannot make them */
const GError *hp_document_get_error (HpDocument *self);

HpStatus hp_document_get_status (HpDocument *self);
/* How long the search or the game took, for the statuses that end one. */
double hp_document_get_microseconds (HpDocument *self);
/* Returns: the cell that the pointer is bound for, or -1. */
int hp_document_get_aim (HpDocument *self);
gboolean hp_document_is_corrected (HpDocument *self, int cell);

/* The rest need a position. */

/* A solution on show, or on its way, is made anew. */
void hp_document_correct (HpDocument *self, int cell, guint16 value);
/* The other cells that show the same glyph as @cell, and lack its number or are in doubt. */
int hp_document_count_alike (HpDocument *self, int cell);
void hp_document_correct_alike (HpDocument *self, int cell);

void hp_document_solve (HpDocument *self, const HpSolver *solver, gboolean animate);
/* Whether a search is on show or on its way. */
gboolean hp_document_has_search (HpDocument *self);
/* Puts the solution away, since it would give more than was asked for. */
void hp_document_find_hint (HpDocument *self, double timeout);

/* Ends a search that is running, and puts the hint away. Returns: whether there was either. */
gboolean hp_document_dismiss (HpDocument *self);
/* Leaves only the board and its corrections. */
void hp_document_clear (HpDocument *self);

/* What the player is doing to this board. */
void hp_document_show_plan (HpDocument *self, HpPlayback *plan);
void hp_document_show_aim (HpDocument *self, int cell);
/* @seconds: the time that the win took, or less than 0 if there was none. */
void hp_document_end_plan (HpDocument *self, double seconds);
