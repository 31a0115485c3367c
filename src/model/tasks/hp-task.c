#include "hp-task.h"

/* Below redrawing, so that a busy worker cannot starve the window. */
#define PRIORITY G_PRIORITY_DEFAULT_IDLE

#define USER_DATA_KEY "hp-user-data"

typedef struct
{
  GTask *task;
  HpProgressFunc func;
  gpointer progress;
  GDestroyNotify free_progress;
} Post;

void
hp_task_run (GTaskThreadFunc work, gpointer data, GDestroyNotify free_data, GCancellable *cancellable,
             GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  GApplication *application = g_application_get_default ();

  if (application != NULL)
    {
      g_application_hold (application);
      g_signal_connect_swapped (task, "notify::completed", G_CALLBACK (g_application_release), application);
    }
  g_object_set_data (G_OBJECT (task), USER_DATA_KEY, user_data);
  g_task_set_priority (task, PRIORITY);
  g_task_set_task_data (task, data, free_data);
  g_task_run_in_thread (task, work);
}

static gboolean
deliver_cb (gpointer data)
{
  g_autofree Post *post = data;
  g_autoptr (GTask) task = post->task;

  if (!g_cancellable_is_cancelled (g_task_get_cancellable (task)))
    post->func (post->progress, g_object_get_data (G_OBJECT (task), USER_DATA_KEY));
  post->free_progress (post->progress);
  return G_SOURCE_REMOVE;
}

void
hp_task_post (GTask *task, HpProgressFunc func, gpointer progress, GDestroyNotify free_progress)
{
  Post *post = g_new (Post, 1);

  *post = (Post){ g_object_ref (task), func, progress, free_progress };
  g_idle_add_full (PRIORITY, deliver_cb, post, NULL);
}

void
hp_task_return (GTask *task, gpointer result, GDestroyNotify free_result, GError *error)
{
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, result, result != NULL ? free_result : NULL);
}

void
hp_cancel (GCancellable **slot)
{
  g_autoptr (GCancellable) cancellable = g_steal_pointer (slot);

  g_cancellable_cancel (cancellable);
}

GCancellable *
hp_cancel_and_renew (GCancellable **slot)
{
  hp_cancel (slot);
  return *slot = g_cancellable_new ();
}
