#include "hp-unfinished.h"

#include "hp-store.h"
#include "hp-task.h"

#define RETRY_SECONDS 3
#define ENTRY_KEY "hp-store-entry"

/* What is known of a document's files. It lives as long as the document. */
typedef struct
{
  HpStoreSlot slot; /* lent to the worker while a job runs */
  gboolean was_loaded;
  gboolean lacks_picture; /* it may have one on disk */
  gboolean is_outdated;
} Entry;

/* Brings one document and its files into line. */
typedef struct
{
  const char *data_folder;
  HpStoreSlot *slot;
  gboolean loads_picture;
  gboolean saves;
  HpSavedBoard *board; /* NULL to remove it */
  cairo_surface_t *picture;
  gboolean is_cropped;
} Job;

struct _HpUnfinished
{
  GObject parent_instance;

  char *data_folder;
  GPtrArray *documents;
  gboolean is_loading;

  /* One job runs at a time, for the first that waits, so that an older write cannot overtake a newer. */
  GPtrArray *waiting;
  Job *job;
  GPtrArray *failed;
  GError *error;
  guint retry_source;
  GPtrArray *flushes; /* of GTask */
};

enum
{
  LOADED,
  CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];
static GParamSpec *error_prop;

G_DEFINE_FINAL_TYPE (HpUnfinished, hp_unfinished, G_TYPE_OBJECT)

static void
entry_free (gpointer entry)
{
  hp_store_slot_clear (&((Entry *) entry)->slot);
  g_free (entry);
}

static Entry *
get_entry (HpDocument *document)
{
  if (g_object_get_data (G_OBJECT (document), ENTRY_KEY) == NULL)
    g_object_set_data_full (G_OBJECT (document), ENTRY_KEY, g_new0 (Entry, 1), entry_free);
  return g_object_get_data (G_OBJECT (document), ENTRY_KEY);
}

gboolean
hp_unfinished_is_loading (HpUnfinished *self)
{
  return self->is_loading;
}

GPtrArray *
hp_unfinished_get_documents (HpUnfinished *self)
{
  return self->documents;
}

gboolean
hp_unfinished_contains (HpUnfinished *self, HpDocument *document)
{
  return g_ptr_array_find (self->documents, document, NULL);
}

const GError *
hp_unfinished_get_error (HpUnfinished *self)
{
  return self->error;
}

gboolean
hp_unfinished_is_saved (HpUnfinished *self)
{
  return self->waiting->len == 0 && self->failed->len == 0;
}

static void
run_job_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;

  /* Also before a removal, which may be undone. */
  if (job->loads_picture)
    job->picture = hp_store_load_picture (job->data_folder, job->slot);
  if (job->saves && job->board != NULL)
    hp_store_write (job->data_folder, job->slot, job->board, job->picture, job->is_cropped, &error);
  else if (job->saves)
    hp_store_remove (job->data_folder, job->slot, &error);
  hp_task_return (task, NULL, NULL, error);
}

static void job_done_cb (GObject *source, GAsyncResult *result, gpointer data);

static void
run_next_job (HpUnfinished *self)
{
  if (self->job != NULL)
    return;
  if (self->waiting->len == 0)
    {
      while (self->flushes->len > 0)
        {
          g_autoptr (GTask) flush = g_ptr_array_steal_index (self->flushes, 0);

          hp_task_return (flush, self, NULL, self->error != NULL ? g_error_copy (self->error) : NULL);
        }
      return;
    }

  HpDocument *document = self->waiting->pdata[0];
  Entry *entry = get_entry (document);

  self->job = g_new (Job, 1);
  *self->job = (Job){
    self->data_folder,
    &entry->slot,
    entry->lacks_picture,
    entry->is_outdated,
    hp_unfinished_contains (self, document) ? hp_document_save (document) : NULL,
    cairo_surface_reference (hp_document_get_picture (document)),
    entry->was_loaded,
  };
  entry->lacks_picture = entry->is_outdated = FALSE;
  hp_task_run (run_job_in_thread, self->job, NULL, NULL, job_done_cb, g_object_ref (self));
}

static void
add_job (HpUnfinished *self, HpDocument *document)
{
  guint index;

  if (!g_ptr_array_find (self->waiting, document, &index) || (index == 0 && self->job != NULL))
    g_ptr_array_add (self->waiting, g_object_ref (document));
  run_next_job (self);
}

static void
save (HpUnfinished *self, HpDocument *document)
{
  get_entry (document)->is_outdated = TRUE;
  add_job (self, document);
}

static gboolean
retry_cb (gpointer data)
{
  HpUnfinished *self = data;

  for (guint i = 0; i < self->failed->len; i++)
    save (self, self->failed->pdata[i]);
  return G_SOURCE_CONTINUE;
}

/* @error: (transfer full) (nullable) */
static void
note_outcome (HpUnfinished *self, HpDocument *document, GError *error)
{
  g_ptr_array_remove (self->failed, document);
  if (error != NULL)
    g_ptr_array_add (self->failed, g_object_ref (document));
  else if (self->error == NULL || self->failed->len > 0)
    return;

  g_clear_error (&self->error);
  self->error = error;
  g_clear_handle_id (&self->retry_source, g_source_remove);
  if (error != NULL)
    self->retry_source = g_timeout_add_seconds (RETRY_SECONDS, retry_cb, self);
  g_object_notify_by_pspec (G_OBJECT (self), error_prop);
}

