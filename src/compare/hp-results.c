#include "hp-results.h"

static void
clear_score (gpointer data)
{
  HpScore *score = data;

  hp_sample_clear (&score->times);
  hp_sample_clear (&score->fair_times);
  g_clear_pointer (&score->figures, g_array_unref);
}

static char *
dup_name (const HpSolver *solvers, guint n_solvers, const HpSolver *solver)
{
  g_autofree char *command = NULL;

  if (solver->name != NULL)
    return g_strdup (solver->name);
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
  self->names = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (self->names, g_strdup ("guesses"));
  g_ptr_array_add (self->names, g_strdup ("undos"));
  self->n_series = n_solvers;
  for (guint i = 0, n_commands = 0; i < n_solvers; i++)
    {
      self->series[i].style = solvers[i].algorithm + (solvers[i].algorithm == HP_ALGORITHM_COMMAND ? n_commands++ : 0);
      self->series[i].name = dup_name (solvers, n_solvers, &solvers[i]);
      self->series[i].by_size = g_array_new (FALSE, FALSE, sizeof (HpScore));
      g_array_set_clear_func (self->series[i].by_size, clear_score);
    }
  return self;
}

void
hp_results_free (HpResults *self)
{
  for (HpSeries *series = self->series; series < self->series + self->n_series; series++)
    {
      g_free (series->name);
      clear_score (&series->total);
      g_array_unref (series->by_size);
    }
  g_ptr_array_unref (self->names);
  g_free (self);
}

int
hp_results_find_figure (const HpResults *self, const char *name)
{
  guint place;

  return g_ptr_array_find_with_equal_func (self->names, name, g_str_equal, &place) ? (int) place : -1;
}

const HpSample *
hp_score_get_figure (const HpScore *self, guint place)
{
  static const HpSample empty;

  return self->figures != NULL && place < self->figures->len ? &g_array_index (self->figures, HpSample, place) : &empty;
}

static void
add_figure (HpResults *self, HpScore *score, const HpStat *stat)
{
  if (hp_results_find_figure (self, stat->name) < 0)
    g_ptr_array_add (self->names, g_strdup (stat->name));
  if (score->figures == NULL)
    {
      score->figures = g_array_new (FALSE, TRUE, sizeof (HpSample));
      g_array_set_clear_func (score->figures, (GDestroyNotify) hp_sample_clear);
    }
  g_array_set_size (score->figures, self->names->len);
  hp_sample_add (&g_array_index (score->figures, HpSample, hp_results_find_figure (self, stat->name)), stat->value);
}

static void
add_trial (HpResults *self, HpScore *score, const HpTrial *trial)
{
  score->boards += trial->seed <= 1;
  score->solved += !hp_trial_has_failed (trial);
  score->unsolvable += trial->result == HP_TRIAL_NONE;
  score->gave_up += trial->result == HP_TRIAL_GAVE_UP;
  score->wrong += trial->result == HP_TRIAL_WRONG || trial->result == HP_TRIAL_CRASHED;
  score->timeouts += trial->result == HP_TRIAL_TIMEOUT;
  score->counted_apart += trial->counted_apart;

  hp_sample_add (&score->times, trial->microseconds);
  /* A search that is ended takes a moment to stop, which is none of its time. */
  if (trial->result == HP_TRIAL_TIMEOUT)
    hp_sample_add (&score->fair_times, self->timeout * G_USEC_PER_SEC);
  else if (!hp_trial_has_failed (trial))
    hp_sample_add (&score->fair_times, trial->microseconds);
  for (guint i = 0; i < trial->stats->len; i++)
    add_figure (self, score, &g_array_index (trial->stats, HpStat, i));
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

  add_trial (self, &g_array_index (scores, HpScore, index), trial);
  add_trial (self, &self->series[series].total, trial);
}
