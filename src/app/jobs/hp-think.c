#include "hp-think.h"

#include "hp-plan.h"

/* A run of microseconds is timed better by the best of several. */
#define SHORT_RUN 5000
#define MAX_RUNS 9

typedef struct
{
  HpReading *reading;
  HpSolver solver;
  char *command;
  guint8 *marks;
  HpLetterFunc receive;
} Question;

static Question *
question_new (const HpReading *reading, const HpSolver *solver)
{
  Question *question = g_new0 (Question, 1);

  question->reading = hp_reading_ref (reading);
  if (solver != NULL)
    {
      question->solver = *solver;
      question->solver.command = question->command = g_strdup (solver->command);
    }
  return question;
}

static void
question_free (gpointer data)
{
  Question *question = data;

  hp_reading_unref (question->reading);
  g_free (question->command);
  g_free (question->marks);
  g_free (question);
}

void
hp_answer_free (HpAnswer *self)
{
  hp_solution_free (self->solution);
  g_clear_pointer (&self->suspects, g_array_unref);
  g_free (self);
}

static GArray *
find_suspects (const HpReading *reading, GCancellable *cancellable)
{
  g_autoptr (HpBoard) board = hp_reading_dup_board (reading);
  g_autofree guint8 *hidden = hp_reading_dup_marks (reading, HP_CELL_HIDDEN, 0);
  g_autofree float *confidence = g_new (float, (guint) hp_reading_count_cells (reading));

  for (int cell = 0; cell < hp_reading_count_cells (reading); cell++)
    confidence[cell] = reading->cells[cell].confidence;
  return hp_find_suspects (board, hidden, confidence, cancellable);
}

static void
solve_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Question *question = data;
  GError *error = NULL;
  HpSolution *solution = hp_solve_reading (&question->solver, question->reading, cancellable, &error);
  HpAnswer *answer = NULL;

  if (solution != NULL)
    {
      answer = g_new0 (HpAnswer, 1);
      answer->solution = solution;
      if (solution->verdict == HP_VERDICT_NONE)
        answer->suspects = find_suspects (question->reading, cancellable);
    }
  hp_job_return (task, answer, (GDestroyNotify) hp_answer_free, error);
}

void
hp_think_solve (GCancellable **slot, const HpSolver *solver, const HpReading *reading, HpJobDoneFunc done,
                gpointer owner)
{
  hp_job_start (slot, solve_in_thread, question_new (reading, solver), question_free, done, owner);
}

static void
hint_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Question *question = data;
  g_autoptr (HpBoard) board = hp_reading_dup_board (question->reading);

  hp_job_return (task, hp_find_hint (board, NULL, question->marks, HP_DEFAULT_TIMEOUT, cancellable),
                 (GDestroyNotify) hp_hint_free, NULL);
}

void
hp_think_hint (GCancellable **slot, const HpReading *reading, const guint8 *marks, HpJobDoneFunc done, gpointer owner)
{
  Question *question = question_new (reading, NULL);

  question->marks = g_memdup2 (marks, (guint) hp_reading_count_cells (reading));
  hp_job_start (slot, hint_in_thread, question, question_free, done, owner);
}

static void
lap_free (gpointer data)
{
  HpLap *lap = data;

  g_clear_pointer (&lap->solution, hp_solution_free);
  g_clear_error (&lap->error);
  g_free (lap);
}

static HpLap *
run_lap (const HpSolver *solver, const HpReading *reading, GCancellable *cancellable)
{
  g_autoptr (HpBoard) board = hp_reading_dup_board (reading);
  g_autofree guint8 *hidden = hp_reading_dup_marks (reading, HP_CELL_HIDDEN, 0);
  HpLap *lap = g_new0 (HpLap, 1);

  lap->algorithm = solver->algorithm;
  lap->solution = hp_solve (solver, board, hidden, cancellable, &lap->error);
  for (int run = 1; run < MAX_RUNS && solver->algorithm != HP_ALGORITHM_COMMAND && lap->solution != NULL
                    && lap->solution->microseconds < SHORT_RUN;
       run++)
    {
      g_autoptr (HpSolution) again = hp_solve (solver, board, hidden, cancellable, NULL);

      if (again != NULL)
        lap->solution->microseconds = MIN (lap->solution->microseconds, again->microseconds);
    }
  return lap;
}

static void
compare_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Question *question = data;
  HpSolver solver = question->solver;

  /* The slowest, naive, comes last. */
  for (int algorithm = solver.command != NULL ? HP_ALGORITHM_COMMAND : HP_ALGORITHM_FAST; algorithm >= 0; algorithm--)
    {
      solver.algorithm = algorithm;
      hp_job_post (task, question->receive, run_lap (&solver, question->reading, cancellable), lap_free);
    }
  g_task_return_boolean (task, TRUE);
}

void
hp_think_compare (GCancellable **slot, const HpSolver *solver, const HpReading *reading, HpLetterFunc receive,
                  gpointer owner)
{
  Question *question = question_new (reading, solver);

  question->receive = receive;
  hp_job_start (slot, compare_in_thread, question, question_free, NULL, owner);
}
