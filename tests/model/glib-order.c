/* GLib is not built with ThreadSanitizer and locks with bare futexes, so the sanitizer cannot see the order that it
 * guarantees. These wrappers state that order, for just the calls that the product relies on. */
#include <dlfcn.h>
#include <gio/gio.h>
#include <sanitizer/tsan_interface.h>

#define REAL(name) ((__typeof__ (&(name))) dlsym (RTLD_NEXT, #name))

void
g_mutex_lock (GMutex *mutex)
{
  REAL (g_mutex_lock) (mutex);
  __tsan_acquire (mutex);
}

void
g_mutex_unlock (GMutex *mutex)
{
  __tsan_release (mutex);
  REAL (g_mutex_unlock) (mutex);
}

static _Thread_local GDestroyNotify pending_clear;

/* Whoever frees a shared thing comes after all who let go of it. */
static void
clear_last (gpointer mem_block)
{
  __tsan_acquire (mem_block);
  if (pending_clear != NULL)
    pending_clear (mem_block);
}

void
g_atomic_rc_box_release_full (gpointer mem_block, GDestroyNotify clear_func)
{
  pending_clear = clear_func;
  __tsan_release (mem_block);
  REAL (g_atomic_rc_box_release_full) (mem_block, clear_last);
}

void
g_atomic_rc_box_release (gpointer mem_block)
{
  g_atomic_rc_box_release_full (mem_block, NULL);
}

static void
run_task (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  __tsan_acquire (task);
  ((GTaskThreadFunc) g_object_get_data (G_OBJECT (task), "work")) (task, source, data, cancellable);
}

void
g_task_run_in_thread (GTask *task, GTaskThreadFunc task_func)
{
  g_object_set_data (G_OBJECT (task), "work", task_func);
  __tsan_release (task);
  REAL (g_task_run_in_thread) (task, run_task);
}

void
g_task_return_pointer (GTask *task, gpointer result, GDestroyNotify result_destroy)
{
  __tsan_release (task);
  REAL (g_task_return_pointer) (task, result, result_destroy);
}

gpointer
g_task_propagate_pointer (GTask *task, GError **error)
{
  __tsan_acquire (task);
  return REAL (g_task_propagate_pointer) (task, error);
}

void
g_task_return_boolean (GTask *task, gboolean result)
{
  __tsan_release (task);
  REAL (g_task_return_boolean) (task, result);
}

void
g_task_return_error (GTask *task, GError *error)
{
  __tsan_release (task);
  REAL (g_task_return_error) (task, error);
}

gboolean
g_task_propagate_boolean (GTask *task, GError **error)
{
  __tsan_acquire (task);
  return REAL (g_task_propagate_boolean) (task, error);
}

static gboolean
run_idle (gpointer data)
{
  g_autofree gpointer *call = data;

  __tsan_acquire (call);
  return ((GSourceFunc) call[0]) (call[1]);
}

/* For a function that runs once, as ours do. */
guint
g_idle_add_full (gint priority, GSourceFunc function, gpointer data, GDestroyNotify notify)
{
  gpointer *call = g_memdup2 ((gpointer[]){ function, data }, 2 * sizeof (gpointer));

  __tsan_release (call);
  return REAL (g_idle_add_full) (priority, run_idle, call, notify);
}
