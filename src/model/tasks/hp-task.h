#pragma once

#include <gio/gio.h>

/* What the tasks of this folder share. None has a source object, since a task's last reference may go in its worker. */

/* Runs @work in a worker thread, and keeps the application alive until it has returned: it may have a mouse to give
 * back or a solver command to end. @data: (transfer full) */
void hp_task_run (GTaskThreadFunc work, gpointer data, GDestroyNotify free_data, GCancellable *cancellable,
                  GAsyncReadyCallback callback, gpointer user_data);

/* Runs in the main thread, with the user data of the task's callback. @progress is lent for the call. */
typedef void (*HpProgressFunc) (gconstpointer progress, gpointer user_data);

/* From the worker. Progress arrives in order and before the result, unless the task is cancelled by then.
 * @progress: (transfer full) */
void hp_task_post (GTask *task, HpProgressFunc func, gpointer progress, GDestroyNotify free_progress);

/* From the worker. Ends the task with @error (transfer full) if there is one, or else with @result (transfer full). */
void hp_task_return (GTask *task, gpointer result, GDestroyNotify free_result, GError *error);

/* Cancels the cancellable in @slot, if there is one, and clears the slot. */
void hp_cancel (GCancellable **slot);
/* As hp_cancel(), and then fills the slot anew. Returns: (transfer none) */
GCancellable *hp_cancel_and_renew (GCancellable **slot);

/* A callback that gets this error returns at once: its user data may be gone. */
static inline gboolean
hp_error_is_cancelled (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}
