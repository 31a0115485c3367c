#include "hp-results.h"

static char *
dup_name (const HpSolver *solvers, guint n_solvers, const HpSolver *solver)
{
  g_autofree char *command = NULL;

  if (solver->algorithm != HP_ALGORITHM_COMMAND)
    return g_strdup (hp_algorithm_get_name (solver->algorithm));

  command = g_filename_display_name (solver->command);
  for (const HpSolver *other = solvers; solver->session != NULL && other < solvers + n_solvers; other++)
    if (other->session == NULL && g_strcmp0 (other->command, solver->command) == 0)
      return g_strconcat (command, " (session)", NULL);
  return g_steal_pointer (&command);
}

HpResults *
hp_results_new (const HpSolver *solvers, guint n_solvers)
{
  HpResults *self = g_malloc0 (sizeof *self + n_solvers * sizeof (HpSeries));

  self->timeout = solvers[0].timeout;
  self->n_series = n_solvers;
  for (guint i = 0, n_commands = 0; i < n_solvers; i++)
    {
      self->series[i].style = solvers[i].algorithm + (solvers[i].algorithm == HP_ALGORITHM_COMMAND ? n_commands++ : 0);
      self->series[i].name = dup_name (solvers, n_solvers, &solvers[i]);
      self->series[i].by_size = g_array_new (FALSE, FALSE, sizeof (HpScore));
      g_array_set_clear_func (self->series[i].by_size, (GDestroyNotify) hp_score_clear);
    }
  return self;
}

void
hp_results_free (HpResults *self)
{
  for (HpSeries *series = self->series; series < self->series + self->n_series; series++)
    {
      g_free (series->name);
      hp_score_clear (&series->total);
      g_array_unref (series->by_size);
    }
  g_free (self);
}

static int
compare_sizes (const HpScore *score, const HpScore *other)
{
  int difference = score->rows * score->cols - other->rows * other->cols;

  return difference != 0 ? difference : score->cols - other->cols;
}

void
hp_results_add (HpResults *self, guint series, const HpBoard *board, const HpTrial *trial)
{
  GArray *scores = self->series[series].by_size;
  HpScore empty = { board->rows, board->cols };
  guint index = 0;

  while (index < scores->len && compare_sizes (&g_array_index (scores, HpScore, index), &empty) < 0)
    index++;
  if (index == scores->len || compare_sizes (&g_array_index (scores, HpScore, index), &empty) > 0)
    g_array_insert_val (scores, index, empty);

  hp_score_add (&g_array_index (scores, HpScore, index), trial);
  hp_score_add (&self->series[series].total, trial);
}
