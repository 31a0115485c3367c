/* A blank is nobody's twin, so blanking a misread cell always brings back the board's true solution. */

#include "hp-advice.h"
#include "hp-attempt.h"

#define MAX_SUSPECTS 5
#define MAX_SECONDS 1

/* Even a confident reading can be wrong. */
#define LEAST_DOUBT 0.05

/* Most makers give a board one solution, so a correction that leaves just one is that much likelier. */
#define UNIQUE_BONUS 4

typedef struct
{
  int cell;
  double doubt;
} Suspect;

typedef struct
{
  HpAttempt attempt;
  const HpBoard *board; /* as read */
  const guint8 *given;
  HpBoard *trial; /* with the cells under suspicion changed */
  guint8 *trial_given;
} Search;

static int
compare_doubt (gconstpointer a, gconstpointer b)
{
  double difference = ((const Suspect *) b)->doubt - ((const Suspect *) a)->doubt;

  return (difference > 0) - (difference < 0);
}

static void
set_trusted (Search *self, int cell, gboolean trusted)
{
  self->trial->values[cell] = trusted ? self->board->values[cell] : HP_BLANK;
  self->trial_given[cell] = trusted && self->given != NULL ? self->given[cell] : HP_MARK_OPEN;
}

static HpVerdict
try_board (Search *self, HpCount count)
{
  self->attempt.count = count;
  return hp_attempt_must_stop (&self->attempt) ? HP_VERDICT_TIMEOUT : hp_solve_fast (&self->attempt);
}

static gboolean
has_unique_correction (Search *self, int cell)
{
  for (int number = 1; number <= MAX (self->board->rows, self->board->cols) + 1; number++)
    {
      self->trial->values[cell] = number;
      if (try_board (self, HP_COUNT_REPEATED) == HP_VERDICT_UNIQUE)
        return TRUE;
    }
  return FALSE;
}

/* Finds the cells that could each be the only mistake. */
static void
find_lone_suspects (Search *self, const GArray *cells, GArray *suspects)
{
  for (guint i = 0; i < cells->len; i++)
    {
      Suspect suspect = g_array_index (cells, Suspect, i);

      set_trusted (self, suspect.cell, FALSE);
      if (try_board (self, HP_COUNT_NONE) == HP_VERDICT_SOLVED)
        {
          suspect.doubt *= has_unique_correction (self, suspect.cell) ? UNIQUE_BONUS : 1;
          g_array_append_val (suspects, suspect);
        }
      set_trusted (self, suspect.cell, TRUE);
    }
}

/* Trusts the cells one by one, surest first, and finds those that the ones before leave no room for. */
static void
find_joint_suspects (Search *self, const GArray *cells, GArray *suspects)
{
  for (guint i = 0; i < cells->len; i++)
    set_trusted (self, g_array_index (cells, Suspect, i).cell, FALSE);
  for (guint i = cells->len; i-- > 0;)
    {
      Suspect suspect = g_array_index (cells, Suspect, i);

      set_trusted (self, suspect.cell, TRUE);
      if (try_board (self, HP_COUNT_NONE) == HP_VERDICT_NONE)
        {
          set_trusted (self, suspect.cell, FALSE);
          g_array_append_val (suspects, suspect);
        }
    }
}

GArray *
hp_find_suspects (const HpBoard *board, const guint8 *given, const float *confidence, GCancellable *cancellable)
{
  int n_cells = hp_board_count_cells (board);
  g_autoptr (HpBoard) trial = hp_board_new (board->rows, board->cols, NULL);
  g_autofree guint8 *trial_given = g_malloc (n_cells);
  g_autofree guint8 *painted = g_malloc (n_cells);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (Suspect));
  g_autoptr (GArray) suspects = g_array_new (FALSE, FALSE, sizeof (Suspect));
  GArray *likeliest = g_array_new (FALSE, FALSE, sizeof (int));
  HpAttempt attempt = { trial, trial_given, hp_deadline_after (MAX_SECONDS), cancellable, .painted = painted };
  Search self = { attempt, board, given, trial, trial_given };

  for (int cell = 0; cell < n_cells; cell++)
    {
      Suspect suspect = { cell, LEAST_DOUBT + (confidence != NULL ? 1 - confidence[cell] : 0) };

      set_trusted (&self, cell, TRUE);
      g_array_append_val (cells, suspect);
    }
  g_array_sort (cells, compare_doubt);

  if (try_board (&self, HP_COUNT_NONE) != HP_VERDICT_NONE)
    return likeliest;
  find_lone_suspects (&self, cells, suspects);
  if (suspects->len == 0)
    find_joint_suspects (&self, cells, suspects);

  g_array_sort (suspects, compare_doubt);
  for (guint i = 0; i < MIN (suspects->len, MAX_SUSPECTS); i++)
    g_array_append_val (likeliest, g_array_index (suspects, Suspect, i).cell);
  return likeliest;
}
