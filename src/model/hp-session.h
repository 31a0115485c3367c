#pragma once

#include "hp-hand-play.h"
#include "hp-opener.h"
#include "hp-play-controller.h"
#include "hp-solver-sessions.h"
#include "hp-unfinished.h"

#define HP_SESSION_ERROR (hp_session_error_quark ())
GQuark hp_session_error_quark (void);

typedef enum
{
  HP_SESSION_ERROR_NOT_LIVE, /* the board shown is from a picture or text */
  HP_SESSION_ERROR_UNKNOWN_GAME,
} HpSessionError;

/* What a window shows and does: the boards of one input, or a live one, and play. Main thread only.
 *
 * "document": the one shown, or NULL.
 * "error": the last failure, until the person does something else or its cause goes.
 * It emits "document-changed" when another document appears, and whenever the one shown changes;
 * and "set-aside" when another has taken the place of unfinished work. */
#define HP_TYPE_SESSION (hp_session_get_type ())
G_DECLARE_FINAL_TYPE (HpSession, hp_session, HP, SESSION, GObject)

/* @desktop: (nullable): one that is open already.
 * @polls: whether a game is picked up by itself while nothing is shown.
 * @data_folder: where unfinished boards are kept. They are shown once loaded, unless something else was asked for. */
HpSession *hp_session_new (HpDesktop *desktop, gboolean polls, const char *data_folder);
/* Ends all work for good, and gives the mouse back. */
void hp_session_shut_down (HpSession *self);

/* All of these lend what they return. */
HpDocument *hp_session_get_document (HpSession *self);
HpOpener *hp_session_get_opener (HpSession *self);
HpUnfinished *hp_session_get_unfinished (HpSession *self);
HpSolverSessions *hp_session_get_solver_sessions (HpSession *self);
HpWatcher *hp_session_get_watcher (HpSession *self);
HpPlayController *hp_session_get_play_controller (HpSession *self);
const GError *hp_session_get_error (HpSession *self);
/* @error: (nullable) */
void hp_session_set_error (HpSession *self, const GError *error);

/* If they hold nothing to show, the document shown stays. */
void hp_session_open (HpSession *self, const HpInput *inputs, guint n_inputs);
/* Reads the picture shown, in which no board was found, by the corners that a person has pointed out. */
void hp_session_read_corners (HpSession *self, const HpPoint corners[4]);
void hp_session_generate (HpSession *self, HpPuzzleKind kind);
/* @technique: one for which hp_can_practise() holds. */
void hp_session_practise (HpSession *self, const char *technique, const char *title);
/* A board with no numbers, for the person to type in. */
void hp_session_open_blank (HpSession *self, int rows, int cols);
/* Whether there are unfinished boards, and another is shown. */
gboolean hp_session_can_resume (HpSession *self);
/* Whether the document shown has just taken the place of one. */
gboolean hp_session_has_set_aside (HpSession *self);
/* Shows them, from the latest that is not shown. */
void hp_session_resume (HpSession *self);
void hp_session_resume_at (HpSession *self, guint index);
/* Takes an unfinished board out of the store, and off show. */
void hp_session_delete (HpSession *self, HpDocument *document);
/* Until the next move. */
gboolean hp_session_can_undelete (HpSession *self);
void hp_session_undelete (HpSession *self);
/* Puts the opened input away. */
void hp_session_close (HpSession *self);
/* The boards of the opened input; none while the document is live. */
guint hp_session_count_boards (HpSession *self);
guint hp_session_get_index (HpSession *self);
void hp_session_set_index (HpSession *self, guint index);

/* For every document that is shown. */
void hp_session_set_keeps_neighbours (HpSession *self, gboolean keeps);
/* Stores the board that is shown, if it is unfinished, for the time that has passed since its last move. */
void hp_session_store_time (HpSession *self);

/* Ends play and all else that is under way, or with none puts away what the document shows.
 * Returns: whether there was anything. */
gboolean hp_session_cancel (HpSession *self);

void hp_session_detect (HpSession *self);
void hp_session_watch (HpSession *self, const HpTarget *target);

/* The person has agreed that @target, which is no known game, be clicked. That holds until another is allowed. */
void hp_session_allow (HpSession *self, const HpTarget *target);
gboolean hp_session_is_allowed (HpSession *self, const HpTarget *target);

/* Each of these acts on the document shown, and on no other. With none, it detects one first.
 * A search or a hint waits for a pending document to be read. */
void hp_session_solve (HpSession *self, const HpSolver *solver, gboolean animate);
void hp_session_hint (HpSession *self, double timeout);
void hp_session_play (HpSession *self, const HpPlayOptions *options);
