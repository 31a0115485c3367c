#include "hp-session.h"

#include "hp-solver-tasks.h"

#include <glib/gi18n.h>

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
  gboolean has_request; /* the person has asked for something */

  GPtrArray *pages; /* of HpDocument */
  guint page;
  gboolean has_set_aside;
  GPtrArray *deleted;
  HpDocument *unread; /* the page that is being read by its corners */

  HpDocument *document;
  GSignalGroup *document_signals;
  GError *error;
};

/* What is to be done once a board has been detected. */
typedef struct
{
  HpSession *session;
  const HpSolver *solver; /* (nullable) */
  gboolean animate;
  gboolean wants_hint;
  double timeout;
} Request;

enum
{
  PROP_DOCUMENT = 1,
  PROP_ERROR,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint document_changed_signal;
static guint set_aside_signal;

G_DEFINE_FINAL_TYPE (HpSession, hp_session, G_TYPE_OBJECT)
G_DEFINE_QUARK (hp - session - error - quark, hp_session_error)

HpDocument *
hp_session_get_document (HpSession *self)
{
  return self->document;
}

HpOpener *
hp_session_get_opener (HpSession *self)
{
  return self->opener;
}

HpUnfinished *
hp_session_get_unfinished (HpSession *self)
{
  return self->unfinished;
}

HpSolverSessions *
hp_session_get_solver_sessions (HpSession *self)
{
  return self->solver_sessions;
}

HpWatcher *
hp_session_get_watcher (HpSession *self)
{
  return self->watcher;
}

HpPlayController *
hp_session_get_play_controller (HpSession *self)
{
  return self->play_controller;
}

const GError *
hp_session_get_error (HpSession *self)
{
  return self->error != NULL ? self->error : hp_unfinished_get_error (self->unfinished);
}

static void
notify_error (HpSession *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ERROR]);
}

void
hp_session_set_error (HpSession *self, const GError *error)
{
  g_autoptr (GError) before = self->error;

  self->error = error != NULL ? g_error_copy (error) : NULL;
  if (before != NULL || error != NULL)
    notify_error (self);
}

static void
clear_error (HpSession *self)
{
  hp_session_set_error (self, NULL);
}

static void
refuse (HpSession *self, HpSessionError code, const char *message)
{
  g_autoptr (GError) error = g_error_new_literal (HP_SESSION_ERROR, code, message);

  hp_session_set_error (self, error);
}

static void
emit_document_changed (HpSession *self)
{
  g_signal_emit (self, document_changed_signal, 0);
}

/* A board on the screen takes the place of any file's. Returns: (transfer none) (nullable) */
static HpDocument *
choose_document (HpSession *self)
{
  HpDocument *watched = hp_watcher_get_document (self->watcher);

  if (watched != NULL)
    g_ptr_array_set_size (self->pages, 0);
  return self->pages->len > 0 ? self->pages->pdata[self->page] : watched;
}

static void
show_document (HpSession *self, HpDocument *document, gboolean sets_aside)
{
  /* A live game's boards come and go by themselves. */
  if (sets_aside || (document != NULL && hp_document_get_target (document) == NULL))
    self->has_set_aside = sets_aside;
  g_set_object (&self->document, document);
  g_signal_group_set_target (self->document_signals, document);
  if (document != NULL)
    hp_unfinished_load_picture (self->unfinished, document);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_DOCUMENT]);
  emit_document_changed (self);
  if (sets_aside)
    g_signal_emit (self, set_aside_signal, 0);
}

/* Brings all that follows from the watcher and the pages up to date. */
static void
update (HpSession *self, gboolean pages_changed)
{
  HpDocument *document = choose_document (self);
  gboolean sets_aside = hp_unfinished_contains (self->unfinished, self->document)
                        && !g_ptr_array_find (self->pages, self->document, NULL);

  hp_watcher_set_polling (self->watcher, self->polls && document == NULL && !hp_opener_is_busy (self->opener)
                                             && !hp_unfinished_is_loading (self->unfinished));
  if (sets_aside && hp_unfinished_get_documents (self->unfinished)->pdata[0] != self->document)
    hp_unfinished_update (self->unfinished, self->document);
  if (document != self->document || pages_changed)
    show_document (self, document, sets_aside);
}

static void
update_document (HpSession *self)
{
  update (self, FALSE);
}

static void
edited_cb (HpSession *self)
{
  clear_error (self);
  g_ptr_array_set_size (self->deleted, 0);
  hp_unfinished_update (self->unfinished, self->document);
}

static void
watched_document_changed_cb (HpSession *self)
{
  HpDocument *document = hp_watcher_get_document (self->watcher);

  /* What went wrong before a game was found, or on its last board, is over. */
  if (document != NULL
      && (self->document == NULL || hp_document_get_target (self->document) == NULL
          || hp_document_get_position (document) != NULL))
    clear_error (self);
  update_document (self);
}

