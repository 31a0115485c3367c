#include "hp-session-private.h"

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
    g_ptr_array_set_size (self->boards, 0);
  return self->boards->len > 0 ? self->boards->pdata[self->index] : watched;
}

static void
show_document (HpSession *self, HpDocument *document, gboolean sets_aside)
{
  /* A live game's boards come and go by themselves. */
  if (sets_aside || (document != NULL && hp_document_get_target (document) == NULL))
    self->has_set_aside = sets_aside;
  g_signal_group_set_target (self->document_signals, NULL);
  if (self->document != NULL)
    hp_document_set_shown (self->document, FALSE);
  g_set_object (&self->document, document);
  if (document != NULL)
    {
      hp_document_set_shown (document, TRUE);
      hp_document_set_keeps_neighbours (document, self->keeps_neighbours);
      hp_unfinished_load_picture (self->unfinished, document);
    }
  g_signal_group_set_target (self->document_signals, document);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_DOCUMENT]);
  emit_document_changed (self);
  if (sets_aside)
    g_signal_emit (self, set_aside_signal, 0);
}

/* Brings all that follows from the watcher and the boards up to date. */
void
hp_session_update (HpSession *self, gboolean boards_changed)
{
  HpDocument *document = choose_document (self);
  gboolean sets_aside = hp_unfinished_contains (self->unfinished, self->document)
                        && !g_ptr_array_find (self->boards, self->document, NULL);

  hp_watcher_set_polling (self->watcher, self->polls && document == NULL && !hp_opener_is_busy (self->opener)
                                             && !hp_unfinished_is_loading (self->unfinished));
  if (sets_aside)
    hp_unfinished_update (self->unfinished, self->document);
  if (document != self->document || boards_changed)
    show_document (self, document, sets_aside);
}

static void
edited_cb (HpSession *self)
{
  clear_error (self);
  g_ptr_array_set_size (self->deleted, 0);
  hp_unfinished_update (self->unfinished, self->document);
}

void
hp_session_set_keeps_neighbours (HpSession *self, gboolean keeps)
{
  self->keeps_neighbours = keeps;
  if (self->document != NULL)
    hp_document_set_keeps_neighbours (self->document, keeps);
}

void
hp_session_store_time (HpSession *self)
{
  if (hp_unfinished_contains (self->unfinished, self->document) && hp_document_is_played_by_hand (self->document))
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
  hp_session_update (self, FALSE);
}

/* The person has asked for something new, which takes the place of what they asked for before. */
void
hp_session_begin_request (HpSession *self)
{
  self->has_request = TRUE;
  g_clear_object (&self->unread);
  hp_play_controller_stop (self->play_controller);
  hp_watcher_cancel_detecting (self->watcher);
  hp_opener_cancel (self->opener);
  clear_error (self);
}

gboolean
hp_session_cancel (HpSession *self)
{
  if (hp_play_controller_get_state (self->play_controller) == HP_PLAY_STATE_OFF && !hp_opener_is_busy (self->opener)
      && self->error == NULL)
    return self->document != NULL && hp_document_dismiss (self->document);

  hp_session_begin_request (self);
  hp_session_update (self, FALSE);
  return TRUE;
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
  g_signal_connect_object (self->unfinished, "notify::error", G_CALLBACK (notify_error), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->watcher, "notify::document", G_CALLBACK (watched_document_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->watcher, "failed", G_CALLBACK (hp_session_set_error), self, G_CONNECT_SWAPPED);
  hp_session_connect_boards (self);
  hp_session_connect_requests (self);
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
  g_ptr_array_unref (self->boards);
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
  self->boards = g_ptr_array_new_with_free_func (g_object_unref);
  self->deleted = g_ptr_array_new_with_free_func (g_object_unref);
  self->solver_sessions = hp_solver_sessions_new ();
  self->document_signals = g_signal_group_new (HP_TYPE_DOCUMENT);
  g_signal_group_connect_swapped (self->document_signals, "changed", G_CALLBACK (emit_document_changed), self);
  g_signal_group_connect_swapped (self->document_signals, "edited", G_CALLBACK (edited_cb), self);
}
