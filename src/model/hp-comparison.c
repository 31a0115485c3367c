#include "hp-comparison.h"

#include "hp-solver-tasks.h"

struct _HpComparison
{
  GObject parent_instance;

  HpPosition *position;
  HpSolver *own;
  GCancellable *cancellable;
  HpAlgorithm running;

  HpSolution *solutions[HP_ALGORITHM_COMMAND + 1];
  GError *errors[HP_ALGORITHM_COMMAND + 1];
};

G_DEFINE_FINAL_TYPE (HpComparison, hp_comparison, G_TYPE_OBJECT)

static guint changed_signal;

static void timed_cb (GObject *source, GAsyncResult *result, gpointer data);

static void
run (HpComparison *self, HpAlgorithm algorithm)
{
  self->running = algorithm;
  hp_time_solver_async (&(HpSolver){ algorithm, self->own->command, HP_COMPARISON_TIMEOUT,
                                     .session = self->own->session, .awaits_ready = self->own->awaits_ready },
                        self->position, self->cancellable, timed_cb, self);
}

static void
timed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  HpSolution *solution = hp_time_solver_finish (result, &error);
  HpComparison *self = data;

  if (hp_error_is_cancelled (error))
    return;

  self->solutions[self->running] = solution;
  self->errors[self->running] = g_steal_pointer (&error);
  /* The slowest, naive, comes last. */
  if (self->running > HP_ALGORITHM_NAIVE)
    run (self, self->running - 1);
  g_signal_emit (self, changed_signal, 0);
}

HpComparison *
hp_comparison_new (const HpPosition *position, const HpSolver *own)
{
  HpComparison *self = g_object_new (HP_TYPE_COMPARISON, NULL);

  self->position = hp_position_ref (position);
  self->own = hp_solver_copy (own);
  run (self, own->command != NULL ? HP_ALGORITHM_COMMAND : HP_ALGORITHM_FAST);
  return self;
}

gboolean
hp_comparison_is_of (HpComparison *self, const HpPosition *position, const HpSolver *own)
{
  return hp_board_equal (position->board, self->position->board) && g_strcmp0 (own->command, self->own->command) == 0
         && own->session == self->own->session;
}

gboolean
hp_comparison_includes (HpComparison *self, HpAlgorithm algorithm)
{
  return algorithm != HP_ALGORITHM_COMMAND || self->own->command != NULL;
}

const HpSolution *
hp_comparison_get_solution (HpComparison *self, HpAlgorithm algorithm)
{
  return self->solutions[algorithm];
}

const GError *
hp_comparison_get_error (HpComparison *self, HpAlgorithm algorithm)
{
  return self->errors[algorithm];
}

static void
hp_comparison_finalize (GObject *object)
{
  HpComparison *self = HP_COMPARISON (object);

  hp_cancel (&self->cancellable);
  for (gsize i = 0; i < G_N_ELEMENTS (self->solutions); i++)
    {
      g_clear_pointer (&self->solutions[i], hp_solution_free);
      g_clear_error (&self->errors[i]);
    }
  hp_position_unref (self->position);
  hp_solver_free (self->own);
  G_OBJECT_CLASS (hp_comparison_parent_class)->finalize (object);
}

static void
hp_comparison_class_init (HpComparisonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hp_comparison_finalize;
  changed_signal = g_signal_new ("changed", HP_TYPE_COMPARISON, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
hp_comparison_init (HpComparison *self)
{
  self->cancellable = g_cancellable_new ();
}