static void
job_done_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (HpUnfinished) self = data;
  g_autoptr (HpDocument) document = g_ptr_array_steal_index (self->waiting, 0);
  g_autofree Job *job = g_steal_pointer (&self->job);
  GError *error = NULL;

  g_task_propagate_pointer (G_TASK (result), &error);
  if (job->loads_picture && job->picture != NULL)
    hp_document_set_picture (document, job->picture);
  if (job->saves)
    note_outcome (self, document, error);
  g_clear_pointer (&job->board, hp_saved_board_free);
  g_clear_pointer (&job->picture, cairo_surface_destroy);
  run_next_job (self);
}

void
hp_unfinished_load_picture (HpUnfinished *self, HpDocument *document)
{
  if (get_entry (document)->lacks_picture)
    add_job (self, document);
}

/* Whether it is @listed, and then first. */
static void
set_listed (HpUnfinished *self, HpDocument *document, gboolean listed)
{
  g_autoptr (HpDocument) held = g_object_ref (document);

  if (!g_ptr_array_remove (self->documents, document) && !listed)
    return;
  if (listed)
    g_ptr_array_insert (self->documents, 0, g_object_ref (document));
  save (self, document);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
hp_unfinished_update (HpUnfinished *self, HpDocument *document)
{
  set_listed (self, document, hp_document_holds_work (document));
}

void
hp_unfinished_remove (HpUnfinished *self, HpDocument *document)
{
  set_listed (self, document, FALSE);
}

void
hp_unfinished_flush_async (HpUnfinished *self, GAsyncReadyCallback callback, gpointer user_data)
{
  retry_cb (self);
  g_ptr_array_add (self->flushes, g_task_new (self, NULL, callback, user_data));
  run_next_job (self);
}

gboolean
hp_unfinished_flush_finish (HpUnfinished *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error) != NULL;
}

typedef struct
{
  const char *data_folder;
  GError *error;
} Load;

static void
load_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Load *load = data;

  g_task_return_pointer (task, hp_store_load (load->data_folder, &load->error), (GDestroyNotify) g_ptr_array_unref);
}

static void
loaded_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (HpUnfinished) self = data;
  g_autoptr (GPtrArray) boards = g_task_propagate_pointer (G_TASK (result), NULL);
  g_autoptr (GError) error = ((Load *) g_task_get_task_data (G_TASK (result)))->error;

  for (guint i = 0; i < boards->len; i++)
    {
      HpStoredBoard *stored = boards->pdata[i];
      HpDocument *document = hp_document_new_from_saved (stored->board);

      *get_entry (document) = (Entry){ stored->slot, TRUE, stored->board->reading != NULL };
      stored->slot = (HpStoreSlot){ 0 };
      g_ptr_array_add (self->documents, document);
    }
  self->is_loading = FALSE;
  g_signal_emit (self, signals[LOADED], 0, error);
  g_signal_emit (self, signals[CHANGED], 0);
}

HpUnfinished *
hp_unfinished_new (const char *data_folder)
{
  HpUnfinished *self = g_object_new (HP_TYPE_UNFINISHED, NULL);

  self->data_folder = g_strdup (data_folder);
  self->is_loading = TRUE;
  hp_task_run (load_in_thread, g_memdup2 (&(Load){ self->data_folder }, sizeof (Load)), g_free, NULL, loaded_cb,
               g_object_ref (self));
  return self;
}

static void
hp_unfinished_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boxed (value, HP_UNFINISHED (object)->error);
}

static void
hp_unfinished_finalize (GObject *object)
{
  HpUnfinished *self = HP_UNFINISHED (object);

  g_clear_handle_id (&self->retry_source, g_source_remove);
  g_free (self->data_folder);
  g_ptr_array_unref (self->documents);
  g_ptr_array_unref (self->waiting);
  g_ptr_array_unref (self->failed);
  g_ptr_array_unref (self->flushes);
  g_clear_error (&self->error);
  G_OBJECT_CLASS (hp_unfinished_parent_class)->finalize (object);
}

static void
hp_unfinished_class_init (HpUnfinishedClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = hp_unfinished_get_property;
  object_class->finalize = hp_unfinished_finalize;

  error_prop = g_param_spec_boxed ("error", NULL, NULL, G_TYPE_ERROR, G_PARAM_READABLE);
  g_object_class_install_property (object_class, 1, error_prop);
  signals[LOADED] =
      g_signal_new ("loaded", HP_TYPE_UNFINISHED, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
  signals[CHANGED] =
      g_signal_new ("changed", HP_TYPE_UNFINISHED, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
hp_unfinished_init (HpUnfinished *self)
{
  self->documents = g_ptr_array_new_with_free_func (g_object_unref);
  self->waiting = g_ptr_array_new_with_free_func (g_object_unref);
  self->failed = g_ptr_array_new_with_free_func (g_object_unref);
  self->flushes = g_ptr_array_new ();
}
