/* Detect, Solve, Hint and play, each on the document that is shown. */

#include "hp-session-private.h"
#include "hp-solver-tasks.h"

#include <glib/gi18n.h>

/* What is to be done once a board has been detected. */
typedef struct
{
  HpSession *session;
  const HpSolver *solver; /* (nullable) */
  gboolean animate;
  gboolean wants_hint;
  double timeout;
} Request;

static void
refuse (HpSession *self, HpSessionError code, const char *message)
{
  g_autoptr (GError) error = g_error_new_literal (HP_SESSION_ERROR, code, message);

  hp_session_set_error (self, error);
}

static void
carry_out (const Request *request)
{
  HpDocument *document = request->session->document;

  if (document == NULL || hp_document_get_position (document) == NULL)
    return;
  if (request->solver != NULL)
    hp_document_solve (document, request->solver, request->animate);
  else if (request->wants_hint)
    hp_document_hint (document, request->timeout);
}

static void
detected_cb (GObject *watcher, GAsyncResult *result, gpointer data)
{
  g_autofree Request *request = data;
  g_autoptr (GError) error = NULL;

  if (hp_watcher_detect_finish (HP_WATCHER (watcher), result, &error))
    carry_out (request);
  else if (!hp_error_is_cancelled (error))
    hp_session_set_error (request->session, error);
  g_object_unref (request->session);
  hp_solver_free ((HpSolver *) request->solver);
}

static void
detect_for (HpSession *self, const Request *request)
{
  Request *copy = g_memdup2 (request, sizeof *request);

  copy->session = g_object_ref (self);
  copy->solver = request->solver != NULL ? hp_solver_copy (request->solver) : NULL;
  hp_watcher_detect_async (self->watcher, FALSE, detected_cb, copy);
  hp_session_update (self, FALSE);
}

static void
act_on_document (HpSession *self, const Request *request)
{
  hp_session_begin_request (self);
  if (self->document != NULL && !hp_document_is_pending (self->document))
    carry_out (request);
  else
    detect_for (self, request);
}

void
hp_session_detect (HpSession *self)
{
  hp_session_begin_request (self);
  if (self->document != NULL && hp_document_get_target (self->document) != NULL)
    hp_document_dismiss (self->document);
  detect_for (self, &(Request){ self });
}

void
hp_session_watch (HpSession *self, const HpTarget *target)
{
  hp_session_begin_request (self);
  hp_watcher_watch (self->watcher, target);
}

void
hp_session_solve (HpSession *self, const HpSolver *solver, gboolean animate)
{
  act_on_document (self, &(Request){ self, solver, animate });
}

void
hp_session_hint (HpSession *self, double timeout)
{
  act_on_document (self, &(Request){ self, .wants_hint = TRUE, .timeout = timeout });
}

void
hp_session_allow (HpSession *self, const HpTarget *target)
{
  g_autoptr (HpTarget) before = self->allowed;

  self->allowed = hp_target_ref (target);
}

gboolean
hp_session_is_allowed (HpSession *self, const HpTarget *target)
{
  return target != NULL && target == self->allowed;
}

void
hp_session_play (HpSession *self, const HpPlayOptions *options)
{
  const HpTarget *target = self->document != NULL ? hp_document_get_target (self->document) : NULL;
  HpPlayOptions allowed = *options;

  if (hp_play_controller_is_running (self->play_controller))
    return;

  allowed.any_board = hp_session_is_allowed (self, target);
  hp_session_begin_request (self);
  if (self->document != NULL && target == NULL)
    refuse (self, HP_SESSION_ERROR_NOT_LIVE, _ ("This board is not a game on the screen."));
  else if (target != NULL && target->game == NULL
           && (!allowed.any_board || hp_document_get_position (self->document) == NULL))
    refuse (self, HP_SESSION_ERROR_UNKNOWN_GAME, _ ("This window shows no game that may be clicked."));
  else
    hp_play_controller_start (self->play_controller, &allowed);
  hp_session_update (self, FALSE);
}

static void
play_ended_cb (HpSession *self, const GError *error)
{
  const HpBoard *failed_on = hp_solver_error_get_board (error);
  const HpPosition *position = self->document != NULL ? hp_document_get_position (self->document) : NULL;

  if (failed_on != NULL && position != NULL && hp_board_equal (failed_on, position->board))
    {
      g_autoptr (HpSearch) search = hp_search_new_failed (error);

      hp_document_show_search (self->document, search);
      return;
    }
  if (!g_error_matches (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_STEPPED_IN)
      && !g_error_matches (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_ESCAPED))
    hp_session_set_error (self, error);
}

void
hp_session_connect_requests (HpSession *self)
{
  g_signal_connect_object (self->play_controller, "ended", G_CALLBACK (play_ended_cb), self, G_CONNECT_SWAPPED);
}
