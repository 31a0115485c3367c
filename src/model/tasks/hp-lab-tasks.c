#include "hp-lab-tasks.h"

#include "hp-solver-tasks.h"

#define MOST_SIZES 6

typedef struct
{
  HpPosition *position;
  double timeout;
} Grading;

typedef struct
{
  GPtrArray *solvers;
  HpBoardSet set;
  HpProgressFunc func;
} Trials;

static void
grading_free (gpointer data)
{
  Grading *grading = data;

  hp_position_unref (grading->position);
  g_free (grading);
}

static void
grade_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Grading *grading = data;
  HpGrade grade = hp_grade (grading->position->board, grading->position->given, grading->timeout, cancellable);

  g_task_return_pointer (task, g_memdup2 (&grade, sizeof grade), g_free);
}

void
hp_grade_async (const HpPosition *position, double timeout, GCancellable *cancellable, GAsyncReadyCallback callback,
                gpointer user_data)
{
  Grading grading = { hp_position_ref (position), timeout };

  hp_task_run (grade_in_thread, g_memdup2 (&grading, sizeof grading), grading_free, cancellable, callback, user_data);
}

HpGrade *
hp_grade_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static int
get_least_side (const HpBoardSet *set)
{
  return set->difficulty == HP_DIFFICULTY_SEARCH ? HP_GENERATOR_MIN_SEARCH_SIDE : HP_GENERATOR_MIN_SIDE;
}

static int
count_sizes (const HpBoardSet *set)
{
  return CLAMP (set->largest_side - get_least_side (set) + 1, 1, MOST_SIZES);
}

static int
get_side (const HpBoardSet *set, int index)
{
  int least = get_least_side (set);

  return least + (set->largest_side - least) * index / MAX (count_sizes (set) - 1, 1);
}

guint
hp_board_set_count_runs (const HpBoardSet *self)
{
  return self->count * self->repeats * count_sizes (self);
}

static void
trials_free (gpointer data)
{
  Trials *trials = data;

  g_ptr_array_unref (trials->solvers);
  g_free (trials);
}

static void
progress_free (gpointer data)
{
  HpTrialProgress *progress = data;

  hp_board_unref (progress->board);
  hp_trial_free (progress->trial);
  g_free (progress);
}

static gboolean
try_size (GTask *task, const Trials *trials, int side, guint seed, GCancellable *cancellable, GError **error)
{
  g_autoptr (HpGenerator) generator = hp_generator_new (side, side, trials->set.difficulty, HP_BOARD_SET_SEED, error);

  for (guint number = 1; generator != NULL && number <= trials->set.count; number++)
    {
      g_autoptr (HpBoard) board = hp_generator_next (generator, cancellable, error);

      if (board == NULL)
        return FALSE;
      for (guint i = 0; i < trials->solvers->len; i++)
        {
          HpSolver *solver = trials->solvers->pdata[i];
          HpTrialProgress *progress;
          HpTrial *trial;

          solver->seed = seed;
          trial = hp_trial_run (solver, board, NULL, cancellable, error);
          if (trial == NULL)
            return FALSE;
          progress = g_new (HpTrialProgress, 1);
          *progress = (HpTrialProgress){ i, hp_board_ref (board), number, trial };
          hp_task_post (task, trials->func, progress, progress_free);
        }
    }
  return generator != NULL;
}

static void
run_trials_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Trials *trials = data;
  GError *error = NULL;

  for (int i = 0; i < count_sizes (&trials->set); i++)
    for (guint seed = 1; seed <= trials->set.repeats; seed++)
      if (!try_size (task, trials, get_side (&trials->set, i), seed, cancellable, &error))
        {
          g_task_return_error (task, error);
          return;
        }
  g_task_return_boolean (task, TRUE);
}

void
hp_run_trials_async (const HpSolver *solvers, guint n_solvers, const HpBoardSet *set, HpProgressFunc func,
                     GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  Trials *trials = g_new (Trials, 1);

  *trials = (Trials){ g_ptr_array_new_with_free_func ((GDestroyNotify) hp_solver_free), *set, func };
  for (guint i = 0; i < n_solvers; i++)
    g_ptr_array_add (trials->solvers, hp_solver_copy (&solvers[i]));
  hp_task_run (run_trials_in_thread, trials, trials_free, cancellable, callback, user_data);
}

gboolean
hp_run_trials_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
