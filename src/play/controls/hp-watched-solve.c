#include "hp-watched-solve.h"

#include "hp-plan.h"

typedef struct
{
  const HpSolver *solver;
  const HpReading *reading;
  GCancellable *abandon;
  GCancellable *wake;
  GError *error;
} Search;

static gpointer
search_in_thread (gpointer data)
{
  Search *search = data;
  HpSolution *solution = hp_solve_reading (search->solver, search->reading, search->abandon, &search->error);

  g_cancellable_cancel (search->wake);
  return solution;
}

static void
cancel_cb (GCancellable *cancellable, gpointer other)
{
  g_cancellable_cancel (other);
}

HpSolution *
hp_solve_watching (HpView *view, const HpSolver *solver, const HpReading *reading, GCancellable *cancellable,
                   GError **error)
{
  g_autoptr (GCancellable) abandon = g_cancellable_new ();
  g_autoptr (GCancellable) wake = g_cancellable_new ();
  g_autoptr (GError) interruption = NULL;
  Search search = { solver, reading, abandon, wake };
  gulong handler = cancellable != NULL ? g_cancellable_connect (cancellable, G_CALLBACK (cancel_cb), wake, NULL) : 0;
  GThread *thread = g_thread_new ("solver", search_in_thread, &search);

  hp_view_sleep_until (view, G_MAXINT64, wake, &interruption);
  g_cancellable_cancel (abandon);
  g_autoptr (HpSolution) solution = g_thread_join (thread);
  g_cancellable_disconnect (cancellable, handler);

  if (!g_error_matches (interruption, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      g_clear_error (&search.error);
      g_propagate_error (error, g_steal_pointer (&interruption));
      return NULL;
    }
  if (search.error != NULL)
    g_propagate_error (error, search.error);
  return g_steal_pointer (&solution);
}
