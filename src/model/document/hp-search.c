#include "hp-search.h"

#include "hp-marks.h"
#include "hp-solver-tasks.h"

struct _HpSearch
{
  GObject parent_instance;

  HpPosition *position;
  HpSolver *solver;
  gboolean animate;
  GCancellable *cancellable;
  gint64 start;

  HpSearchState state;
  HpAnswer *answer;
  GError *error;
  char *log;
  guint8 *breaches;
  HpPlayback *playback;
  double microseconds;
  int aim;
};

G_DEFINE_FINAL_TYPE (HpSearch, hp_search, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed (HpSearch *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* @playback: (transfer full) */
static void
take_playback (HpSearch *self, HpPlayback *playback)
{
  self->playback = playback;
  g_signal_connect_object (playback, "notify::position", G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
}

/* Shows how far a command came. Its playback stays at the end, where the failure is. */
static void
fail (HpSearch *self, const GError *error)
{
  const HpSolution *failed = hp_solver_error_get_solution (error);
  const HpBoard *board = hp_solver_error_get_board (error);

  self->state = HP_SEARCH_FAILED;
  self->error = g_error_copy (error);
  if (failed == NULL)
    return;

  self->log = g_strdup (failed->log);
  if (failed->painted != NULL)
    self->breaches = hp_painting_dup_breaches (board, failed->painted);
  if (failed->painted != NULL || (failed->trace != NULL && hp_trace_get_length (failed->trace) > 0))
    take_playback (self, hp_playback_new (board->rows, board->cols, failed->trace, failed->painted));
}

static void
solved_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  HpAnswer *answer = hp_solve_finish (result, &error);
  HpSearch *self = data;

  if (hp_error_is_cancelled (error))
    return;

  self->answer = answer;
  if (answer == NULL)
    fail (self, error);
  else
    {
      const HpSolution *solution = answer->solution;
      HpPlayback *playback = hp_playback_new (self->position->board->rows, self->position->board->cols, solution->trace,
                                              solution->painted);

      if (self->animate)
        hp_playback_play (playback, 0);
      take_playback (self, playback);
      self->log = g_strdup (solution->log);
      self->microseconds = solution->microseconds;
      self->state = solution->verdict == HP_VERDICT_NONE      ? HP_SEARCH_UNSOLVABLE
                    : solution->verdict == HP_VERDICT_TIMEOUT ? HP_SEARCH_TIMED_OUT
                                                              : HP_SEARCH_SOLVED;
    }
  emit_changed (self);
}

HpSearch *
hp_search_new (const HpPosition *position, const HpSolver *solver, gboolean animate)
{
  HpSearch *self = g_object_new (HP_TYPE_SEARCH, NULL);

  self->position = hp_position_ref (position);
  self->solver = hp_solver_copy (solver);
  self->solver->trace = TRUE;
  self->animate = animate;
  self->start = g_get_monotonic_time ();
  hp_solve_async (self->solver, position, hp_cancel_and_renew (&self->cancellable), solved_cb, self);
  return self;
}

HpSearchState
hp_search_get_state (HpSearch *self)
{
  return self->state;
}

double
hp_search_get_microseconds (HpSearch *self)
{
  return self->state == HP_SEARCH_RUNNING ? (double) (g_get_monotonic_time () - self->start) : self->microseconds;
}

const HpSolver *
hp_search_get_solver (HpSearch *self)
{
  return self->solver;
}

const HpSolution *
hp_search_get_solution (HpSearch *self)
{
  return self->answer != NULL ? self->answer->solution : NULL;
}

HpPlayback *
hp_search_get_playback (HpSearch *self)
{
  return self->playback;
}

const GArray *
hp_search_get_suspects (HpSearch *self)
{
  return self->answer != NULL ? self->answer->suspects : NULL;
}

const GError *
hp_search_get_error (HpSearch *self)
{
  return self->error;
}

const char *
hp_search_get_log (HpSearch *self)
{
  return self->log;
}

const guint8 *
hp_search_get_breaches (HpSearch *self)
{
  return self->breaches;
}

HpSearch *
hp_search_new_failed (const GError *error)
{
  HpSearch *self = g_object_new (HP_TYPE_SEARCH, NULL);

  fail (self, error);
  return self;
}

HpSearch *
hp_search_new_for_play (HpPlayback *playback, const char *log)
{
  HpSearch *self = g_object_new (HP_TYPE_SEARCH, NULL);

  self->state = HP_SEARCH_CLICKING;
  self->log = g_strdup (log);
  take_playback (self, g_object_ref (playback));
  return self;
}

void
hp_search_set_aim (HpSearch *self, int cell)
{
  self->aim = cell;
  hp_playback_seek (self->playback, G_MAXINT);
  emit_changed (self);
}

int
hp_search_get_aim (HpSearch *self)
{
  return self->aim;
}

void
hp_search_end_play (HpSearch *self, HpSearchState outcome, double seconds)
{
  self->state = outcome;
  self->microseconds = seconds * G_USEC_PER_SEC;
  hp_search_set_aim (self, -1);
}

static void
hp_search_finalize (GObject *object)
{
  HpSearch *self = HP_SEARCH (object);

  hp_cancel (&self->cancellable);
  g_clear_pointer (&self->position, hp_position_unref);
  g_clear_pointer (&self->answer, hp_answer_free);
  g_clear_error (&self->error);
  g_clear_object (&self->playback);
  g_free (self->log);
  g_free (self->breaches);
  hp_solver_free (self->solver);
  G_OBJECT_CLASS (hp_search_parent_class)->finalize (object);
}

static void
hp_search_class_init (HpSearchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hp_search_finalize;
  changed_signal = g_signal_new ("changed", HP_TYPE_SEARCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
hp_search_init (HpSearch *self)
{
  self->aim = -1;
}
