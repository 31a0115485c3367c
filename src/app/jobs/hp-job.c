#include "hp-job.h"

/* Below redrawing, so that a busy worker cannot starve the window. */
#define PRIORITY G_PRIORITY_DEFAULT_IDLE

typedef struct
{
  GCancellable **slot;
  HpJobDoneFunc done;
  gpointer owner;
  int letters_under_way; /* atomic */
} Job;

typedef struct
{
  GTask *task;
  HpLetterFunc receive;
  gpointer letter;
  GDestroyNotify free_letter;
} Envelope;

static guint n_running;

static Job *
get_job (GTask *task)
{
  return g_object_get_data (G_OBJECT (task), "hp-job");
}

static gboolean
is_abandoned (GTask *task)
{
  return g_cancellable_is_cancelled (g_task_get_cancellable (task));
}

static void
finished_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GTask *task = G_TASK (result);
  Job *job = get_job (task);

  n_running--;
  if (is_abandoned (task))
    return;
  g_clear_object (job->slot);
  if (job->done != NULL)
    job->done (job->owner, task);
}

void
hp_job_start (GCancellable **slot, GTaskThreadFunc work, gpointer input, GDestroyNotify free_input, HpJobDoneFunc done,
              gpointer owner)
{
  Job *job = g_new (Job, 1);

  hp_job_abandon (slot);
  *slot = g_cancellable_new ();
  *job = (Job){ slot, done, owner };

  /* The owner is not the task's source, since the task's last reference may go in the worker thread. */
  g_autoptr (GTask) task = g_task_new (NULL, *slot, finished_cb, NULL);
  g_object_set_data_full (G_OBJECT (task), "hp-job", job, g_free);
  g_task_set_priority (task, PRIORITY);
  g_task_set_task_data (task, input, free_input);
  n_running++;
  g_task_run_in_thread (task, work);
}

void
hp_job_abandon (GCancellable **slot)
{
  g_cancellable_cancel (*slot);
  g_clear_object (slot);
}

static gboolean
deliver_cb (gpointer data)
{
  g_autofree Envelope *envelope = data;
  g_autoptr (GTask) task = envelope->task;
  Job *job = get_job (task);

  if (!is_abandoned (task))
    envelope->receive (job->owner, envelope->letter);
  envelope->free_letter (envelope->letter);
  g_atomic_int_add (&job->letters_under_way, -1);
  return G_SOURCE_REMOVE;
}

void
hp_job_post (GTask *task, HpLetterFunc receive, gpointer letter, GDestroyNotify free_letter)
{
  Envelope *envelope = g_new (Envelope, 1);

  *envelope = (Envelope){ g_object_ref (task), receive, letter, free_letter };
  g_atomic_int_inc (&get_job (task)->letters_under_way);
  g_idle_add_full (PRIORITY, deliver_cb, envelope, NULL);
}

gboolean
hp_job_is_ahead (GTask *task)
{
  return g_atomic_int_get (&get_job (task)->letters_under_way) > 0;
}

gboolean
hp_jobs_are_running (void)
{
  return n_running > 0;
}

void
hp_job_return (GTask *task, gpointer result, GDestroyNotify free_result, GError *error)
{
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, result, result != NULL ? free_result : NULL);
}
