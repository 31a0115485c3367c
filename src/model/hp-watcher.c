#include "hp-watcher.h"

#include "hp-screen-tasks.h"

#define POLL_SECONDS 1

struct _HpWatcher
{
  GObject parent_instance;

  HpScreen *screen;
  HpDocument *document;
  HpDocument *last_board; /* it keeps its corrections and solution while a dialog hides it */

  GTask *detection;
  guint n_listings;
  guint poll_source;
  GCancellable *finding;
  GCancellable *watching;
};

enum
{
  PROP_DOCUMENT = 1,
  PROP_BUSY,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint failed_signal;

G_DEFINE_FINAL_TYPE (HpWatcher, hp_watcher, G_TYPE_OBJECT)

HpWatcher *
hp_watcher_new (HpDesktop *desktop)
{
  HpWatcher *self = g_object_new (HP_TYPE_WATCHER, NULL);

  self->screen = hp_screen_new (desktop);
  return self;
}

HpScreen *
hp_watcher_get_screen (HpWatcher *self)
{
  return self->screen;
}

HpDocument *
hp_watcher_get_document (HpWatcher *self)
{
  return self->document;
}

void
hp_watcher_brief_player (HpWatcher *self, HpPlayOptions *options)
{
  const HpEditor *editor = self->last_board != NULL ? hp_document_get_editor (self->last_board) : NULL;

  options->last_seen = editor != NULL ? hp_editor_get_as_read (editor) : NULL;
  options->corrections = editor != NULL ? hp_editor_get_corrections (editor) : NULL;
}

gboolean
hp_watcher_is_busy (HpWatcher *self)
{
  return self->detection != NULL || self->n_listings > 0;
}

static void
set_document (HpWatcher *self, HpDocument *document)
{
  if (g_set_object (&self->document, document))
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_DOCUMENT]);
}

/* @error: (nullable). Returns: whether anybody was waiting. */
static gboolean
end_detection (HpWatcher *self, const GError *error)
{
  g_autoptr (GTask) task = g_steal_pointer (&self->detection);

  if (task == NULL)
    return FALSE;

  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_BUSY]);
  if (error != NULL)
    g_task_return_error (task, g_error_copy (error));
  else
    g_task_return_boolean (task, TRUE);
  return TRUE;
}

void
hp_watcher_cancel_detecting (HpWatcher *self)
{
  g_autoptr (GError) cancelled = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_CANCELLED, "");

  hp_cancel (&self->finding);
  end_detection (self, cancelled);
}

static void
drop_target (HpWatcher *self)
{
  hp_cancel (&self->watching);
  g_clear_object (&self->last_board);
  set_document (self, NULL);
}

void
hp_watcher_stop (HpWatcher *self)
{
  hp_watcher_cancel_detecting (self);
  drop_target (self);
}

void
hp_watcher_take_error (HpWatcher *self, const GError *error)
{
  gboolean must_ask_again = g_error_matches (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_UNUSABLE)
                            || g_error_matches (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_REFUSED)
                            || g_error_matches (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_REVOKED);

  if (must_ask_again)
    hp_screen_close (self->screen);
  if (must_ask_again || g_error_matches (error, HP_DESKTOP_ERROR, HP_DESKTOP_ERROR_CLOSED))
    drop_target (self);
}

static void
fail (HpWatcher *self, const GError *error)
{
  hp_watcher_take_error (self, error);
  if (!end_detection (self, error))
    g_signal_emit (self, failed_signal, 0, error);
}

static void
captured_cb (gconstpointer progress, gpointer data)
{
  const HpCapture *capture = progress;
  HpWatcher *self = data;
  g_autoptr (HpDocument) document = NULL;

  if (capture->reading != NULL && self->last_board != NULL
      && hp_document_update (self->last_board, capture->frame, capture->reading))
    document = g_object_ref (self->last_board);
  else
    document = hp_document_new_live (hp_document_get_target (self->document), capture->frame, capture->reading);

  if (capture->reading != NULL)
    g_set_object (&self->last_board, document);
  set_document (self, document);
  end_detection (self, NULL);
}

static void
watch_ended_cb (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = hp_watch_finish (result);

  if (hp_error_is_cancelled (error))
    return;
  drop_target (self);
  fail (self, error);
}

static void
start_watching (HpWatcher *self, const HpTarget *target)
{
  hp_watch_async (self->screen, target, captured_cb, hp_cancel_and_renew (&self->watching), watch_ended_cb, self);
}

