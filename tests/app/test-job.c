#include "hp-job.h"

static void
letter_cb (gpointer log, gpointer letter)
{
  g_string_append (log, letter);
}

static void
count_in_thread (GTask *task, gpointer source, gpointer word, GCancellable *cancellable)
{
  for (int i = 0; i < 3; i++)
    hp_job_post (task, letter_cb, g_strdup_printf ("%d ", i), g_free);
  hp_job_return (task, g_strdup (word), g_free, NULL);
}

static void
done_cb (gpointer log, GTask *task)
{
  g_autofree char *word = g_task_propagate_pointer (task, NULL);

  g_string_append (log, word);
}

static void
drain (void)
{
  while (hp_jobs_are_running ())
    g_main_context_iteration (NULL, TRUE);
}

static void
test_letters_come_in_order (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  GCancellable *slot = NULL;

  hp_job_start (&slot, count_in_thread, g_strdup ("done"), g_free, done_cb, log);
  g_assert_nonnull (slot);
  drain ();
  g_assert_cmpstr (log->str, ==, "0 1 2 done");
  g_assert_null (slot);
}

static void
test_replaced_job_is_silent (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  GCancellable *slot = NULL;

  hp_job_start (&slot, count_in_thread, g_strdup ("old"), g_free, done_cb, log);
  hp_job_start (&slot, count_in_thread, g_strdup ("new"), g_free, done_cb, log);
  drain ();
  g_assert_cmpstr (log->str, ==, "0 1 2 new");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/job/letters-come-in-order", test_letters_come_in_order);
  g_test_add_func ("/job/replaced-job-is-silent", test_replaced_job_is_silent);
  return g_test_run ();
}
