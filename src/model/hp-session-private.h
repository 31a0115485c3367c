#pragma once

#include "hp-session.h"

struct _HpSession
{
  GObject parent_instance;

  HpOpener *opener;
  HpUnfinished *unfinished;
  HpWatcher *watcher;
  HpPlayController *play_controller;
  HpSolverSessions *solver_sessions;
  HpTarget *allowed;
  gboolean polls;
  gboolean keeps_neighbours;
  gboolean has_request; /* the person has asked for something */

  GPtrArray *boards; /* of HpDocument */
  guint index;
  gboolean has_set_aside;
  GPtrArray *deleted;
  HpDocument *unread; /* the board that is being read by its corners */

  HpDocument *document;
  GSignalGroup *document_signals;
  GError *error;
};

/* hp-session.c: which document is shown, and the error */
void hp_session_update (HpSession *self, gboolean boards_changed);
void hp_session_begin_request (HpSession *self);

/* hp-session-boards.c */
void hp_session_connect_boards (HpSession *self);

/* hp-session-requests.c */
void hp_session_connect_requests (HpSession *self);