static void
set_target (HpWatcher *self, const HpTarget *target)
{
  g_autoptr (HpDocument) pending = hp_document_new_pending (target);

  start_watching (self, target);
  g_clear_object (&self->last_board);
  set_document (self, pending);
}

void
hp_watcher_watch (HpWatcher *self, const HpTarget *target)
{
  hp_watcher_cancel_detecting (self);
  set_target (self, target);
}

static void
found_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (HpTarget) target = hp_find_target_finish (result, &error);
  HpWatcher *self = data;

  if (hp_error_is_cancelled (error))
    return;

  g_clear_object (&self->finding);
  if (target != NULL)
    set_target (self, target);
  else if (error->domain != HP_PLAY_ERROR)
    {
      /* Polling would only fail again. */
      g_clear_handle_id (&self->poll_source, g_source_remove);
      fail (self, error);
    }
  else
    end_detection (self, error);
}

void
hp_watcher_detect_async (HpWatcher *self, gboolean game_needed, GAsyncReadyCallback callback, gpointer user_data)
{
  hp_watcher_cancel_detecting (self);
  self->detection = g_task_new (self, NULL, callback, user_data);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_BUSY]);

  /* Its first frame is on its way, and will end the detection. */
  if (self->document != NULL && hp_document_is_pending (self->document))
    return;

  /* With several boards in view it keeps to the one it has. */
  if (self->document != NULL && hp_document_get_position (self->document) != NULL)
    start_watching (self, hp_document_get_target (self->document));
  else
    {
      hp_find_target_async (self->screen, game_needed, hp_cancel_and_renew (&self->finding), found_cb, self);
      drop_target (self);
    }
}

gboolean
hp_watcher_detect_finish (HpWatcher *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

static void
listed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  HpWatcher *self = g_task_get_source_object (task);
  GError *error = NULL;
  GPtrArray *targets = hp_list_targets_finish (result, &error);

  self->n_listings--;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_BUSY]);
  if (error != NULL)
    hp_watcher_take_error (self, error);
  hp_task_return (task, targets, (GDestroyNotify) g_ptr_array_unref, error);
}

void
hp_watcher_list_async (HpWatcher *self, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  self->n_listings++;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_BUSY]);
  hp_list_targets_async (self->screen, cancellable, listed_cb, g_task_new (self, cancellable, callback, user_data));
}

GPtrArray *
hp_watcher_list_finish (HpWatcher *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static gboolean
poll_cb (gpointer data)
{
  HpWatcher *self = data;

  if (self->document == NULL && self->finding == NULL)
    hp_find_target_async (self->screen, TRUE, hp_cancel_and_renew (&self->finding), found_cb, self);
  return G_SOURCE_CONTINUE;
}

void
hp_watcher_set_polling (HpWatcher *self, gboolean polling)
{
  if (polling == (self->poll_source != 0))
    return;

  g_clear_handle_id (&self->poll_source, g_source_remove);
  if (polling)
    {
      self->poll_source = g_timeout_add_seconds (POLL_SECONDS, poll_cb, self);
      poll_cb (self);
    }
  else if (self->detection == NULL)
    hp_cancel (&self->finding);
}

static void
hp_watcher_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HpWatcher *self = HP_WATCHER (object);

  if (id == PROP_DOCUMENT)
    g_value_set_object (value, self->document);
  else
    g_value_set_boolean (value, hp_watcher_is_busy (self));
}

static void
hp_watcher_finalize (GObject *object)
{
  HpWatcher *self = HP_WATCHER (object);

  g_clear_handle_id (&self->poll_source, g_source_remove);
  hp_cancel (&self->finding);
  hp_cancel (&self->watching);
  g_clear_object (&self->document);
  g_clear_object (&self->last_board);
  hp_screen_unref (self->screen);
  G_OBJECT_CLASS (hp_watcher_parent_class)->finalize (object);
}

static void
hp_watcher_class_init (HpWatcherClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = hp_watcher_get_property;
  object_class->finalize = hp_watcher_finalize;

  props[PROP_DOCUMENT] = g_param_spec_object ("document", NULL, NULL, HP_TYPE_DOCUMENT, G_PARAM_READABLE);
  props[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, props);

  failed_signal =
      g_signal_new ("failed", HP_TYPE_WATCHER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
hp_watcher_init (HpWatcher *self)
{
}