/* The person has asked for something new, which takes the place of what they asked for before. */
static void
begin_request (HpSession *self)
{
  self->has_request = TRUE;
  g_clear_object (&self->unread);
  hp_play_controller_stop (self->play_controller);
  hp_watcher_cancel_detecting (self->watcher);
  hp_opener_cancel (self->opener);
  clear_error (self);
}

static void
show_pages (HpSession *self, GPtrArray *documents, guint page)
{
  g_ptr_array_set_size (self->pages, 0);
  self->page = page;
  for (guint i = 0; i < documents->len; i++)
    g_ptr_array_add (self->pages, g_object_ref (documents->pdata[i]));
  hp_watcher_stop (self->watcher);
  update (self, TRUE);
}

static void
opened_cb (HpSession *self, GPtrArray *documents, const GError *error)
{
  g_autoptr (HpDocument) unread = g_steal_pointer (&self->unread);
  guint page;

  hp_session_set_error (self, error);
  if (documents != NULL && g_ptr_array_find (self->pages, unread, &page))
    {
      g_set_object (&self->pages->pdata[page], documents->pdata[0]);
      update_document (self);
    }
  else if (documents != NULL)
    show_pages (self, documents, 0);
  else
    update_document (self);
}

static void
loaded_cb (HpSession *self, const GError *error)
{
  if (error != NULL)
    hp_session_set_error (self, error);
  if (self->has_request)
    update (self, TRUE);
  else
    show_pages (self, hp_unfinished_get_documents (self->unfinished), 0);
}

void
hp_session_open (HpSession *self, const HpInput *inputs, guint n_inputs)
{
  begin_request (self);
  hp_opener_load (self->opener, inputs, n_inputs);
  update_document (self);
}

void
hp_session_read_corners (HpSession *self, const HpPoint corners[4])
{
  g_return_if_fail (self->pages->len > 0 && hp_document_get_picture (self->document) != NULL);

  begin_request (self);
  self->unread = g_object_ref (self->document);
  hp_opener_read_corners (self->opener, self->document, corners);
}

void
hp_session_deal (HpSession *self, int rows, int cols, HpDifficulty difficulty)
{
  begin_request (self);
  hp_opener_deal (self->opener, rows, cols, difficulty);
  update_document (self);
}

void
hp_session_open_blank (HpSession *self, int rows, int cols)
{
  g_autoptr (GPtrArray) documents = g_ptr_array_new_with_free_func (g_object_unref);

  begin_request (self);
  g_ptr_array_add (documents, hp_document_new_blank (_ ("Your Board"), rows, cols));
  show_pages (self, documents, 0);
}

gboolean
hp_session_can_resume (HpSession *self)
{
  GPtrArray *unfinished = hp_unfinished_get_documents (self->unfinished);

  for (guint i = 0; i < unfinished->len; i++)
    if (!g_ptr_array_find (self->pages, unfinished->pdata[i], NULL))
      return TRUE;
  return FALSE;
}

gboolean
hp_session_has_set_aside (HpSession *self)
{
  return self->has_set_aside;
}

void
hp_session_resume (HpSession *self)
{
  GPtrArray *unfinished = hp_unfinished_get_documents (self->unfinished);

  begin_request (self);
  show_pages (self, unfinished, unfinished->len > 1 && unfinished->pdata[0] == self->document ? 1 : 0);
}

void
hp_session_delete (HpSession *self, HpDocument *document)
{
  g_ptr_array_add (self->deleted, g_object_ref (document));
  hp_unfinished_remove (self->unfinished, document);
  g_ptr_array_remove (self->pages, document);
  self->page = MIN (self->page, MAX (self->pages->len, 1) - 1);
  update (self, TRUE);
}

gboolean
hp_session_can_undelete (HpSession *self)
{
  return self->deleted->len > 0;
}

void
hp_session_undelete (HpSession *self)
{
  g_autoptr (HpDocument) document = g_ptr_array_steal_index (self->deleted, self->deleted->len - 1);

  begin_request (self);
  hp_unfinished_update (self->unfinished, document);
  show_pages (self, hp_unfinished_get_documents (self->unfinished), 0);
}

gboolean
hp_session_cancel (HpSession *self)
{
  if (hp_play_controller_get_state (self->play_controller) == HP_PLAY_STATE_OFF && !hp_opener_is_busy (self->opener)
      && self->error == NULL)
    return self->document != NULL && hp_document_dismiss (self->document);

  begin_request (self);
  update_document (self);
  return TRUE;
}

void
hp_session_close (HpSession *self)
{
  begin_request (self);
  g_ptr_array_set_size (self->pages, 0);
  update_document (self);
}

