#pragma once

#include <gio/gio.h>

/* Work in a GLib worker thread on behalf of an owner in the main thread. The owner keeps a slot for each kind of job,
 * which holds the job's cancellable while it runs. An abandoned job never calls its owner again. */

/* Main thread. Collects the result with g_task_propagate_*(). */
typedef void (*HpJobDoneFunc) (gpointer owner, GTask *task);
/* Main thread. @letter is lent for the call. */
typedef void (*HpLetterFunc) (gpointer owner, gpointer letter);

/* Abandons the job in @slot, and starts another. @work owns @input, and touches no widget.
 * @done: (nullable) */
void hp_job_start (GCancellable **slot, GTaskThreadFunc work, gpointer input, GDestroyNotify free_input,
                   HpJobDoneFunc done, gpointer owner);
void hp_job_abandon (GCancellable **slot);

/* Worker thread. Letters arrive in order, and before the result. @letter: (transfer full) */
void hp_job_post (GTask *task, HpLetterFunc receive, gpointer letter, GDestroyNotify free_letter);
/* Worker thread. Whether a letter is still on its way. */
gboolean hp_job_is_ahead (GTask *task);

/* Worker thread. Ends the job with @error (transfer full) if there is one, or else with @result (transfer full). */
void hp_job_return (GTask *task, gpointer result, GDestroyNotify free_result, GError *error);

/* Whether any job, abandoned or not, has yet to end. */
gboolean hp_jobs_are_running (void);