guint
hp_session_count_pages (HpSession *self)
{
  return self->pages->len;
}

guint
hp_session_get_page (HpSession *self)
{
  return self->page;
}

void
hp_session_set_page (HpSession *self, guint page)
{
  if (page >= self->pages->len)
    return;
  self->page = page;
  update_document (self);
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
  update_document (self);
}

static void
act_on_document (HpSession *self, const Request *request)
{
  begin_request (self);
  if (self->document != NULL && !hp_document_is_pending (self->document))
    carry_out (request);
  else
    detect_for (self, request);
}

void
hp_session_detect (HpSession *self)
{
  begin_request (self);
  if (self->document != NULL && hp_document_get_target (self->document) != NULL)
    hp_document_dismiss (self->document);
  detect_for (self, &(Request){ self });
}

void
hp_session_watch (HpSession *self, const HpTarget *target)
{
  begin_request (self);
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
  begin_request (self);
  if (self->document != NULL && target == NULL)
    refuse (self, HP_SESSION_ERROR_NOT_LIVE, _ ("This board is not a game on the screen."));
  else if (target != NULL && target->game == NULL
           && (!allowed.any_board || hp_document_get_position (self->document) == NULL))
    refuse (self, HP_SESSION_ERROR_UNKNOWN_GAME, _ ("This window shows no game that may be clicked."));
  else
    hp_play_controller_start (self->play_controller, &allowed);
  update_document (self);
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

HpSession *
hp_session_new (HpDesktop *desktop, gboolean polls, const char *data_folder)
{
  HpSession *self = g_object_new (HP_TYPE_SESSION, NULL);

  self->polls = polls;
  self->watcher = hp_watcher_new (desktop);
  self->play_controller = hp_play_controller_new (self->watcher);
  self->opener = hp_opener_new (hp_screen_get_reader (hp_watcher_get_screen (self->watcher)));
  self->unfinished = hp_unfinished_new (data_folder);
  g_signal_connect_object (self->opener, "opened", G_CALLBACK (opened_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->unfinished, "loaded", G_CALLBACK (loaded_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->unfinished, "notify::error", G_CALLBACK (notify_error), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->watcher, "notify::document", G_CALLBACK (watched_document_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->watcher, "failed", G_CALLBACK (hp_session_set_error), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->play_controller, "ended", G_CALLBACK (play_ended_cb), self, G_CONNECT_SWAPPED);
  return self;
}

void
hp_session_shut_down (HpSession *self)
{
  self->polls = FALSE;
  hp_session_close (self);
  hp_watcher_stop (self->watcher);
  hp_solver_sessions_clear (self->solver_sessions);
}

static void
hp_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HpSession *self = HP_SESSION (object);

  if (id == PROP_DOCUMENT)
    g_value_set_object (value, self->document);
  else
    g_value_set_boxed (value, hp_session_get_error (self));
}

static void
hp_session_dispose (GObject *object)
{
  hp_session_shut_down (HP_SESSION (object));
  G_OBJECT_CLASS (hp_session_parent_class)->dispose (object);
}

static void
hp_session_finalize (GObject *object)
{
  HpSession *self = HP_SESSION (object);

  g_object_unref (self->document_signals);
  g_object_unref (self->play_controller);
  g_object_unref (self->watcher);
  g_ptr_array_unref (self->pages);
  g_ptr_array_unref (self->deleted);
  hp_solver_sessions_free (self->solver_sessions);
  g_clear_pointer (&self->allowed, hp_target_unref);
  g_object_unref (self->opener);
  g_object_unref (self->unfinished);
  G_OBJECT_CLASS (hp_session_parent_class)->finalize (object);
}

static void
hp_session_class_init (HpSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = hp_session_get_property;
  object_class->dispose = hp_session_dispose;
  object_class->finalize = hp_session_finalize;

  props[PROP_DOCUMENT] = g_param_spec_object ("document", NULL, NULL, HP_TYPE_DOCUMENT, G_PARAM_READABLE);
  props[PROP_ERROR] = g_param_spec_boxed ("error", NULL, NULL, G_TYPE_ERROR, G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, props);

  document_changed_signal =
      g_signal_new ("document-changed", HP_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  set_aside_signal =
      g_signal_new ("set-aside", HP_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
hp_session_init (HpSession *self)
{
  self->pages = g_ptr_array_new_with_free_func (g_object_unref);
  self->deleted = g_ptr_array_new_with_free_func (g_object_unref);
  self->solver_sessions = hp_solver_sessions_new ();
  self->document_signals = g_signal_group_new (HP_TYPE_DOCUMENT);
  g_signal_group_connect_swapped (self->document_signals, "changed", G_CALLBACK (emit_document_changed), self);
  g_signal_group_connect_swapped (self->document_signals, "edited", G_CALLBACK (edited_cb), self);
}
